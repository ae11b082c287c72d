"""Where the two copies of each card lie, for a family's features. A lower place is handier."""

from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array

HOME = 0
"""A copy on a foundation. It is listed after one that is not."""


@kernel
def note_place(places: Array[Array[int]], card: int, place: int) -> None:
    """Replace the less handy of a card's copies that aren't home, and keep the two in order."""
    if places[card, 1] != HOME:
        places[card, 1] = max(places[card, 0], place)
    places[card, 0] = min(places[card, 0], place)
