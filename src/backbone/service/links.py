"""Reading a link to a deal, like `/?game=braid&deal=7&redeals=1`."""

import difflib
import re
from urllib.parse import parse_qsl, urlsplit

from backbone.engine import CATALOGUE, SetupError
from backbone.engine.errors import excerpt
from backbone.engine.faults import Refusal

LONGEST = 10_000  # characters

_NAMES = {"game", "deal"}.union(*(variant.defaults for variant in CATALOGUE.values()))
# In a link + stands for a space, but at the end of a name it is meant, as in "Backbone+".
_NAME_ENDING_IN_PLUS = re.compile(r"(\bgame=[^&#]{1,200})\+(?=$|[&#])", re.IGNORECASE)
_LINK = re.compile(r"\?[^\s>?]*\b(?:game|deal)=[^\s>]*")
# A mail program may break a long link into lines, and quote them.
_BROKEN_FRAGMENT = re.compile(r"#play=[\w&;=%.~\s>-]{1,9000}?check=[0-9a-f]{8}")
_RECORD = re.compile(r"^[^\w\n]*(game|deal|moves)[ \t]*:", re.IGNORECASE | re.MULTILINE)


def parameters(link: str) -> dict[str, str]:
    """A link's parameters, less those that other sites add. A misspelt one stays, to be refused."""
    query = link.partition("#")[0].partition("?")[2].replace("&amp;", "&")
    query = _NAME_ENDING_IN_PLUS.sub(r"\1%2B", query)
    found: dict[str, str] = {}
    for name, value in parse_qsl(urlsplit("?" + query).query):
        is_ours = difflib.get_close_matches(name.lower(), _NAMES, 1, cutoff=0.8)
        if is_ours and found.setdefault(name.lower(), value) != value:
            raise SetupError.because(Refusal.OPTION_TWICE, text=excerpt(name))
    return found


def pasted_link(text: bytes) -> str | None:
    """The link, if one was given in place of a record: by itself, or in a friend's message."""
    if len(text) > LONGEST or _RECORD.search(message := text.decode(errors="replace")):
        return None
    mended = _BROKEN_FRAGMENT.sub(lambda found: re.sub(r"[\s>]", "", found[0]), message)
    match = _LINK.search(mended)
    return match and match[0].rstrip(".,;!)")
