"""Estimates when each card of a state would go home, by a greedy play-out that parks no card.

The foundations take their cards as those come to hand. A card whose place in the talon is not known
comes after its mean wait. Without memory that goes for the waste too, until the last round, as the
redeal will hide its order. After the last round, the free cells serve to dig into the waste.

*Moments* count from the start of this round. Each round has as many, whatever the talon's size.
"""

from backbone.kernels.bits import count_bits, highest_bit
from backbone.kernels.jit import kernel
from backbone.solver.families.braid.model import (
    CODES,
    FIELDS,
    MAX_DECKS,
    MAX_RESERVE,
    NOWHERE,
    RANKS,
    ROUND,
    SUITS,
    Forecast,
    Setup,
    State,
    exposed,
    height_of,
    in_talon,
    waste_top,
)

MOMENTS_A_ROUND = 240
# Where a card comes from. Each place in the talon that is known counts on from the last.
PARKED, RESERVE, WASTE, STOCK, _PLACE = range(5)
_HALVING_CELLS = 8  # So many free cells are taken to halve a wait, as a player parks in them.
_NEVER = 1 << 14
_FINISHED = _NEVER + 1


@kernel
def begin(state: State, setup: Setup, forecast: Forecast, is_order_unknown: bool) -> None:
    """Set a forecast to its first moment."""
    redeals, top = setup.redeals - state.now // ROUND, waste_top(state)
    size = 0
    for word in state.talon:
        size += count_bits(word)
    for code in range(CODES):
        forecast.copies[code, PARKED] = state.parked[code]
        forecast.copies[code, WASTE] = forecast.copies[code, STOCK] = 0
    forecast.start = order = 0
    for place in range(setup.talon_size):
        forecast.moments[place] = NOWHERE
        if in_talon(state, place):
            order += 1
            if place > top and is_order_unknown:
                forecast.copies[setup.talon_cards[place], STOCK] += 1
            elif place < top and redeals and not setup.has_memory:
                forecast.copies[setup.talon_cards[place], WASTE] += 1
            else:
                forecast.moments[place] = order * MOMENTS_A_ROUND // (size + 1)
            if place == top:
                forecast.start = forecast.moments[place]
    forecast.now, forecast.end = forecast.start, (redeals + 1) * MOMENTS_A_ROUND
    forecast.reserve, forecast.exposed = state.reserve, exposed(state.reserve)
    forecast.cells, forecast.talon_left, forecast.shortfall = state.free, size, 0
    forecast.lowest_dug, forecast.dug = setup.talon_size, 0
    for foundation in range(SUITS * setup.decks):
        forecast.heights[foundation] = height_of(state.heights, foundation)
        _find_next(state, setup, forecast, foundation)


@kernel
def next_foundation(state: State, setup: Setup, forecast: Forecast) -> int:
    """Move on to the moment when a foundation can take its next card, and return that one.

    While none can, one more card of the reserve and of the waste is put within reach.
    """
    while True:
        first = 0
        for foundation in range(1, SUITS * setup.decks):
            first = foundation if forecast.due[foundation] < forecast.due[first] else first
        due = forecast.due[first]
        if due < forecast.end or due == forecast.now:
            forecast.now = due
            return first
        if forecast.shortfall > setup.talon_size + MAX_RESERVE:  # The pack lacks a card.
            return first
        if due == _NEVER:
            forecast.shortfall += 1
            _expose_one(forecast)
        else:
            forecast.now = due
        _dig(forecast)
        for foundation in range(SUITS * setup.decks):
            _find_next(state, setup, forecast, foundation)


