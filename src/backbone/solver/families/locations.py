"""Where the two copies of each card lie, for a family's features. A lower place is handier."""

from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array

HOME = 0
"""A copy on a foundation. It is listed after one that is not."""


@kernel
def record_location(locations: Array[Array[int]], card: int, location: int) -> None:
    """Replace the less handy of a card's copies that aren't home, and keep the two in order."""
    if locations[card, 1] != HOME:
        locations[card, 1] = max(locations[card, 0], location)
    locations[card, 0] = min(locations[card, 0], location)
