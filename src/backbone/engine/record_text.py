"""Undo what editors, mail, spreadsheets and word processors do to a record's text."""

import re
import unicodedata

from backbone.engine.errors import RecordError
from backbone.engine.faults import Refusal
from backbone.engine.text import encoding_of

MAX_BYTES = 1_000_000

_INVISIBLE = re.compile("[\ufeff\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\u00ad]")
_DASH = re.compile("[\u2010-\u2015\u2212\u2043\u2192]")
# Only the first return of a run looks for its end, or a long run would take quadratic time.
_LINE_END = re.compile("(?<!\r)\r+\n|[\n\r\x0b\x85\u2028\u2029]")
_QUOTED_CELL = re.compile(r'^"([^"]*)"[,;]*$')  # as a spreadsheet saves a line of text
_PIECE = re.compile(".{1,200}", re.DOTALL)  # normalizing is quadratic in a run of accents


def plain_lines(record: str | bytes) -> list[str]:
    """The record's lines, with ordinary spaces and dashes, and without mail's quote marks."""
    if not isinstance(record, str | bytes | bytearray | memoryview):
        raise TypeError(
            f"A record is text or bytes, not {type(record).__name__}: "
            "to open a file, pass path.read_bytes()."
        )
    if len(record) > MAX_BYTES or (
        isinstance(record, str) and len(record.encode(errors="replace")) > MAX_BYTES
    ):
        raise RecordError(1, Refusal.TOO_LARGE.fault())
    text = record if isinstance(record, str) else _decoded(bytes(record))
    text = _INVISIBLE.sub("", text)
    text = _PIECE.sub(lambda piece: unicodedata.normalize("NFKC", piece[0]), text)
    lines = _LINE_END.split(_DASH.sub("-", text.rstrip("\x1a")))
    return [" ".join(_QUOTED_CELL.sub(r"\1", line).split()).lstrip("> ") for line in lines]


def _decoded(data: bytes) -> str:
    encoding = encoding_of(data)
    if not encoding or "\0" in (text := data.decode(encoding)):
        raise RecordError(1, Refusal.NOT_TEXT.fault())
    return text
