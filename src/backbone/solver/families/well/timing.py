"""How soon each card of a Well state could be played, if only the stock's order stood in the way.

A *time* counts draws from now, and then from the start of the next round. The order of the next
round is known too, as a card that is played leaves the others in their order.
"""

from backbone.kernels.bits import lowest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array, Int16, Struct, shaped
from backbone.solver.families.stacks import NO_CARD, card_at, size_of
from backbone.solver.families.well.model import (
    CODES,
    FULL_FOUNDATION,
    RANKS,
    RESERVE,
    RESERVES,
    STOCK,
    Board,
    Context,
    State,
    above,
    below,
    board_card,
    wanted,
    wastes_in_use,
)

NEXT_ROUND, LATER_ROUND, NEVER = 64, 128, 129
"""The times at which the next round and all later ones start. NEVER waits for an unseen card."""
LONGEST_BUILD = 8
_LAST_DRAW = 62
_EVERY_DRAW = (2 << _LAST_DRAW) - 1


class Counts(Struct):
    """How many of something come about in time."""

    this_round: Int16
    by_next_round: Int16


class Timing(Struct):
    """Each array has an entry for every card code."""

    this_round: Array[int] = shaped(NO_CARD + 1)  # A bit for each draw after which a copy is free.
    next_round: Array[int] = shaped(NO_CARD + 1)
    in_rows: int  # A bit for each card that is covered in a row.
    home_ready: Array[int] = shaped(CODES)  # The time at which its foundation could take it.
    row_ready: Array[int] = shaped(CODES)  # The same for any row.


@kernel
def find_free_times(state: State, context: Context, timing: Timing) -> None:
    """Note when each card lies on top of a pile. The entries of blanks and spaces are unused."""
    board = state.board
    for card in range(CODES):
        timing.this_round[card] = timing.next_round[card] = 0
        timing.home_ready[card] = timing.row_ready[card] = NEVER
    timing.in_rows = 0
    for row in range(context.rows):
        card = int(board.top[row])
        timing.this_round[card] = timing.next_round[card] = _EVERY_DRAW
        for _ in range(board.size[row] - 1):
            card = below(card)
            timing.in_rows |= 1 << card
    for pile in range(RESERVES):
        card = board_card(board, context, RESERVE + pile)
        timing.this_round[card] = timing.next_round[card] = _EVERY_DRAW
    _follow_talon(state, context, timing)


@kernel
def _follow_talon(state: State, context: Context, timing: Timing) -> None:
    """Go through each waste as it will be when the stock is spent, in the next round's order."""
    talon = state.talon
    wastes, stock = wastes_in_use(context, state.round), size_of(talon, STOCK)
    next_wastes = wastes - 1 if state.round < context.rounds else 0
    next_draw, left = 0, next_wastes
    for waste in range(wastes - 1, -1, -1):
        size = size_of(talon, waste)
        for height in range(size + (stock - waste + wastes - 1) // wastes):
            draw = height - size + 1
            if draw > 0:
                card = card_at(talon, STOCK, stock - 1 - waste - (draw - 1) * wastes)
            else:
                card = card_at(talon, waste, height)
            if draw >= 0:
                timing.this_round[card] |= 1 << min(draw, _LAST_DRAW)
            if next_wastes:
                timing.next_round[card] |= 1 << min(next_draw, _LAST_DRAW)
                left -= 1
                if not left:
                    next_draw, left = next_draw + 1, next_wastes


@kernel
def _free_at(timing: Timing, card: int, time: int) -> int:
    """Return the first time, from this one on, at which a copy of the card is free."""
    if time < NEXT_ROUND and timing.this_round[card] >> time:
        return time + lowest_bit(timing.this_round[card] >> time)
    time = max(time, NEXT_ROUND)
    if time < LATER_ROUND and timing.next_round[card] >> (time - NEXT_ROUND):
        return time + lowest_bit(timing.next_round[card] >> (time - NEXT_ROUND))
    return LATER_ROUND if timing.next_round[card] else NEVER


@kernel
def follow_foundation(board: Board, timing: Timing, suit: int) -> tuple[int, int]:
    """Count the cards that a foundation could take in this round, and by the end of the next."""
    card, time = wanted(suit, board.home[suit]), 0
    this_round = by_next_round = 0
    for _ in range(min(FULL_FOUNDATION - board.home[suit], RANKS)):
        timing.home_ready[card] = time
        if not timing.in_rows >> card & 1:  # A row comes off in the order that it is wanted.
            time = _free_at(timing, card, time)
        if time == NEVER:
            break
        this_round += time < NEXT_ROUND
        by_next_round += time < LATER_ROUND
        card = below(card)
    return this_round, by_next_round


@kernel
def follow_build(timing: Timing, card: int) -> tuple[int, int]:
    """The same for a row that takes this card next."""
    time = this_round = by_next_round = 0
    for _ in range(LONGEST_BUILD):
        timing.row_ready[card] = min(timing.row_ready[card], time)
        time = _free_at(timing, card, time)
        if time == NEVER:
            break
        this_round += time < NEXT_ROUND
        by_next_round += time < LATER_ROUND
        card = above(card)
    return this_round, by_next_round
