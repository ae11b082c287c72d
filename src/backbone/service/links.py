"""Reading a link to a deal, like `/?game=braid&deal=7&redeals=1`."""

import difflib
import re
from urllib.parse import parse_qsl, urlsplit

from backbone.engine import CATALOGUE, SetupError
from backbone.engine.errors import excerpt
from backbone.engine.faults import Refusal

_NAMES = {"game", "deal"}.union(*(variant.defaults for variant in CATALOGUE.values()))
# In a link + stands for a space, but at the end of a name it is meant, as in "Backbone+".
_NAME_ENDING_IN_PLUS = re.compile(r"(\bgame=[^&#]{1,200})\+(?=$|[&#])", re.IGNORECASE)
_LINK = re.compile(rb"\s*<?([^\s?]*\?[^\s>]*\b(?:game|deal)=[^\s>]*)>?\s*")


def parameters(link: str) -> dict[str, str]:
    """A link's parameters, less those that other sites add. A misspelt one stays, to be refused."""
    query = _NAME_ENDING_IN_PLUS.sub(r"\1%2B", link.partition("?")[2].replace("&amp;", "&"))
    found: dict[str, str] = {}
    for name, value in parse_qsl(urlsplit("?" + query).query):
        is_ours = difflib.get_close_matches(name.lower(), _NAMES, 1, cutoff=0.8)
        if is_ours and found.setdefault(name.lower(), value) != value:
            raise SetupError.because(Refusal.OPTION_TWICE, text=excerpt(name))
    return found


def pasted_link(text: bytes) -> str | None:
    """The link, if that is what was given in place of a record."""
    match = _LINK.fullmatch(text) if len(text) < 2000 else None
    return match[1].decode(errors="replace") if match else None
