"""Reads a table as a spreadsheet may have saved it: any encoding, separator and number format."""

import csv
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from backbone.engine.errors import quoted
from backbone.survey.errors import SurveyError

_SEPARATORS = ",;\t|"
_SAMPLE_BYTES = 65536
_DIGITS = re.compile(r"\+?([0-9]{1,30})(?:[.,]0*)?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,.'’_\s])(?:[0-9]{2,3}\1){0,9}[0-9]{3}((?!\1)[.,]0+)?")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,30})?e\+?[0-9]{1,2}", re.IGNORECASE)
_TWO_READINGS = re.compile(r"[1-9][0-9]{0,2}[.,]000")


class Sheet:
    """A file with a header that has the column `key`. Nothing is held in memory."""

    def __init__(self, path: Path, key: str) -> None:
        self._path = path
        with path.open("rb") as file:
            sample = file.read(_SAMPLE_BYTES)
        self._encoding = _encoding(sample)
        found = _find_header(sample.decode(self._encoding, "replace"), key)
        if not found:
            raise SurveyError(
                f"{path} is not a survey saved as CSV, so it was left alone: choose another file."
            )
        self._separator, self.header = found
        self.names = [plain(name).lower() for name in self.header]
        self._thousands: dict[tuple[int, str], bool] = {}

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Yield each row with its line number, but for blank ones and headers."""
        # Bytes of an unknown 8-bit encoding pass through unchanged.
        errors = "surrogateescape" if self._encoding == "utf-8-sig" else "replace"
        with self._path.open(encoding=self._encoding, errors=errors, newline="") as file:
            lines = (line.strip("\0\x1a\ufeff") for line in file)
            reader = csv.reader(lines, delimiter=self._separator, skipinitialspace=True)
            is_below_header = False
            try:
                for cells in reader:
                    if cells == self.header:
                        is_below_header = True
                    elif not "".join(cells).strip():
                        continue
                    elif is_below_header:
                        yield reader.line_num, cells
                    elif not cells[0].lower().startswith("sep="):
                        raise self.fault(reader.line_num, "Delete this text above the header.")
            except csv.Error as error:
                raise self.fault(reader.line_num, f"This is not CSV ({error}).") from None

    def fault(self, line: int, cause: str) -> SurveyError:
        return SurveyError(f"{self._path}, line {line}: {cause}")

    def whole_number(self, text: str, name: str) -> int:
        """Read 1000, 1000.0, 1,000 or 1E+03 in the column `name`, or raise ValueError."""
        if _TWO_READINGS.fullmatch(text) and not self._groups_thousands(name, text[-4]):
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

    def _groups_thousands(self, name: str, mark: str) -> bool:
        """A column has one format, so a cell that lacks three decimals shows what `mark` is."""
        column = self.names.index(name)
        if (column, mark) not in self._thousands:
            self._thousands[column, mark] = any(
                _shows_grouping([plain(cell) for cell in cells], column, mark, self._separator)
                for _, cells in self.rows()
            )
        return self._thousands[column, mark]


def plain(cell: str) -> str:
    """A cell without padding, or the marks that make a spreadsheet treat it as text."""
    text = cell.strip()
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text.strip("'")


def is_rounded(text: str) -> bool:
    """Say whether this is scientific notation that leaves out some digits."""
    return bool(_SCIENTIFIC.fullmatch(text)) and int(_decimal(text).as_tuple().exponent) > 0


def _shows_grouping(cells: list[str], column: int, mark: str, separator: str) -> bool:
    if (mark, separator) != (".", ",") and "".join(cells[column : column + 1]).isdigit():
        return True
    grouped = (_GROUPED.fullmatch(cell) for cell in cells if not _TWO_READINGS.fullmatch(cell))
    return any(match and match[1] == mark for match in grouped)


def _decimal(text: str) -> Decimal:
    return Decimal(text.replace(",", "."))


def _encoding(sample: bytes) -> str:
    for width in (32, 16):
        for order in ("le", "be"):
            encoding = f"utf-{width}-{order}"
            first = sample[: width // 8].decode(encoding, "replace")
            if first == "\ufeff" or "\0" < first < "\x7f":
                return encoding
    return "utf-8-sig"


def _find_header(sample: str, key: str) -> tuple[str, list[str]] | None:
    for line in re.split("[\r\n]", sample.lstrip("\ufeff")):
        for separator in _SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            if len(cells) > 1 and key in (plain(cell).lower() for cell in cells):
                return separator, cells
    return None
