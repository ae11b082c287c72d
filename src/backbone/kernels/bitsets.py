"""Sets of cards with up to three copies of each, as words with a lane of 16 bits for each suit.

A family numbers the 13 bits of a lane in the order that its foundations take them.
"""

from typing import NamedTuple

from backbone.kernels.jit import kernel

LANE = 16
LANE_STARTS = 0x0001_0001_0001_0001
"""The lowest bit of each lane."""
CARRIES = LANE_STARTS << 13
"""The bit past each lane's last card."""
SUIT_MASK = (1 << 13) - 1
PACK_MASK = LANE_STARTS * SUIT_MASK


class Multiset(NamedTuple):
    """The cards of which a set has at least one copy, two and three."""

    once: int
    twice: int
    thrice: int


@kernel
def with_copies(cards: Multiset, bits: int) -> Multiset:
    """Add one copy of each of these cards."""
    once, twice, thrice = cards
    return Multiset(once | bits, twice | once & bits, thrice | twice & bits)


@kernel
def trailing_ones(bits: int) -> int:
    """Keep the unbroken run at the low end of each lane."""
    return bits & ~(bits + LANE_STARTS)


@kernel
def lanes_with_carry(bits: int) -> int:
    """Return all the cards of each suit whose bit in CARRIES is set."""
    return (bits >> 13 & LANE_STARTS) * SUIT_MASK
