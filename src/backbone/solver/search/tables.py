"""The search's data structures: a set of keys, a heap a stage, and counts of similar states."""

from typing import Any, NamedTuple, TypeVar

import numpy as np

from backbone.kernels.jit import entry, kernel
from backbone.kernels.keys import Key, hash_int
from backbone.kernels.structs import Array, Float32, Int32, Struct, shaped
from backbone.solver.search.contract import MAX_STAGES, MAX_STEPS, Evaluation

BUCKETS = 1 << 18
NIL = 0
"""Slot 0 keeps the root and is never queued, so it also serves as the end of a list."""
ROOT_STEP = -1
"""The step that leads to the root."""


class StoredKey(Struct):
    high: np.uint64
    low: np.uint64


class Link(Struct):
    """The step that first reached a state, and the link of the state before."""

    parent: Int32
    step: Int32


class HeapNode(Struct):
    """A member of a pairing heap."""

    cost: Float32
    child: Int32
    sibling: Int32


class Slot(HeapNode):
    link: Int32


Member = TypeVar("Member", bound=HeapNode)


class SearchProgress(Struct):
    """Where a search has got to, so that it can pause at any node."""

    nodes: int
    keys: int  # How many entries of each table are in use.
    links: int
    slots: int
    free: int  # The first slot that is free again.
    parent: int  # The slot being expanded.
    steps_left: int
    stage: int
    stages: int
    similarity_penalty: float
    stays_while_improving: bool
    evaluation: Evaluation
    steps: Array[Int32] = shaped(MAX_STEPS)
    heaps: Array[Int32] = shaped(MAX_STAGES)


class Tables(NamedTuple):
    """A search's memory. A state holds a slot only while it waits; its key and link stay."""

    keys: Array[StoredKey]
    links: Array[Link]
    slots: Array[Slot]
    states: Array[Any]
    bucket_counts: Array[int]


@kernel
def add_key(keys: Array[StoredKey], key: Key) -> bool:
    """Add a key, and say whether it is new. Zero marks a free entry, so that key is always new."""
    high, low = np.uint64(key[0]), np.uint64(key[1])
    mask = len(keys) - 1
    index = hash_int(high ^ np.uint64(hash_int(low))) & mask
    while keys[index].high | keys[index].low:
        if keys[index].high == high and keys[index].low == low:
            return False
        index = (index + 1) & mask
    keys[index].high = high
    keys[index].low = low
    return True


@entry
def copy_keys(old: Array[StoredKey], new: Array[StoredKey]) -> None:
    """Add every key of one table, or part of one, to another."""
    for index in range(len(old)):
        if old[index].high | old[index].low:
            add_key(new, (old[index].high, old[index].low))


@kernel
def meld(slots: Array[Member], first: int, second: int) -> int:
    """Join two pairing heaps and return the top. The first wins a tie."""
    if second == NIL:
        return first
    if slots[second].cost < slots[first].cost:
        first, second = second, first
    slots[second].sibling = slots[first].child
    slots[first].child = second
    return first


@kernel
def delete_min(slots: Array[Member], top: int) -> int:
    """Return the heap that is left when its top goes."""
    pairs = NIL
    first = int(slots[top].child)
    while first != NIL:
        second = int(slots[first].sibling)
        following = slots[second].sibling if second != NIL else NIL
        pair = meld(slots, first, second)
        slots[pair].sibling = pairs
        pairs, first = pair, following
    heap = NIL
    while pairs != NIL:
        following = slots[pairs].sibling
        heap = meld(slots, pairs, heap)
        pairs = following
    return heap


@kernel
def count_in_bucket(bucket_counts: Array[int], bucket: int) -> float:
    """Count one more state of a bucket, and return about log2 of their number.

    The logarithm is linear between powers of two, so that every machine gets the same result.
    """
    index = hash_int(bucket) & (BUCKETS - 1)
    count = bucket_counts[index] + 1
    bucket_counts[index] = min(count, 0xFFFF)
    doublings = 0
    while count >> (doublings + 1):
        doublings += 1
    return float(doublings + count / (1 << doublings) - 1)


@kernel
def release_slot(progress: SearchProgress, slots: Array[Slot], slot: int) -> None:
    """Make a slot available again."""
    if slot != NIL:
        slots[slot].sibling = progress.free
        progress.free = slot


@kernel
def peek_free_slot(progress: SearchProgress, slots: Array[Slot]) -> int:
    """Return the first free slot, leaving it on the free list."""
    if progress.free == NIL:
        release_slot(progress, slots, progress.slots)
        progress.slots += 1
    return int(progress.free)
