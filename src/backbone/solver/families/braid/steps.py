"""The steps of the search. Each moves one card to or from a foundation.

Draws and parks are never steps of their own. A talon card is reached by drawing on to it, or by
lifting it: see `parking`.
"""

from backbone.kernels.bits import count_bits, highest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array
from backbone.solver.directions import DOWN, UNDECIDED, UP
from backbone.solver.families.braid.burial import list_needed_lifts
from backbone.solver.families.braid.codes import (
    ANY_CELL,
    CELL,
    CLOCK,
    DIRECTION,
    FOUNDATION,
    RESERVE,
    TALON,
    pack,
    unpack,
)
from backbone.solver.families.braid.model import (
    FIELDS,
    MAX_DECKS,
    RANKS,
    ROUND,
    SUITS,
    Context,
    Setup,
    State,
    add_height,
    exposed,
    foundations_of,
    height_of,
    in_talon,
    last_round_start,
    mirrors_previous,
    next_in_talon,
)
from backbone.solver.families.braid.parking import (
    free_cell,
    lift,
    list_lifts,
    normalise_times,
    park,
    take_from_talon,
)
from backbone.solver.families.braid.safe_moves import (
    NEVER,
    PLAYABLE,
    any_copy_will_do,
    due_time,
    next_draw_time,
)
from backbone.solver.search.contract import MoveLog, log_move


@kernel
def list_steps(state: State, context: Context, steps: Array[int]) -> int:
    setup = context.setup
    if state.direction == UNDECIDED:
        # Every win builds one way or the other, so nothing is lost by choosing first.
        steps[0], steps[1] = pack(DIRECTION, UP, 0), pack(DIRECTION, DOWN, 0)
        return 2
    if state.needed:
        return list_needed_lifts(state, setup, steps)
    horizon = NEVER
    for target in range(SUITS * setup.decks if setup.has_safe_moves else 0):
        if is_open(state, setup, target):
            horizon = min(horizon, due_time(state, setup, target))
            if horizon == PLAYABLE:  # Whichever copy goes there can go before any other move.
                return _list_plays(state, setup, target, horizon, steps)
    count = 0
    for target in range(SUITS * setup.decks):
        if setup.take_back and height_of(state.heights, target) > 0:
            count = _list_take_backs(state, setup, target, steps, count)
        if is_open(state, setup, target):
            count += _list_plays(state, setup, target, horizon, steps[count:])
    return count


@kernel
def is_open(state: State, setup: Setup, target: int) -> bool:
    is_full = height_of(state.heights, target) == RANKS
    return not (is_full or mirrors_previous(setup, state.heights, target))


@kernel
def _list_plays(state: State, setup: Setup, target: int, horizon: int, steps: Array[int]) -> int:
    """List the ways to bring a foundation its next card, drawing no further than the horizon.

    Pruning: of two exposed copies in the reserve one is enough, as the same cards are exposed after
    either. A parked copy goes before one in the talon: a line that plays the talon's first can play
    the parked one instead, and at that moment put the talon's into its cell.
    """
    code, count = setup.wanted[state.direction, target, height_of(state.heights, target)], 0
    copies = state.reserve & setup.reserve_copies[code]
    if copies and copies & exposed(state.reserve):
        steps[count] = pack(RESERVE + highest_bit(copies), target, 0)
        count += 1
    if state.parked[code]:
        steps[count] = pack(CELL + code, target, 0)
        count += 1
        if setup.pruned:
            return count
    for copy in range(MAX_DECKS):
        place = setup.talon_copies[code, copy]
        if in_talon(state, place):
            count += list_lifts(state, setup, place, target, steps[count:])
            draw_time = next_draw_time(state, setup, place)
            if draw_time not in (PLAYABLE, NEVER) and draw_time <= horizon:
                steps[count] = pack(TALON + place, target, 0)
                count += 1
    return count


@kernel
def _list_take_backs(state: State, setup: Setup, source: int, steps: Array[int], count: int) -> int:
    code = setup.wanted[state.direction, source, height_of(state.heights, source) - 1]
    if state.free:
        steps[count] = pack(FOUNDATION + source, ANY_CELL, 0)
        count += 1
    for target in foundations_of(setup, code):
        if setup.height_for[state.direction, target, code] == height_of(state.heights, target):
            steps[count] = pack(FOUNDATION + source, target, 0)
            count += 1
    return count


@kernel
def play(state: State, context: Context, step: int, log: MoveLog) -> None:
    setup = context.setup
    source, target, lifted = unpack(step)
    state.needed = 0
    if source == DIRECTION:
        state.direction = target
    else:
        place = source - TALON
        if lifted:
            source = lift(state, setup, place, lifted, log)
        elif source < RESERVE:
            state.now = (
                last_round_start(state, place) + ROUND + next_in_talon(state, setup, place + 1)
            )
        if not (lifted and target == ANY_CELL):
            move_card(state, setup, source, target, log)
    play_safe_moves(state, context, log)
    normalise_times(state, setup)


@kernel
def play_safe_moves(state: State, context: Context, log: MoveLog) -> None:
    while context.setup.has_safe_moves and _play_safe_cards(state, context.setup, log):
        pass


@kernel
def move_card(state: State, setup: Setup, source: int, target: int, log: MoveLog) -> None:
    log_move(log, CLOCK, state.now)
    log_move(log, source, target)
    code = 0
    if source < RESERVE:
        code = setup.talon_cards[source - TALON]
        take_from_talon(state, source - TALON)
        state.now += next_in_talon(state, setup, state.now % ROUND) - state.now % ROUND
    elif source < CELL:
        state.reserve ^= 1 << (source - RESERVE)
        if count_bits(state.reserve) < FIELDS:
            free_cell(state)
    elif source < FOUNDATION:
        state.parked[source - CELL] -= 1
        free_cell(state)
    else:
        home = source - FOUNDATION
        state.heights = add_height(state.heights, home, -1)
        code = setup.wanted[state.direction, home, height_of(state.heights, home)]
    if target == ANY_CELL:
        park(state, code, state.now)
    else:
        state.heights = add_height(state.heights, target, 1)


@kernel
def _play_safe_cards(state: State, setup: Setup, log: MoveLog) -> bool:
    """Send home the cards that `safe_moves` shows to be safe, and say whether there were any."""
    before = state.heights
    for target in range(SUITS * setup.decks):
        if is_open(state, setup, target):
            code = setup.wanted[state.direction, target, height_of(state.heights, target)]
            source = _playable_source(state, setup, code)
            if source >= 0 and any_copy_will_do(state, setup, target):
                move_card(state, setup, source, target, log)
    return bool(state.heights != before)


@kernel
def _playable_source(state: State, setup: Setup, code: int) -> int:
    """Find a copy that can be played with no draw and no lift, or return -1."""
    if state.parked[code]:
        return CELL + code
    copies = state.reserve & setup.reserve_copies[code]
    if copies and copies & exposed(state.reserve):
        return RESERVE + highest_bit(copies)
    for copy in range(MAX_DECKS):
        place = setup.talon_copies[code, copy]
        if in_talon(state, place) and next_draw_time(state, setup, place) == PLAYABLE:
            return TALON + place
    return -1
