"""One search in progress: its tables, which grow on demand, and its turns in the loop."""

from collections.abc import Iterator
from typing import cast

import numpy as np

from backbone.engine import Move
from backbone.kernels.structs import Array
from backbone.solver.search.contract import MAX_LOG_ENTRIES, OPEN, MoveLog, SearchSpec
from backbone.solver.search.loop import build_loop
from backbone.solver.search.tables import (
    BUCKETS,
    ROOT_STEP,
    Link,
    SearchProgress,
    Slot,
    StoredKey,
    Tables,
    copy_keys,
)

SLICE = 1000
"""The most nodes between two looks at the clock."""
_COPY_SLICE = 1 << 15
_FIRST_SIZE = 1 << 12
_MOST_ENTRIES = 1 << 31  # Links and slots are numbered in 32 bits.


class Search:
    """Runs a search a slice at a time."""

    def __init__(self, spec: SearchSpec) -> None:
        self.spec = spec
        self.status = OPEN
        self.nodes = 0
        self._loop = build_loop(spec.kernels)
        self._log = MoveLog.empty(is_recording=False)
        self._progress = progress = SearchProgress.new()
        progress.similarity_penalty = spec.similarity_penalty
        progress.stays_while_improving = spec.stays_while_improving
        progress.slots = progress.steps_left = 1
        progress.steps[0] = ROOT_STEP
        self._tables = Tables(
            keys=StoredKey.array(4 * _FIRST_SIZE),
            links=Link.array(_FIRST_SIZE),
            slots=Slot.array(_FIRST_SIZE),
            states=np.empty(_FIRST_SIZE, spec.root.dtype),
            bucket_counts=cast("Array[int]", np.zeros(BUCKETS, np.uint16)),
        )
        self._tables.states[0] = spec.root

    @property
    def size(self) -> int:
        """The bytes that its tables and its context take."""
        context = self.spec.context
        parts = (*self._tables, *(context if isinstance(context, tuple) else (context,)))
        return sum(getattr(part, "nbytes", 0) for part in parts)

    def advance(self, nodes: int) -> None:
        """Search up to SLICE more nodes. `make_room` must come first."""
        stop = self.nodes + min(nodes, SLICE)
        self.status = self._loop(self._progress, self._tables, self.spec.context, self._log, stop)
        self.nodes = self._progress.nodes

    def make_room(self, allowance: int) -> Iterator[None]:
        """Grow the tables to take another slice, yielding often so that the caller can stop.

        Raises MemoryError if old and new tables together would exceed `allowance` bytes.
        """
        progress = self._progress
        if 4 * (progress.keys + SLICE) > 3 * len(self._tables.keys):
            yield from self._grow("keys", allowance)
        if progress.links + SLICE > len(self._tables.links):
            yield from self._grow("links", allowance)
        if progress.slots + SLICE > len(self._tables.slots):
            yield from self._grow("states", allowance)
            yield from self._grow("slots", allowance)

    def line(self) -> list[Move] | None:
        """Return the moves of a won search, unless they mean nothing or didn't fit the log."""
        if self.spec.decode is None or self._log.length > MAX_LOG_ENTRIES:
            return None
        return list(self.spec.decode(self._log.to_list()))

    def follow_ups(self) -> Iterator[SearchSpec]:
        """Yield the search that follows from this one's win, if there is one."""
        if self.spec.follow_up and self._log.length <= MAX_LOG_ENTRIES:
            yield self.spec.follow_up(self._log.to_list())

    def _grow(self, name: str, allowance: int) -> Iterator[None]:
        old = getattr(self._tables, name)
        if self.size + 2 * old.nbytes > allowance or 2 * len(old) > _MOST_ENTRIES:
            raise MemoryError
        new = np.zeros(2 * len(old), old.dtype)
        for start in range(0, len(old), _COPY_SLICE):
            part = old[start : start + _COPY_SLICE]
            if name == "keys":
                copy_keys(part, new)
            else:
                new[start : start + len(part)].view(np.uint8)[:] = part.view(np.uint8)
            yield
        self._tables = self._tables._replace(**{name: new})


def compile_tables() -> None:
    """Compile or load the code that grows a table, so that no search waits for it."""
    copy_keys(StoredKey.array(1), StoredKey.array(1))
