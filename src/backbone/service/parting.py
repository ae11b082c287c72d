"""Finds where two games of one deal parted."""

from collections.abc import Sequence
from itertools import pairwise

from backbone.engine import Position

_BRIEF = 12  # Games that meet again within so many moves only took them in another order.


def parting(one: Sequence[Position], other: Sequence[Position]) -> tuple[int, int] | None:
    """Count each game's moves up to the last position that they shared before they parted.

    That is the first parting that lasted, or else the first of all. None if there was none.
    """
    keys, other_keys = ([position.key() for position in game] for game in (one, other))
    if keys == other_keys:
        return None
    last_visit = {key: count for count, key in enumerate(other_keys)}
    shared = [(count, last_visit[key]) for count, key in enumerate(keys) if key in last_visit]
    for (count, other_count), (next_count, _) in pairwise(shared):
        if next_count - count > _BRIEF:
            return count, other_count
    if keys[-1] != other_keys[-1]:
        return shared[-1]
    pairs = enumerate(zip(keys, other_keys, strict=False))
    alike = next((at for at, (a, b) in pairs if a != b), min(len(keys), len(other_keys)))
    return alike - 1, alike - 1
