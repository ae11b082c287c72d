"""Sets of places in the talon, a bit for each. `model` explains the terms."""

from typing import NamedTuple

from backbone.kernels.bits import count_bits, highest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Struct

MAX_TALON = 104
_WORD = MAX_TALON // 2


class Places(NamedTuple):
    early: int
    late: int


class StoredPlaces(Struct):
    early: int
    late: int


@kernel
def load_places(stored: StoredPlaces) -> Places:
    return Places(stored.early, stored.late)


@kernel
def store_places(stored: StoredPlaces, places: Places) -> None:
    stored.early, stored.late = places


@kernel
def places_below(place: int) -> Places:
    """Return the set of all places before this one."""
    return Places((1 << min(place, _WORD)) - 1, (1 << max(place - _WORD, 0)) - 1)


@kernel
def toggled(places: Places, place: int) -> Places:
    if place < _WORD:
        return Places(places.early ^ 1 << place, places.late)
    return Places(places.early, places.late ^ 1 << (place - _WORD))


@kernel
def holds(places: StoredPlaces, place: int) -> bool:
    return bool((places.early if place < _WORD else places.late) >> place % _WORD & 1)


@kernel
def count_places(places: Places) -> int:
    return count_bits(places.early) + count_bits(places.late)


@kernel
def is_empty(places: Places) -> bool:
    return places.early | places.late == 0


@kernel
def last_of(places: Places) -> int:
    """Return the highest place of a set, or -1."""
    return _WORD + highest_bit(places.late) if places.late else highest_bit(places.early)
