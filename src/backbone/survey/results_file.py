"""A survey's file. New rows are appended, and any other change replaces the file in one step.

So a kill at any moment leaves each deal in at most one row, and at worst the last row torn.
"""

import hashlib
import logging
import os
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from backbone.survey.columns import COLUMNS, cells_of, encode
from backbone.survey.deals import DealSet
from backbone.survey.errors import SurveyError, SurveyFailed
from backbone.survey.lock import locked
from backbone.survey.reader import RowReader, UserColumn
from backbone.survey.spec import UNKNOWN, Row
from backbone.survey.state import SurveyState

# Retried rows wait for the next rewrite. This keeps rewrites to a small share of the time.
_MIN_REWRITE_INTERVAL = 1.0
_INTERVAL_TO_REWRITE_RATIO = 20

_log = logging.getLogger(__package__)


@contextmanager
def open_results(path: Path, states: list[SurveyState]) -> Iterator["ResultsFile"]:
    """Lock the file, and add the rows that it already has to their states."""
    with ExitStack() as stack:
        try:
            if path.exists() and not path.is_file():
                raise SurveyError(f"{path} is not a file: name one, like results.csv.")
            if path.is_symlink():
                path = Path(os.path.realpath(path))
            stack.enter_context(locked(path))
            results_file = ResultsFile(path, states)
        except OSError as error:
            raise SurveyError(f"Can't use {path}: {error.strerror}.") from None
        try:
            yield results_file
        finally:
            results_file.save_retries()


class ResultsFile:
    def __init__(self, path: Path, states: list[SurveyState]) -> None:
        self._path = path
        self._temporary = path.with_name(f".{path.name}.draft")
        self._states = states
        self._specs = [state.spec for state in states]
        self._user_columns: dict[UserColumn, str] = {}
        self._title: list[str] = []
        self._encoding = "utf-8"
        self._repeated = [DealSet() for _ in states]
        self._retried: dict[tuple[int, int], Row] = {}
        self._rewrite_at = time.monotonic() + _MIN_REWRITE_INTERVAL
        self._temporary.unlink(missing_ok=True)
        if self._is_empty():
            path.write_bytes(encode([COLUMNS]))
        elif not self._load():
            self._rewrite()
        self._identity = self._current_identity()

    def record(self, state: SurveyState, rows: list[Row]) -> None:
        """Save rows that the state is about to be given."""
        spec, fresh = self._states.index(state), []
        for row in rows:
            if state.verdict(row.deal):
                self._retried[spec, row.deal] = row
            else:
                fresh.append(self._cells(spec, row, {}))
        if fresh:
            with self._changing(), self._path.open("ab") as file:
                file.write(encode(fresh, self._encoding))
        if time.monotonic() >= self._rewrite_at:
            self.save_retries()

    def save_retries(self) -> None:
        if self._retried:
            started = time.monotonic()
            with self._changing():
                self._rewrite()
            rest = (time.monotonic() - started) * _INTERVAL_TO_REWRITE_RATIO
            self._rewrite_at = time.monotonic() + max(rest, _MIN_REWRITE_INTERVAL)

    def _is_empty(self) -> bool:
        header = encode([COLUMNS])
        try:
            with self._path.open("rb") as file:
                start = file.read(len(header))
        except FileNotFoundError:
            return True
        return start != header and header.startswith(start)

    def _load(self) -> bool:
        """Count the rows, and say whether the file is exactly as this class would write it."""
        reader = RowReader(self._path, self._specs)
        self._user_columns, self._title = reader.user_columns, reader.csv_file.title
        if reader.csv_file.encoding == "cp1252" and all(s.player.isascii() for s in self._specs):
            self._encoding = "cp1252"  # so notes keep their bytes, even in another code page
        canonical, repeats = hashlib.sha256(), 0
        for line, spec, row, notes in reader.rows():
            earlier = self._states[spec].verdict(row.deal)
            if earlier is None:
                canonical.update(encode([self._cells(spec, row, notes)], self._encoding))
            elif earlier == row.verdict or UNKNOWN in (earlier, row.verdict):
                self._repeated[spec].add(row.deal)
                repeats += 1
            else:
                cause = f"Deal {row.deal} is {row.verdict} here but {earlier} above: delete both."
                raise reader.csv_file.error_at(line, cause)
            self._states[spec].add(row)
        for count, kind in ((reader.torn_count, "Unfinished"), (repeats, "Repeated")):
            if count:
                _log.warning("%s rows dropped from %s: %d.", kind, self._path, count)
        with self._path.open("rb") as file:
            has_our_header = file.read(len(self._header())) == self._header()
            return (
                has_our_header
                and hashlib.file_digest(file, "sha256").digest() == canonical.digest()
            )

    def _header(self) -> bytes:
        """All that stands above the rows."""
        title = "".join(f"{line}\n" for line in self._title).encode(self._encoding)
        return title + encode([[*COLUMNS, *self._user_columns.values()]], self._encoding)

    def _cells(self, spec: int, row: Row, notes: dict[UserColumn, str]) -> list[object]:
        return cells_of(self._specs[spec], row) + [notes.get(key, "") for key in self._user_columns]

    def _notes_of_repeats(self) -> dict[tuple[int, int], dict[UserColumn, str]]:
        """For each deal with several rows, what they say in the user's columns, joined."""
        found: dict[tuple[int, int], dict[UserColumn, dict[str, None]]] = defaultdict(dict)
        for _, spec, row, notes in RowReader(self._path, self._specs).rows():
            for key, note in notes.items() if row.deal in self._repeated[spec] else ():
                found[spec, row.deal].setdefault(key, {})[note] = None
        return {at: {key: "; ".join(each[key]) for key in each} for at, each in found.items()}

    def _rewrite(self) -> None:
        written = [DealSet() for _ in self._states]
        joined = self._notes_of_repeats() if self._user_columns else {}
        try:
            with self._temporary.open("wb") as temporary:
                temporary.write(self._header())
                for _, spec, old, notes in RowReader(self._path, self._specs).rows():
                    row = self._retried.get((spec, old.deal), old)
                    best = self._states[spec].verdict(row.deal) or row.verdict
                    is_superseded = row.verdict == UNKNOWN and best != UNKNOWN
                    if row.deal not in written[spec] and not is_superseded:
                        written[spec].add(row.deal)
                        cells = self._cells(spec, row, joined.get((spec, row.deal), notes))
                        temporary.write(encode([cells], self._encoding))
                temporary.flush()
                os.fsync(temporary.fileno())
            shutil.copymode(self._path, self._temporary)
            self._temporary.replace(self._path)
            self._retried.clear()
        finally:
            self._temporary.unlink(missing_ok=True)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Write only to a file that is as it was left, as a spreadsheet ignores the lock."""
        try:
            if self._current_identity() != self._identity:
                raise SurveyFailed(
                    f"Another program changed {self._path}: run the survey again to resume."
                )
            try:
                yield
            finally:
                self._identity = self._current_identity()
        except OSError as error:
            raise SurveyFailed(f"Can't write {self._path}: {error.strerror}.") from None

    def _current_identity(self) -> tuple[int, int]:
        status = self._path.stat()
        return status.st_ino, status.st_size
