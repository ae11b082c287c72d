"""How far the foundations could get with a given set of cards, in any order.

In Braid a card's bit is its height on a foundation, and in Fort its rank, so a foundation always
holds a stretch from one end of its suit's lane (see `kernels.bitsets`).
"""

from typing import NamedTuple

from backbone.kernels.bits import count_bits
from backbone.kernels.bitsets import (
    CARRIES,
    LANE,
    LANE_STARTS,
    PACK_MASK,
    SUIT_MASK,
    Multiset,
    lanes_with_carry,
    trailing_ones,
    with_copies,
)
from backbone.kernels.jit import kernel
from backbone.solver.families.braid.model import RANKS, SUITS, RelaxedState, Setup, height_of


class FoundationCards(NamedTuple):
    """The foundations as they stand."""

    cards: Multiset
    is_symmetric: bool
    meeting: int
    """In Fort, the ranks from one foundation's top card to the other's."""


@kernel
def foundation_cards(state: RelaxedState, setup: Setup) -> FoundationCards:
    cards, meeting = Multiset(0, 0, 0), 0
    for foundation in range(SUITS * setup.decks):
        height, lane = height_of(state.heights, foundation), foundation // setup.decks * LANE
        bits = (1 << height) - 1
        if not setup.is_symmetric and foundation % 2:
            bits <<= RANKS - height
            up = max(height_of(state.heights, foundation - 1) - 1, 0)
            down = min(RANKS - height, RANKS - 1)
            meeting |= ((2 << max(up, down)) - (1 << min(up, down))) << lane
        cards = with_copies(cards, bits << lane)
    return FoundationCards(cards, setup.is_symmetric, meeting)


@kernel
def stranded(homes: FoundationCards, cards: Multiset, usable: Multiset) -> int:
    """Count the fewest of these cards that stay out, if only the usable ones can go home.

    Both sets include what is home. In Braid the k-th highest foundation of a suit stops at the
    first card with fewer than k usable copies. In Fort both stop at a card with none. If there is
    no such card they may overlap, along one run of pairs that starts from where they stand.
    """
    if homes.is_symmetric:
        count = count_bits(cards.once & ~trailing_ones(usable.once))
        count += count_bits(cards.twice & ~trailing_ones(usable.twice))
        return count + count_bits(cards.thrice & ~trailing_ones(usable.thrice))
    lower = trailing_ones(usable.once)
    count = count_bits(cards.once & ~lower & ~_from_top(usable.once)) + count_bits(cards.twice)
    pairs, overlaps = usable.twice & lanes_with_carry(lower + LANE_STARTS), 0
    starts = pairs & homes.meeting
    while starts:  # Each turn takes the lowest run that is left in every suit.
        first = starts & ~((starts | CARRIES) - LANE_STARTS)
        run = pairs & ~(pairs + first) | _spread_down(first, pairs)
        starts &= ~run
        overlaps = _greater(overlaps, _counts(cards.twice & run))
    for lane in range(0, SUITS * LANE, LANE):
        count -= overlaps >> lane & SUIT_MASK
    return count


@kernel
def blockers(homes: FoundationCards, usable: Multiset) -> int:
    """Return the cards that stop a foundation. No other, made usable, leaves fewer stranded."""
    past = trailing_ones(usable.once) + LANE_STARTS
    if homes.is_symmetric:
        for copies in (usable.twice, usable.thrice):
            past |= trailing_ones(copies) + LANE_STARTS
        return past & PACK_MASK
    pairs = usable.twice & lanes_with_carry(past)
    under = (_from_top(usable.once) | CARRIES) >> 1 & ~usable.once
    return (past | under | (pairs << 1 | pairs >> 1) & ~pairs) & PACK_MASK


@kernel
def _from_top(bits: int) -> int:
    return _spread_down(bits & LANE_STARTS << (RANKS - 1), bits)


@kernel
def _spread_down(seeds: int, bits: int) -> int:
    """Extend each seed downwards for as long as these bits are unbroken."""
    for shift in (1, 2, 4, 8):
        seeds |= seeds >> shift & bits
        bits &= bits >> shift
    return seeds


@kernel
def _counts(bits: int) -> int:
    """Replace each lane by the number of its bits."""
    counts = 0
    for lane in range(0, SUITS * LANE, LANE):
        counts |= count_bits(bits >> lane & SUIT_MASK) << lane
    return counts


@kernel
def _greater(counts: int, others: int) -> int:
    """Keep the greater count in each lane."""
    keeps = lanes_with_carry((counts | CARRIES) - others)
    return counts & keeps | others & ~keeps
