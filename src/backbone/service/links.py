"""Reading a link to a deal, like `/?game=braid&deal=7&redeals=1`."""

import difflib
import re
from urllib.parse import parse_qsl, urlsplit

from backbone.engine import CATALOGUE

_NAMES = {"game", "deal"}.union(*(variant.defaults for variant in CATALOGUE.values()))
_LINK = re.compile(rb"\s*<?([^\s?]*\?[^\s>]*\b(?:game|deal)=[^\s>]*)>?\s*")


def parameters(link: str) -> dict[str, str]:
    """A link's parameters, less those that other sites add. A misspelt one stays, to be refused."""
    pairs = parse_qsl(urlsplit("?" + link.partition("?")[2]).query.replace("&amp;", "&"))
    return {
        name.lower(): value
        for name, value in pairs
        if difflib.get_close_matches(name.lower(), _NAMES, 1, cutoff=0.8)
    }


def pasted_link(text: bytes) -> str | None:
    """The link, if that is what was given in place of a record."""
    match = _LINK.fullmatch(text) if len(text) < 2000 else None
    return match[1].decode(errors="replace") if match else None
