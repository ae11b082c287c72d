"""Deferred parking: a card is parked only once it is wanted, as if that had been done in time.

To *lift* a talon card is to move it, and the cards that lay on it, into cells at the last time that
exactly those lay on it. That time may be past, if enough cells have stood empty ever since.

This loses no win. Take a winning line, and copy its moves to and from foundations in order. Call
the stretch before each of them a gap. By induction, our clock is never ahead of the line's, we have
taken from the talon only cards that the line has, and in each gap we hold only cards that the line
holds at the end of that gap, so that the cells suffice. Only a card x in our talon needs a choice:

- The line took x in a later round than we last drew it, if we have. Then we draw on to x, and get
  there no later than the line did.
- Otherwise, find the first card over x in our talon that the line had not taken before x, counting
  none if the line took x in an earlier round. We lift x just before that card was drawn, or now if
  it hasn't been. The line had taken all the lifted cards by then, or else by the end of this gap,
  and has played none of them. So it holds them in each gap in which we do, as such a gap ends after
  the lift on our clock, and no sooner on the line's.

A lift spoils no move already made, as it only uncovers cards. Which cell holds a card never
matters: helpers and bare fields take the same cards from the waste and give to the same piles.
"""

from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array
from backbone.solver.families.braid.codes import ANY_CELL, CELL, CLOCK, TALON, pack
from backbone.solver.families.braid.model import (
    ROUND,
    WORD,
    Setup,
    State,
    in_talon,
    last_round_start,
    next_in_talon,
)
from backbone.solver.search.contract import MoveLog, log_move


@kernel
def list_lifts(state: State, setup: Setup, place: int, target: int, steps: Array[int]) -> int:
    """List the ways to get at one talon card without a draw. To park it, only past ones count.

    Pruning: a deeper lift, which is later, is listed only if it leaves more cells spare. If not, it
    takes every cell that was empty between the two times and is left by the shallower one. Those
    cells can still lift the extra cards afterwards, which gives the same state.
    """
    count, most_spare = 0, -1
    round_start = last_round_start(state, place)
    cover = place
    for lifted in range(1, state.free + 2):
        cover = next_in_talon(state, setup, cover + 1)
        is_now = round_start + cover == state.now
        spare = _free_at(state, round_start + cover) - lifted + is_now
        if spare > most_spare and not (is_now and target == ANY_CELL):
            most_spare = spare
            steps[count] = pack(TALON + place, target, lifted)
            count += 1
        if is_now or cover == setup.talon_size:
            break
    return count


@kernel
def lift(state: State, setup: Setup, place: int, lifted: int, log: MoveLog) -> int:
    """Lift a card, and return the source that it then is. If that is now, it needs no cell."""
    cover = place
    for _ in range(lifted):
        cover = next_in_talon(state, setup, cover + 1)
    time = last_round_start(state, place) + cover
    stays = time == state.now
    log_move(log, CLOCK, time)
    for above in range(cover - 1, place - 1 + stays, -1):
        if in_talon(state, above):
            take_from_talon(state, above)
            park(state, setup.talon_cards[above], time)
            log_move(log, TALON + above, ANY_CELL)
    return TALON + place if stays else CELL + setup.talon_cards[place]


@kernel
def could_have_lifted(state: State) -> bool:
    """Say whether any cell was empty before the last draw."""
    return state.free > 0 and state.free_since[0] < state.now


@kernel
def take_from_talon(state: State, place: int) -> None:
    state.talon[place // WORD] ^= 1 << (place % WORD)


@kernel
def park(state: State, code: int, time: int) -> None:
    """Use the latest cell that was empty in time: an older one can do all that it can."""
    for cell in range(_free_at(state, time), state.free):
        state.free_since[cell - 1] = state.free_since[cell]
    state.free -= 1
    state.parked[code] += 1


@kernel
def free_cell(state: State) -> None:
    state.free_since[state.free] = state.now
    state.free += 1


@kernel
def _free_at(state: State, time: int) -> int:
    """Count the cells that have stood empty since this time."""
    count = 0
    while count < state.free and state.free_since[count] <= time:
        count += 1
    return count


@kernel
def normalise_times(state: State, setup: Setup) -> None:
    """Give equal values to times that no lift can tell apart.

    A lift happens just before a card that is left was drawn, and never over a round ago.
    """
    state.now += next_in_talon(state, setup, state.now % ROUND) - state.now % ROUND
    for cell in range(state.free):
        time = max(state.free_since[cell], state.now - ROUND)
        state.free_since[cell] = time - time % ROUND + next_in_talon(state, setup, time % ROUND)
