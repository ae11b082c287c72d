"""Feeds batches of deals to a pool, and tries again when a worker dies."""

import logging
from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Protocol

from backbone.survey.batches import failed_row
from backbone.survey.errors import WorkerDied
from backbone.survey.spec import Row, SurveySpec

ATTEMPTS = 3
_MAX_BATCH_SIZE = 256
_REPORTED_FAILURES = 10
_TICK_SECONDS = 0.25

GetRows = Callable[[], list[Row]]  # returns rows for a batch's first deals, or raises WorkerDied
OnDone = Callable[[GetRows], None]

_log = logging.getLogger(__package__)


class Pool(Protocol):
    def start(self, spec: SurveySpec) -> None:
        """Get ready for this survey's deals. Those of the one before are all done."""

    def capacity(self) -> int:
        """How many batches should be under way at once."""

    def submit(self, deals: list[int], on_done: OnDone) -> None:
        """Start a batch, and call `on_done` from any thread when it is over."""

    def close(self) -> None: ...


class Dispatcher:
    """Holds only the deals that are under way, however many are to come."""

    def __init__(self, spec: SurveySpec, pool: Pool, deals: Iterator[int]) -> None:
        self._spec = spec
        self._pool = pool
        self._new_deals = deals
        self._unfinished: deque[int] = deque()
        self._to_retry_alone: deque[int] = deque()  # each goes alone, to find the one that crashes
        self._crashes: Counter[int] = Counter()
        self._finished: SimpleQueue[tuple[list[int], GetRows]] = SimpleQueue()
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
        if self._to_retry_alone:
            return [self._to_retry_alone.popleft()]
        count = min(self._batch_size, len(self._unfinished))
        batch = [self._unfinished.popleft() for _ in range(count)]
        return batch + list(islice(self._new_deals, self._batch_size - count))

    def _receive(self, batch: list[int], get_rows: GetRows) -> None:
        self._finished.put((batch, get_rows))

    def _collect(self) -> list[Row]:
        try:
            batch, get_rows = self._finished.get(timeout=_TICK_SECONDS)
        except Empty:
            return []
        self._under_way -= 1
        try:
            rows = get_rows()
        except WorkerDied as death:
            rows = self._retry(batch, str(death))
        else:
            self._unfinished += batch[len(rows) :]
            self._batch_size = min(2 * len(rows), _MAX_BATCH_SIZE)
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
            return [failed_row(self._spec, batch[0], f"Its worker died every time: {cause}")]
        _log.warning("A worker died (%s). Its deals will be tried again.", cause)
        self._to_retry_alone += batch
        return []
