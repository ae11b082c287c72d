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
from backbone.survey.reader import Added, Reader
from backbone.survey.study import UNKNOWN, Row
from backbone.survey.tally import Tally

# Retried rows wait for the next rewrite. This keeps rewrites to a small share of the time.
_LEAST_REST_SECONDS = 1.0
_REST_TO_REWRITE_RATIO = 20

_log = logging.getLogger(__package__)


@contextmanager
def open_ledger(path: Path, tallies: list[Tally]) -> Iterator["Ledger"]:
    """Lock the file, and add the rows that it already has to the tallies."""
    with ExitStack() as stack:
        try:
            if path.exists() and not path.is_file():
                raise SurveyError(f"{path} is not a file: name one, like results.csv.")
            if path.is_symlink():
                path = Path(os.path.realpath(path))
            stack.enter_context(locked(path))
            ledger = Ledger(path, tallies)
        except OSError as error:
            raise SurveyError(f"Can't use {path}: {error.strerror}.") from None
        try:
            yield ledger
        finally:
            ledger.save_retries()


class Ledger:
    def __init__(self, path: Path, tallies: list[Tally]) -> None:
        self._path = path
        self._draft = path.with_name(f".{path.name}.draft")
        self._tallies = tallies
        self._studies = [tally.study for tally in tallies]
        self._added: dict[Added, str] = {}
        self._repeated = [DealSet() for _ in tallies]
        self._retried: dict[tuple[int, int], Row] = {}
        self._rewrite_at = time.monotonic() + _LEAST_REST_SECONDS
        self._draft.unlink(missing_ok=True)
        if self._is_unstarted():
            path.write_bytes(encode([COLUMNS]))
        elif not self._load():
            self._rewrite()
        self._stamp = self._current_stamp()

    def record(self, tally: Tally, rows: list[Row]) -> None:
        """Save rows that the tally is about to be given."""
        study, fresh = self._tallies.index(tally), []
        for row in rows:
            if tally.verdict(row.deal):
                self._retried[study, row.deal] = row
            else:
                fresh.append(self._cells(study, row, {}))
        if fresh:
            with self._changing(), self._path.open("ab") as file:
                file.write(encode(fresh))
        if time.monotonic() >= self._rewrite_at:
            self.save_retries()

    def save_retries(self) -> None:
        if self._retried:
            started = time.monotonic()
            with self._changing():
                self._rewrite()
            rest = (time.monotonic() - started) * _REST_TO_REWRITE_RATIO
            self._rewrite_at = time.monotonic() + max(rest, _LEAST_REST_SECONDS)

    def _is_unstarted(self) -> bool:
        header = encode([COLUMNS])
        try:
            with self._path.open("rb") as file:
                start = file.read(len(header))
        except FileNotFoundError:
            return True
        return start != header and header.startswith(start)

    def _load(self) -> bool:
        """Tally the rows, and say whether the file is exactly as this class would write it."""
        reader = Reader(self._path, self._studies)
        self._added = reader.added
        tidy, repeats = hashlib.sha256(), 0
        for line, study, row, notes in reader.entries():
            earlier = self._tallies[study].verdict(row.deal)
            if earlier is None:
                tidy.update(encode([self._cells(study, row, notes)]))
            elif earlier == row.verdict or UNKNOWN in (earlier, row.verdict):
                self._repeated[study].add(row.deal)
                repeats += 1
            else:
                cause = f"Deal {row.deal} is {row.verdict} here but {earlier} above: delete both."
                raise reader.sheet.fault(line, cause)
            self._tallies[study].add(row)
        for count, kind in ((reader.torn_count, "Unfinished"), (repeats, "Repeated")):
            if count:
                _log.warning("%s rows dropped from %s: %d.", kind, self._path, count)
        with self._path.open("rb") as file:
            has_our_header = file.read(len(self._header())) == self._header()
            return has_our_header and hashlib.file_digest(file, "sha256").digest() == tidy.digest()

    def _header(self) -> bytes:
        return encode([[*COLUMNS, *self._added.values()]])

    def _cells(self, study: int, row: Row, notes: dict[Added, str]) -> list[object]:
        return cells_of(self._studies[study], row) + [notes.get(key, "") for key in self._added]

    def _notes_of_repeats(self) -> dict[tuple[int, int], dict[Added, str]]:
        """For each deal with several rows, what they say in the user's columns, joined."""
        found: dict[tuple[int, int], dict[Added, dict[str, None]]] = defaultdict(dict)
        for _, study, row, notes in Reader(self._path, self._studies).entries():
            for key, note in notes.items() if row.deal in self._repeated[study] else ():
                found[study, row.deal].setdefault(key, {})[note] = None
        return {at: {key: "; ".join(each[key]) for key in each} for at, each in found.items()}

    def _rewrite(self) -> None:
        written = [DealSet() for _ in self._tallies]
        joined = self._notes_of_repeats() if self._added else {}
        try:
            with self._draft.open("wb") as draft:
                draft.write(self._header())
                for _, study, old, notes in Reader(self._path, self._studies).entries():
                    row = self._retried.get((study, old.deal), old)
                    best = self._tallies[study].verdict(row.deal) or row.verdict
                    is_outdone = row.verdict == UNKNOWN and best != UNKNOWN
                    if row.deal not in written[study] and not is_outdone:
                        written[study].add(row.deal)
                        cells = self._cells(study, row, joined.get((study, row.deal), notes))
                        draft.write(encode([cells]))
                draft.flush()
                os.fsync(draft.fileno())
            shutil.copymode(self._path, self._draft)
            self._draft.replace(self._path)
            self._retried.clear()
        finally:
            self._draft.unlink(missing_ok=True)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Write only to a file that is as it was left, as a spreadsheet ignores the lock."""
        try:
            if self._current_stamp() != self._stamp:
                raise SurveyFailed(
                    f"Another program changed {self._path}: run the survey again to resume."
                )
            try:
                yield
            finally:
                self._stamp = self._current_stamp()
        except OSError as error:
            raise SurveyFailed(f"Can't write {self._path}: {error.strerror}.") from None

    def _current_stamp(self) -> tuple[int, int]:
        status = self._path.stat()
        return status.st_ino, status.st_size
