"""Feeds batches of deals to a pool, and tries again when a worker dies."""

import logging
from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Protocol

from backbone.survey.deciding import failed_row
from backbone.survey.errors import WorkerDied
from backbone.survey.study import Row, Study

ATTEMPTS = 3
_LARGEST_BATCH = 256
_REPORTED_FAILURES = 10
_TICK_SECONDS = 0.25

Outcome = Callable[[], list[Row]]  # returns rows for a batch's first deals, or raises WorkerDied
Reply = Callable[[Outcome], None]

_log = logging.getLogger(__package__)


class Pool(Protocol):
    def start(self, study: Study) -> None:
        """Get ready for this study's deals. Those of the one before are all done."""

    def capacity(self) -> int:
        """How many batches should be under way at once."""

    def submit(self, deals: list[int], reply: Reply) -> None:
        """Start a batch, and call `reply` from any thread when it is over."""

    def close(self) -> None: ...


class Dispatcher:
    """Holds only the deals that are under way, however many are to come."""

    def __init__(self, study: Study, pool: Pool, deals: Iterator[int]) -> None:
        self._study = study
        self._pool = pool
        self._fresh = deals
        self._handed_back: deque[int] = deque()
        self._suspects: deque[int] = deque()  # each goes alone, to find the one that crashes
        self._crashes: Counter[int] = Counter()
        self._finished: SimpleQueue[tuple[list[int], Outcome]] = SimpleQueue()
        self._under_way = 0
        self._batch_size = 1
        self._failures = 0

    def results(self) -> Iterator[list[Row]]:
        """Yield a row for every deal, in batches. While waiting, yield empty ones."""
        self._fill_pool()
        while self._under_way:
            rows = self._collect()
            try:
                self._fill_pool()  # first, so that no worker waits for the disk
            except Exception:
                yield rows
                raise
            yield rows

    def _fill_pool(self) -> None:
        capacity = self._pool.capacity()
        while self._under_way < capacity and (batch := self._next_batch()):
            self._pool.submit(batch, partial(self._receive, batch))
            self._under_way += 1

    def _next_batch(self) -> list[int]:
        if self._suspects:
            return [self._suspects.popleft()]
        count = min(self._batch_size, len(self._handed_back))
        batch = [self._handed_back.popleft() for _ in range(count)]
        return batch + list(islice(self._fresh, self._batch_size - count))

    def _receive(self, batch: list[int], outcome: Outcome) -> None:
        self._finished.put((batch, outcome))

    def _collect(self) -> list[Row]:
        try:
            batch, outcome = self._finished.get(timeout=_TICK_SECONDS)
        except Empty:
            return []
        self._under_way -= 1
        try:
            rows = outcome()
        except WorkerDied as death:
            rows = self._retry(batch, str(death))
        else:
            self._handed_back += batch[len(rows) :]
            self._batch_size = min(2 * len(rows), _LARGEST_BATCH)
        for row in rows:
            del self._crashes[row.deal]
            if row.error:
                self._report(row)
        return rows

    def _report(self, row: Row) -> None:
        self._failures += 1
        if self._failures <= _REPORTED_FAILURES:
            more = " Further failures are only counted." * (self._failures == _REPORTED_FAILURES)
            _log.warning("Deal %d is left unknown. %s%s", row.deal, row.error, more)

    def _retry(self, batch: list[int], cause: str) -> list[Row]:
        self._crashes.update(batch)
        if self._crashes[batch[0]] >= ATTEMPTS:
            return [failed_row(self._study, batch[0], f"Its worker died every time: {cause}")]
        _log.warning("A worker died (%s). Its deals will be tried again.", cause)
        self._suspects += batch
        return []
