"""The search's data structures: a set of keys, a heap a stage, and counts of near twins."""

from typing import NamedTuple

import numpy as np

from backbone.solver.family import MAX_STAGES, MAX_STEPS, RATING, Array, Record
from backbone.solver.jit import entry, kernel
from backbone.solver.keys import Key, spread

TWIN_COUNTERS = 1 << 18
NONE = 0
"""Slot 0 keeps the root and is never queued, so it also serves as the end of a list."""
STAY = -1
"""The step that leads to the root."""

KEY = np.dtype([("high", np.uint64), ("low", np.uint64)])
LINK = np.dtype([("parent", np.int32), ("step", np.int32)])
SLOT = np.dtype(
    [("cost", np.float32), ("child", np.int32), ("sibling", np.int32), ("link", np.int32)]
)
TALLY = np.dtype(
    [
        ("nodes", np.int64),
        ("keys", np.int64),
        ("links", np.int64),
        ("slots", np.int64),
        ("free", np.int64),
        ("parent", np.int64),
        ("steps_left", np.int64),
        ("stage", np.int64),
        ("stages", np.int64),
        ("crowding", np.float64),
        ("lingers", np.int64),
        ("rating", RATING),
        ("steps", np.int32, MAX_STEPS),
        ("heaps", np.int32, MAX_STAGES),
    ]
)


class Tables(NamedTuple):
    """A search's memory. A state holds a slot only while it waits; its key and link stay."""

    keys: Array
    links: Array
    slots: Array
    states: Array
    twins: Array


@kernel
def add_key(keys: Array, key: Key) -> bool:
    """Add a key, and say whether it is new. Zero marks a gap, so a zero key is always new."""
    high, low = np.uint64(key[0]), np.uint64(key[1])
    mask = len(keys) - 1
    index = spread(high ^ np.uint64(spread(low))) & mask
    while keys[index].high | keys[index].low:
        if keys[index].high == high and keys[index].low == low:
            return False
        index = (index + 1) & mask
    keys[index].high = high
    keys[index].low = low
    return True


@entry
def copy_keys(old: Array, new: Array) -> None:
    """Add every key of one table, or part of one, to another."""
    for index in range(len(old)):
        if old[index].high | old[index].low:
            add_key(new, (old[index].high, old[index].low))


@kernel
def meld(slots: Array, first: int, second: int) -> int:
    """Join two pairing heaps and return the top. The first wins a tie."""
    if second == NONE:
        return first
    if slots[second].cost < slots[first].cost:
        first, second = second, first
    slots[second].sibling = slots[first].child
    slots[first].child = second
    return first


@kernel
def without_top(slots: Array, top: int) -> int:
    """Return the heap that is left when its top goes."""
    pairs = NONE
    first = np.int64(slots[top].child)
    while first != NONE:
        second = np.int64(slots[first].sibling)
        following = slots[second].sibling if second != NONE else NONE
        pair = meld(slots, first, second)  # type: ignore[arg-type]
        slots[pair].sibling = pairs
        pairs, first = pair, following  # type: ignore[assignment]
    heap = NONE
    while pairs != NONE:
        following = slots[pairs].sibling
        heap = meld(slots, pairs, heap)
        pairs = following
    return heap


@kernel
def count_twin(twins: Array, twin: int) -> float:
    """Count one more near twin, and return about log2 of their number.

    The logarithm is linear between powers of two, so that every machine gets the same result.
    """
    index = spread(twin) & (TWIN_COUNTERS - 1)
    count = twins[index] + 1
    twins[index] = min(count, 0xFFFF)
    doublings = 0
    while count >> (doublings + 1):
        doublings += 1
    return float(doublings + count / (1 << doublings) - 1)


@kernel
def release(tally: Record, slots: Array, slot: int) -> None:
    """Make a slot available again."""
    if slot != NONE:
        slots[slot].sibling = tally.free
        tally.free = slot


@kernel
def spare_slot(tally: Record, slots: Array) -> int:
    """Return the first free slot, leaving it on the free list."""
    if tally.free == NONE:
        release(tally, slots, tally.slots)
        tally.slots += 1
    return int(tally.free)
