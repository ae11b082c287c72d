"""Whether the waste can still be dug out, in a last round that has only one.

Pruning: take any card of the waste, and the moment at which it leaves. The stock has then been
drawn to some place. Call the talon from the card to that place a *cut*. The cut's cards are all
home or in rows, and the talon's others still lie where they did. So the cut must *fit*: those of
its cards, and of the rows', that can't go home without the others must make no more runs than
there are rows. The reserves count as free: each of their cards may help, and none needs a place.

In a win each card of the waste has a cut that fits, and a deeper card's ends no sooner. Ending each
as soon as it can leaves the most choice to the next. If that runs off the end of the stock, the
position is lost.
"""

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
from backbone.solver.families.stacks import card_at, size_of
from backbone.solver.families.well.model import RANKS, RESERVES, STOCK, SUITS, Context, State, below


@kernel
def is_buried(state: State, context: Context) -> bool:
    """Say whether some card of the only waste can never leave it."""
    board, out = state.board, Multiset(0, 0, 0)
    for suit in range(SUITS):
        home = (1 << board.home[suit]) - 1
        out = with_copies(
            with_copies(out, (home & SUIT_MASK) << suit * LANE), home >> RANKS << suit * LANE
        )
    for row in range(context.rows):
        card = board.top[row]
        for _ in range(board.size[row]):
            out, card = with_copies(out, _bit(card)), below(card)
    usable = out
    for pile in range(RESERVES):
        for height in range(board.reserve[pile]):
            usable = with_copies(usable, _bit(context.reserves[pile, height]))
    stock = size_of(state.talon, STOCK)
    for height in range(size_of(state.talon, 0) - 1, -1, -1):
        bit = _bit(card_at(state.talon, 0, height))
        out, usable = with_copies(out, bit), with_copies(usable, bit)
        while _fewest_runs(out, usable) > context.rows:
            if not stock:
                return True
            stock -= 1
            bit = _bit(card_at(state.talon, STOCK, stock))
            out, usable = with_copies(out, bit), with_copies(usable, bit)
    return False


@kernel
def _bit(card: int) -> int:
    return 1 << (card // RANKS * LANE + RANKS - 1 - card % RANKS)


@kernel
def _fewest_runs(out: Multiset, usable: Multiset) -> int:
    """Count the rows that these cards need, if the usable ones may go home or join their runs.

    Both sets include what is home. The count is least if each foundation goes as far as it can.
    That takes one copy from each rank of a stretch, which may split a run at the stretch's top.
    But it also takes a whole run's worth from its bottom, where no copy of the next rank is left.
    """
    first = trailing_ones(usable.once)
    second = trailing_ones(usable.twice) & lanes_with_carry(first + LANE_STARTS)
    singles = _runs(
        out.once & ~first | out.twice & ~second, usable.once & ~first | usable.twice & ~second
    )
    return singles + _runs(out.twice & ~first, usable.twice & ~first)


@kernel
def _runs(cards: int, links: int) -> int:
    """Count the unbroken stretches of links that hold any of these cards. A stretch may wrap."""
    ends = (links + cards) & ~links
    wraps = ends & ((trailing_ones(links) & cards) + PACK_MASK) & CARRIES
    return count_bits(ends) - count_bits(wraps)