@kernel
def take_card(state: State, setup: Setup, forecast: Forecast, foundation: int) -> int:
    """Send a foundation's next card home, and say where it came from."""
    code = setup.wanted[state.direction, foundation, forecast.heights[foundation]]
    source = forecast.sources[foundation]
    changed = 0  # A bit for each card whose copies have changed.
    forecast.heights[foundation] += 1
    if source == RESERVE:
        card = 1 << highest_bit(forecast.exposed & setup.reserve_copies[code])
        forecast.reserve ^= card
        forecast.exposed ^= card
        forecast.cells += count_bits(forecast.reserve) < FIELDS
        place = _expose_one(forecast)
        if place != NOWHERE:
            changed = 1 << setup.reserve_cards[place]
    elif source >= _PLACE:
        place = source - _PLACE
        forecast.moments[place] = NOWHERE
        forecast.dug -= place >= forecast.lowest_dug
        source = WASTE if place < state.now % ROUND else STOCK
    else:
        forecast.copies[code, source] -= 1
    forecast.cells += source == PARKED
    forecast.talon_left -= source > RESERVE
    changed = -1 if _dig(forecast) else changed | 1 << code
    for each in range(SUITS * setup.decks):
        if each == foundation or changed >> forecast.wanted[each] & 1:
            _find_next(state, setup, forecast, each)
    return source


@kernel
def _find_next(state: State, setup: Setup, forecast: Forecast, foundation: int) -> None:
    """Note which copy of a foundation's next card comes first, and when."""
    due, source = _FINISHED, PARKED
    if forecast.heights[foundation] < RANKS:
        code = setup.wanted[state.direction, foundation, forecast.heights[foundation]]
        forecast.wanted[foundation] = code
        if forecast.exposed & setup.reserve_copies[code]:
            due, source = forecast.now, RESERVE
        elif forecast.copies[code, PARKED]:
            due = forecast.now
        else:
            due, source = _first_in_talon(setup, forecast, code)
    forecast.due[foundation], forecast.sources[foundation] = due, source


@kernel
def _first_in_talon(setup: Setup, forecast: Forecast, code: int) -> tuple[int, int]:
    """Return when a card can next be taken from the talon, and which copy."""
    due, source, now = _NEVER, PARKED, forecast.now
    for copy in range(MAX_DECKS):
        place = setup.talon_copies[code, copy]
        if place != NOWHERE and forecast.moments[place] != NOWHERE:
            moment = min(now + (forecast.moments[place] - now) % MOMENTS_A_ROUND, forecast.end)
            if moment < due and (now < forecast.end or place >= forecast.lowest_dug):
                due, source = moment, _PLACE + place
    for pile in range(WASTE, STOCK + 1):
        copies = forecast.copies[code, pile]
        if copies > 0:
            first, last = (
                (0, forecast.start) if pile == WASTE else (forecast.start, MOMENTS_A_ROUND)
            )
            wait = _mean_wait(now % MOMENTS_A_ROUND, first, last, copies)
            wait = wait * _HALVING_CELLS // (_HALVING_CELLS + forecast.cells) + 1
            moment = min(now + wait, forecast.end)
            if moment < due:
                due, source = moment, pile
    return due, source


@kernel
def _mean_wait(now: int, first: int, last: int, copies: int) -> int:
    """Give the wait for the next of some copies that lie anywhere between two moments."""
    if not first < now < last:
        return (first - now) % MOMENTS_A_ROUND + (last - first) // (copies + 1) + 1
    passed = whole = 1
    for _ in range(copies):
        passed, whole = passed * (now - first), whole * (last - first)
    soon = (last - now) // (copies + 1)
    late = MOMENTS_A_ROUND - now + first + (now - first) // (copies + 1)
    return soon + (late - soon) * passed // whole + 1


@kernel
def _expose_one(forecast: Forecast) -> int:
    """Put the next card of the reserve within reach. Return its place, or NOWHERE."""
    buried = forecast.reserve ^ forecast.exposed
    if not buried:
        return NOWHERE
    forecast.exposed |= 1 << highest_bit(buried)
    return highest_bit(buried)


@kernel
def _dig(forecast: Forecast) -> bool:
    """After the last round, reach as far into the waste as cells allow. Say if that is further."""
    before = forecast.dug
    if forecast.now == forecast.end:
        while forecast.lowest_dug and forecast.dug <= forecast.cells + forecast.shortfall:
            forecast.lowest_dug -= 1
            forecast.dug += forecast.moments[forecast.lowest_dug] != NOWHERE
    return forecast.dug > before
