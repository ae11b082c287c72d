"""The steps of the search. Each moves one card to or from a foundation.

Draws and parks are never steps of their own. A talon card is reached by drawing on to it, or by
*lifting* it, with some cards that lay on it, into cells at the last time that exactly those did.
That time may be past, if enough cells have stood empty ever since.

This loses no win. Take any winning line, and make its foundation moves in the same order, each as
early as it can be, lifting each talon card as late as it can be. The clock is then never ahead of
the line's, and between any two of those moves we hold only cards that the line holds too.
"""

from backbone.solver.bits import count_bits, highest_bit
from backbone.solver.braid.model import (
    CODES,
    DOWN,
    FIELDS,
    MAX_DECKS,
    MAX_FOUNDATIONS,
    MAX_PLAIT,
    PASS,
    RANKS,
    SUITS,
    UNDECIDED,
    UP,
    WORD,
    Context,
    exposed,
    follows_equal,
    foundations_of,
    height_of,
    in_talon,
    last_lap,
    next_in_talon,
    raised,
)
from backbone.solver.braid.urgency import (
    AT_HAND,
    NEVER,
    any_copy_will_do,
    due_time,
    next_showing,
)
from backbone.solver.family import Array, Record, note
from backbone.solver.jit import kernel

# A source is one of these plus a talon place, plait place, card code or foundation.
TALON = 0
PLAIT = TALON + PASS
CELL = PLAIT + MAX_PLAIT
FOUNDATION = CELL + CODES
DIRECTION = FOUNDATION + MAX_FOUNDATIONS
# A note is a source and a target, or CLOCK and the time of the notes that follow.
CLOCK = -1
# A target is a foundation, or this.
ANY_CELL = MAX_FOUNDATIONS
_RADIX = 16


@kernel
def _step(source: int, target: int, lifted: int) -> int:
    return (source * _RADIX + target) * _RADIX + lifted


@kernel
def list_steps(state: Record, context: Context, steps: Array) -> int:
    layout = context.layout
    if state.direction == UNDECIDED:
        # Every win builds one way or the other, so nothing is lost by choosing first.
        steps[0], steps[1] = _step(DIRECTION, UP, 0), _step(DIRECTION, DOWN, 0)
        return 2
    horizon = NEVER
    for target in range(SUITS * layout.decks if layout.urgent else 0):
        if _is_open(state, layout, target):
            horizon = min(horizon, due_time(state, layout, target))
            if horizon == AT_HAND:  # Whichever copy goes there can go before any other move.
                return _list_plays(state, layout, target, horizon, steps)
    count = 0
    for target in range(SUITS * layout.decks):
        if layout.take_back and height_of(state.heights, target) > 0:
            count = _list_take_backs(state, layout, target, steps, count)
        if _is_open(state, layout, target):
            count += _list_plays(state, layout, target, horizon, steps[count:])
    return count


@kernel
def _is_open(state: Record, layout: Record, target: int) -> bool:
    is_full = height_of(state.heights, target) == RANKS
    return not (is_full or follows_equal(layout, state.heights, target))


@kernel
def _list_plays(state: Record, layout: Record, target: int, horizon: int, steps: Array) -> int:
    """List the ways to bring a foundation its next card, drawing no further than the horizon."""
    code, count = layout.wanted[state.direction, target, height_of(state.heights, target)], 0
    # Whichever exposed copy goes, the same cards are exposed after it.
    copies = state.plait & layout.plait_copies[code]
    if copies and copies & exposed(state.plait):
        steps[count] = _step(PLAIT + highest_bit(copies), target, 0)
        count += 1
    if state.held[code]:
        steps[count] = _step(CELL + code, target, 0)
        count += 1
        # A parked copy goes before one in the talon, which could then take over its cell.
        if layout.pruned:
            return count
    for copy in range(MAX_DECKS):
        place = layout.talon_copies[code, copy]
        if in_talon(state, place):
            count += _list_lifts(state, layout, place, target, steps[count:])
            showing = next_showing(state, layout, place)
            if showing not in (AT_HAND, NEVER) and showing <= horizon:
                steps[count] = _step(TALON + place, target, 0)
                count += 1
    return count


@kernel
def _list_take_backs(state: Record, layout: Record, source: int, steps: Array, count: int) -> int:
    code = layout.wanted[state.direction, source, height_of(state.heights, source) - 1]
    if state.free:
        steps[count] = _step(FOUNDATION + source, ANY_CELL, 0)
        count += 1
    for target in foundations_of(layout, code):
        if layout.height_for[state.direction, target, code] == height_of(state.heights, target):
            steps[count] = _step(FOUNDATION + source, target, 0)
            count += 1
    return count


