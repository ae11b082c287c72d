"""Which moves need not be put off. Not for take_back, where a card may cover one that must leave.

In a winning line some copy of the card that a foundation wants goes there next. Until then that
copy is only in the way, so the line still wins if it goes as soon as it is at hand: no other
card goes to that foundation meanwhile, nothing is ever built on a card elsewhere, and its going
only uncovers a card, frees a cell or shortens the reserve.
"""

from backbone.kernels.jit import kernel
from backbone.solver.families.braid.model import (
    MAX_DECKS,
    ROUND,
    Setup,
    State,
    exposed,
    height_of,
    in_talon,
    is_uncontested,
    last_round_start,
    next_in_talon,
)

PLAYABLE, NEVER = -1, 1 << 30


@kernel
def any_copy_will_do(state: State, setup: Setup, target: int) -> bool:
    """Say whether the first copy to be at hand may as well go to this foundation.

    That is so if no other foundation could use it. In Braid it is also so for a parked copy with
    no twin in the reserve. No lower foundation can take the card first without becoming just like
    this one, and a twin from the talon can take over the cell at the time that it would have gone.
    """
    code = setup.wanted[state.direction, target, height_of(state.heights, target)]
    if setup.is_symmetric and state.parked[code] and not state.reserve & setup.reserve_copies[code]:
        return True
    return is_uncontested(setup, state.direction, state.heights, target)


@kernel
def due_time(state: State, setup: Setup, target: int) -> int:
    """Return the draw by which this foundation's next card has been at hand, whichever copy it is.

    If the position can be won, it can be won with a move to this foundation before any later draw.
    """
    code = setup.wanted[state.direction, target, height_of(state.heights, target)]
    earliest, latest = NEVER, PLAYABLE
    if state.reserve & setup.reserve_copies[code] & ~exposed(state.reserve):
        latest = NEVER
    for copy in range(MAX_DECKS):
        place = setup.talon_copies[code, copy]
        if in_talon(state, place):
            time = next_draw_time(state, setup, place)
            earliest, latest = min(earliest, time), max(latest, time)
    return min(earliest, latest) if any_copy_will_do(state, setup, target) else latest


@kernel
def next_draw_time(state: State, setup: Setup, place: int) -> int:
    """Return when a talon card is next drawn, unless it is PLAYABLE now or will NEVER be."""
    round_start = last_round_start(state, place)
    if round_start + next_in_talon(state, setup, place + 1) == state.now:
        return PLAYABLE
    return round_start + ROUND + place if round_start < setup.redeals * ROUND else NEVER
