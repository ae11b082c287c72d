"""Reads a table as a spreadsheet may have saved it: any encoding, separator and number format."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from pathlib import Path

from backbone.engine.errors import quoted
from backbone.engine.text import encoding_of
from backbone.survey.errors import SurveyError

_SEPARATORS = ",;\t|"
_SAMPLE_BYTES = 65536
_NO_ROW = re.compile(r"(sep=.?)?", re.IGNORECASE)
_SEP_LINE = re.compile(r'"?sep=', re.IGNORECASE)
_BLANK_CELLS = re.compile(r'[\s",;|]*')
_VERDICTS = {"winnable", "unwinnable", "unknown", "won", "lost"}
_DIGITS = re.compile(r"\+?([0-9]{1,30})(?:[.,]0*)?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,.'’_\s])(?:[0-9]{2,3}\1){0,9}[0-9]{3}((?!\1)[.,]0+)?")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,30})?e\+?[0-9]{1,2}", re.IGNORECASE)
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,]000")


@dataclass(eq=False)
class Header:
    separator: str
    cells: list[str]
    line: int = 0

    def __post_init__(self) -> None:
        self.names = [bare_cell(cell).lower() for cell in self.cells]


class CsvFile:
    """A file with a header that has the columns `keys`. Nothing is held in memory."""

    def __init__(self, path: Path, keys: tuple[str, ...]) -> None:
        self._path = path
        self._keys = keys
        with path.open("rb") as file:
            sample = file.read(_SAMPLE_BYTES)
        self.encoding = encoding_of(_whole_lines(sample)) or ""
        text = sample.decode(self.encoding, "replace") if self.encoding else "\0"
        lines = re.split("\r\n|[\r\n]", text.lstrip("\ufeff"))
        headers = ((at, found) for at, line in enumerate(lines) if (found := _header(line, keys)))
        self._header_index, first = next(headers, (0, None))
        if not first:
            what = "text in a known encoding" if "\0" in text else "a survey saved as CSV"
            advice = "save it as CSV in UTF-8, or choose" if "\0" in text else "choose"
            raise SurveyError(f"{path} is not {what}, so it was left alone: {advice} another file.")
        self._first_separator = first.separator
        self.title = self._title(lines[: self._header_index])
        """The lines above the header."""
        self._thousands: dict[tuple[int, str, str], bool] = {}
        self.is_cut_off = False
        """Whether the latest row ends the file without ending its line."""

    def rows(self) -> Iterator[tuple[int, Header, list[str]]]:
        """Yield each row that isn't blank, headers too, with its line and the header above it.

        Where files were joined, each has columns and a separator of its own.
        """
        # Beyond the sample, bytes of another 8-bit encoding pass through unchanged.
        errors = "replace" if self.encoding == "utf_16" else "surrogateescape"
        with self._path.open(encoding=self.encoding, errors=errors, newline="") as file:
            number, text, header = 0, "", None

            def read_lines() -> Iterator[str]:
                nonlocal number, text
                for line in file:
                    number, text = number + 1, line.strip("\0\x1a\ufeff")
                    yield text

            lines = islice(read_lines(), self._header_index, None)
            reader = _reader(lines, self._first_separator)
            try:
                while (cells := next(reader, None)) is not None:
                    self.is_cut_off = not text.endswith(("\n", "\r"))
                    if found := _header(text, self._keys):
                        header, reader = found, _reader(lines, found.separator)
                        header.line = number
                        yield number, header, header.cells
                    elif header and not _NO_ROW.fullmatch("".join(cells).strip()):
                        yield number, header, cells
            except csv.Error as error:
                raise self.error_at(number, f"This is not CSV ({error}).") from None

    def error_at(self, line: int, cause: str) -> SurveyError:
        return SurveyError(f"{self._path}, line {line}: {cause}")

    def _title(self, lines: list[str]) -> list[str]:
        """These lines without a spreadsheet's padding. A sort may have put results among them."""
        for number, line in enumerate(lines, 1):
            cells = {cell.strip(' "').lower() for cell in line.split(self._first_separator)}
            if cells & _VERDICTS and any("=" in cell for cell in cells):  # as in its rules
                raise self.error_at(number, "This result is above the header: move it below.")
        title = [line.rstrip(self._first_separator) for line in lines if not _SEP_LINE.match(line)]
        title = ["" if _BLANK_CELLS.fullmatch(line) else line for line in title]
        return title if any(title) else []

    def whole_number(self, text: str, header: Header, name: str) -> int:
        """Read 1000, 1000.0, 1,000 or 1E+03 in the column `name`, or raise ValueError."""
        if _AMBIGUOUS.fullmatch(text) and not self._groups_thousands(header, name, text[-4]):
            raise ValueError(
                f"The {name} cell {quoted(text)} could be {text[:-4]} or {text[:-4]}000: "
                "format the column as plain digits."
            )
        if grouped := _GROUPED.fullmatch(text):
            return int(text.removesuffix(grouped[2] or "").replace(grouped[1], ""))
        if digits := _DIGITS.fullmatch(text):
            return int(digits[1])
        if _SCIENTIFIC.fullmatch(text) and (number := _decimal(text)) == int(number):
            return int(number)
        raise ValueError(f"The {name} cell {quoted(text)} is not a whole number.")

    def _groups_thousands(self, header: Header, name: str, mark: str) -> bool:
        """A column has one format, so a cell that lacks three decimals shows what `mark` is."""
        column, key = header.names.index(name), (header.line, name, mark)
        if key not in self._thousands:
            self._thousands[key] = any(
                _shows_grouping([bare_cell(cell) for cell in cells], column, mark, header.separator)
                for _, above, cells in CsvFile(self._path, self._keys).rows()
                if above.line == header.line
            )
        return self._thousands[key]


def bare_cell(cell: str) -> str:
    """A cell without padding, or the marks that make a spreadsheet treat it as text."""
    text = cell.strip()
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text.strip("'")


def is_rounded(text: str) -> bool:
    """Say whether this is scientific notation that leaves out some digits."""
    return bool(_SCIENTIFIC.fullmatch(text)) and int(_decimal(text).as_tuple().exponent) > 0


def _shows_grouping(cells: list[str], column: int, mark: str, separator: str) -> bool:
    if (mark, separator) != (".", ",") and "".join(cells[column : column + 1]).isdigit():
        return True
    grouped = (_GROUPED.fullmatch(cell) for cell in cells if not _AMBIGUOUS.fullmatch(cell))
    return any(match and match[1] == mark for match in grouped)


def _decimal(text: str) -> Decimal:
    return Decimal(text.replace(",", "."))


def _whole_lines(sample: bytes) -> bytes:
    """Drop a last, unfinished line, which may end inside a character. Keep UTF-16's pairs whole."""
    end = max(sample.rfind(b"\n"), sample.rfind(b"\r")) + 1
    return sample[: end - end % 2] or sample


def _reader(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _header(line: str, keys: tuple[str, ...]) -> Header | None:
    for separator in _SEPARATORS if keys[0] in line.lower() else "":
        header = Header(separator, next(_reader([line], separator)))
        if set(keys) <= set(header.names):
            return header
    return None
