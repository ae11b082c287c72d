"""A survey's file. New rows are appended, and any other change replaces the file in one step.

So a kill at any moment leaves each deal in at most one row, and at worst the last row torn.
"""

import hashlib
import logging
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from backbone.survey.columns import COLUMNS, Reader, cells_of, encode
from backbone.survey.deals import DealSet
from backbone.survey.errors import SurveyError, SurveyFailed
from backbone.survey.lock import locked
from backbone.survey.study import UNKNOWN, Row
from backbone.survey.tally import Tally

# Retried rows wait for the next rewrite. This keeps rewrites to a small share of the time.
_LEAST_REST_SECONDS = 1.0
_REST_TO_REWRITE_RATIO = 20

_log = logging.getLogger(__package__)


@contextmanager
def open_ledger(path: Path, tally: Tally) -> Iterator["Ledger"]:
    """Lock the file, and add the rows that it already has to the tally."""
    with ExitStack() as stack:
        try:
            if path.exists() and not path.is_file():
                raise SurveyError(f"{path} is not a file: name one, like results.csv.")
            if path.is_symlink():
                path = Path(os.path.realpath(path))
            stack.enter_context(locked(path))
            ledger = Ledger(path, tally)
        except OSError as error:
            raise SurveyError(f"Can't use {path}: {error.strerror}.") from None
        try:
            yield ledger
        finally:
            ledger.save_retries()


class Ledger:
    def __init__(self, path: Path, tally: Tally) -> None:
        self._path = path
        self._draft = path.with_name(f".{path.name}.draft")
        self._tally = tally
        self._study = tally.study
        self._added_header: list[str] = []
        self._retried: dict[int, Row] = {}
        self._rewrite_at = time.monotonic() + _LEAST_REST_SECONDS
        self._draft.unlink(missing_ok=True)
        if self._is_unstarted():
            path.write_bytes(encode([COLUMNS]))
        elif not self._load():
            self._rewrite()
        self._stamp = self._current_stamp()

    def record(self, rows: list[Row]) -> None:
        """Save rows that the tally is about to be given."""
        fresh = []
        for row in rows:
            if self._tally.verdict(row.deal):
                self._retried[row.deal] = row
            else:
                fresh.append(cells_of(self._study, row) + [""] * len(self._added_header))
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
        reader = Reader(self._path, self._study)
        self._added_header = reader.added_header
        tidy = hashlib.sha256(encode([[*COLUMNS, *self._added_header]]))
        repeats = 0
        for line, row, added in reader.rows():
            earlier = self._tally.verdict(row.deal)
            if earlier is None:
                tidy.update(encode([cells_of(self._study, row) + list(added)]))
            elif earlier == row.verdict or UNKNOWN in (earlier, row.verdict):
                repeats += 1
            else:
                cause = f"Deal {row.deal} is {row.verdict} here but {earlier} above: delete both."
                raise reader.sheet.fault(line, cause)
            self._tally.add(row)
        for count, kind in ((reader.torn_count, "Unfinished"), (repeats, "Repeated")):
            if count:
                _log.warning("%s rows dropped from %s: %d.", kind, self._path, count)
        with self._path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest() == tidy.digest()

    def _rewrite(self) -> None:
        written = DealSet()
        try:
            with self._draft.open("wb") as draft:
                draft.write(encode([[*COLUMNS, *self._added_header]]))
                for _, old, added in Reader(self._path, self._study).rows():
                    row = self._retried.get(old.deal, old)
                    best = self._tally.verdict(row.deal) or row.verdict
                    is_outdone = row.verdict == UNKNOWN and best != UNKNOWN
                    if row.deal not in written and not is_outdone:
                        written.add(row.deal)
                        draft.write(encode([cells_of(self._study, row) + list(added)]))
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
