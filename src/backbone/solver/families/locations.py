"""Where the two copies of each card lie, for a family's features. Lower is easier to reach."""

from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array

HOME = 0
"""A copy on a foundation. It is listed after one that is not."""


@kernel
def record_location(locations: Array[Array[int]], card: int, location: int) -> None:
    """Give a location to a copy that isn't home and has none yet. Keep the two in order."""
    if locations[card, 1] != HOME:
        locations[card, 1] = max(locations[card, 0], location)
    locations[card, 0] = min(locations[card, 0], location)
