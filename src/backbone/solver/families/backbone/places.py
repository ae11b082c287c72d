"""Sets of places in the talon, a bit for each. `model` explains the terms."""

from typing import NamedTuple

from backbone.kernels.bits import count_bits, highest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Struct

MAX_TALON = 104
_WORD = MAX_TALON // 2


class Places(NamedTuple):
    low: int
    high: int


class StoredPlaces(Struct):
    low: int
    high: int


@kernel
def load_places(stored: StoredPlaces) -> Places:
    return Places(stored.low, stored.high)


@kernel
def store_places(stored: StoredPlaces, places: Places) -> None:
    stored.low, stored.high = places


@kernel
def places_below(place: int) -> Places:
    """Return the set of all places before this one."""
    return Places((1 << min(place, _WORD)) - 1, (1 << max(place - _WORD, 0)) - 1)


@kernel
def toggled(places: Places, place: int) -> Places:
    if place < _WORD:
        return Places(places.low ^ 1 << place, places.high)
    return Places(places.low, places.high ^ 1 << (place - _WORD))


@kernel
def holds(places: StoredPlaces, place: int) -> bool:
    return bool((places.low if place < _WORD else places.high) >> place % _WORD & 1)


@kernel
def count_places(places: Places) -> int:
    return count_bits(places.low) + count_bits(places.high)


@kernel
def is_empty(places: Places) -> bool:
    return places.low | places.high == 0


@kernel
def last_of(places: Places) -> int:
    """Return the highest place of a set, or -1."""
    return _WORD + highest_bit(places.high) if places.high else highest_bit(places.low)
