"""A stretched pseudo-language."""

import re
import sys
from string import ascii_letters

from tools.builds import languages

PSEUDO = "de-XA"  # German's dates have no letters, which would look untranslated
_ACCENTS = str.maketrans(ascii_letters, "áƀçďéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")


def stretched(text):
    """With no plain letter left outside the named parts, and about a third longer."""
    pieces = re.split(r"(\{.*?\})", text)
    pieces[::2] = [
        re.sub("[aeiou]", r"\g<0>\g<0>", each).translate(_ACCENTS) for each in pieces[::2]
    ]
    return "".join(pieces)


def pseudo_command(folder):
    """Starts a Backbone whose one translation is the pseudo-language, kept in `folder`."""
    catalogue = languages.started("de")
    catalogue.language_team = stretched("Stretched")
    catalogue.update(languages.template())
    for message in catalogue:
        if message.id:
            forms = tuple(map(stretched, languages.forms(message.id)))
            message.string = forms if message.pluralizable else forms[0]
    languages.write(catalogue, folder / f"{PSEUDO.replace('-', '_')}.po")
    return (
        sys.executable,
        "-c",
        "import pathlib, backbone.cli, backbone.wording.language as language;"
        f"language.FOLDER = pathlib.Path({str(folder)!r}); backbone.cli.main()",
    )