@kernel
def _list_lifts(state: Record, layout: Record, place: int, target: int, steps: Array) -> int:
    """List the ways to get at one talon card without a draw."""
    count, most_spare = 0, -1
    lap = last_lap(state, place)
    cover = place
    for lifted in range(1, state.free + 2):
        cover = next_in_talon(state, layout, cover + 1)
        is_now = lap + cover == state.now
        spare = _free_at(state, lap + cover) - lifted + is_now
        # A later, deeper lift that leaves no more cells spare takes the same old cells as the
        # earlier one, which can still lift the extra cards afterwards.
        if spare > most_spare:
            most_spare = spare
            steps[count] = _step(TALON + place, target, lifted)
            count += 1
        if is_now or cover == layout.talon_size:
            break
    return count


@kernel
def _free_at(state: Record, time: int) -> int:
    """Count the cells that have stood empty since this time."""
    count = 0
    while count < state.free and state.free_since[count] <= time:
        count += 1
    return count


@kernel
def play(state: Record, context: Context, step: int, trail: Record) -> None:
    layout = context.layout
    source, target, lifted = step // _RADIX**2, step // _RADIX % _RADIX, step % _RADIX
    if source == DIRECTION:
        state.direction = target
    else:
        if source < PLAIT:
            source = _reach(state, layout, source - TALON, lifted, trail)
        _move(state, layout, source, target, trail)
    while layout.urgent and _play_safe_cards(state, layout, trail):
        pass
    _round_times(state, layout)


@kernel
def _reach(state: Record, layout: Record, place: int, lifted: int, trail: Record) -> int:
    """Make a talon card playable, and return the source that it then is."""
    lap = last_lap(state, place)
    if lifted == 0:
        state.now = lap + PASS + next_in_talon(state, layout, place + 1)
        return TALON + place
    cover = place
    for _ in range(lifted):
        cover = next_in_talon(state, layout, cover + 1)
    time = lap + cover
    stays = time == state.now
    note(trail, CLOCK, time)
    for above in range(cover - 1, place - 1 + stays, -1):
        if in_talon(state, above):
            _take_from_talon(state, above)
            _park(state, layout.talon_cards[above], time)
            note(trail, TALON + above, ANY_CELL)
    return TALON + place if stays else CELL + layout.talon_cards[place]


@kernel
def _move(state: Record, layout: Record, source: int, target: int, trail: Record) -> None:
    note(trail, CLOCK, state.now)
    note(trail, source, target)
    if source < PLAIT:
        _take_from_talon(state, source - TALON)
        state.now += next_in_talon(state, layout, state.now % PASS) - state.now % PASS
    elif source < CELL:
        state.plait ^= 1 << (source - PLAIT)
        if count_bits(state.plait) < FIELDS:
            _free_cell(state)
    elif source < FOUNDATION:
        state.held[source - CELL] -= 1
        _free_cell(state)
    else:
        home = source - FOUNDATION
        state.heights = raised(state.heights, home, -1)
        if target == ANY_CELL:
            code = layout.wanted[state.direction, home, height_of(state.heights, home)]
            _park(state, code, state.now)
            return
    state.heights = raised(state.heights, target, 1)


@kernel
def _take_from_talon(state: Record, place: int) -> None:
    state.talon[place // WORD] ^= 1 << (place % WORD)


@kernel
def _park(state: Record, code: int, time: int) -> None:
    """Use the latest cell that was empty in time: an older one can do all that it can."""
    for cell in range(_free_at(state, time), state.free):
        state.free_since[cell - 1] = state.free_since[cell]
    state.free -= 1
    state.held[code] += 1


@kernel
def _free_cell(state: Record) -> None:
    state.free_since[state.free] = state.now
    state.free += 1


@kernel
def _play_safe_cards(state: Record, layout: Record, trail: Record) -> bool:
    """Send home the cards that `urgency` shows to be safe, and say whether there were any."""
    before = state.heights
    for target in range(SUITS * layout.decks):
        if _is_open(state, layout, target):
            code = layout.wanted[state.direction, target, height_of(state.heights, target)]
            source = _source_at_hand(state, layout, code)
            if source >= 0 and any_copy_will_do(state, layout, target):
                _move(state, layout, source, target, trail)
    return bool(state.heights != before)


@kernel
def _source_at_hand(state: Record, layout: Record, code: int) -> int:
    """Find a copy that can be played with no draw and no lift, or return -1."""
    if state.held[code]:
        return CELL + code
    copies = state.plait & layout.plait_copies[code]
    if copies and copies & exposed(state.plait):
        return PLAIT + highest_bit(copies)
    for copy in range(MAX_DECKS):
        place: int = layout.talon_copies[code, copy]
        if in_talon(state, place) and next_showing(state, layout, place) == AT_HAND:
            return TALON + place
    return -1


@kernel
def _round_times(state: Record, layout: Record) -> None:
    """Give equal values to times that no lift can tell apart.

    A lift happens just before a card that is left was drawn, and never over a round ago.
    """
    state.now += next_in_talon(state, layout, state.now % PASS) - state.now % PASS
    for cell in range(state.free):
        time = max(state.free_since[cell], state.now - PASS)
        state.free_since[cell] = time - time % PASS + next_in_talon(state, layout, time % PASS)
