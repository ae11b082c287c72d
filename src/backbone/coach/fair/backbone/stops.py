"""Lists where the cards in view can be played to before the next draw, and values each stop."""

import numpy as np

from backbone.solver.backbone.model import Context, State
from backbone.solver.backbone.rating import cards_waiting, promise
from backbone.solver.backbone.steps import identify, list_steps, play
from backbone.solver.backbone.supplies import TURN, can_turn
from backbone.solver.family import MAX_STEPS, Trail
from backbone.solver.jit import kernel
from backbone.solver.records import Array, Int32, Record, shaped
from backbone.solver.rows.suit import high_of, low_of

MAX_STOPS = 512
HOPELESS = -1000.0
_LAST_STOPS = 200
_NEAR_MISS_CARDS = 12  # A loss is worth e times less for each so many cards left waiting.
_STEP_COST = 0.005  # Of two stops that are as good, the nearer is chosen.


class Stop(Record):
    key: np.uint64
    parent: int
    step: Int32
    depth: int
    promise: float
    priority: float  # HOPELESS once its steps have been taken.
    least_disorder: int  # On the way here.
    is_progress: bool


class Stops(Record):
    count: int
    stops: Array[Stop] = shaped(MAX_STOPS)
    states: Array[State] = shaped(MAX_STOPS)
    steps: Array[Int32] = shaped(MAX_STEPS)


@kernel
def find_stops(found: Stops, start: State, context: Context, trail: Trail, limit: int) -> int:
    """Find up to `limit` stops, from the most promising onwards, and return the best.

    Stop 0 is the start. Any other is chosen only if its last step made progress, so that the
    player never shuffles cards to no visible end.
    """
    stops, states = found.stops, found.states
    states[0] = start
    found.count = 0
    _add_stop(found, context, 0, 0)
    best = parent = 0
    while stops[parent].priority > HOPELESS and cards_waiting(states[best]) + states[best].rows:
        stops[parent].priority = HOPELESS
        for index in range(list_steps(states[parent], context, found.steps)):
            step, stop = found.steps[index], found.count
            if stop == limit:
                return best
            if step != TURN:
                states[stop] = states[parent]
                play(states[stop], context, step, trail)
                is_new = _add_stop(found, context, parent, step)
                if is_new and stops[stop].is_progress and _is_better(found, context, stop, best):
                    best = stop
        for stop in range(found.count):
            if stops[stop].priority > stops[parent].priority:
                parent = stop
    return best


@kernel
def finish(state: State, context: Context, found: Stops, trail: Trail) -> float:
    """Play on after the last draw, and return the reward."""
    best = find_stops(found, state, context, trail, _LAST_STOPS)
    while best:
        best = find_stops(found, found.states[best], context, trail, _LAST_STOPS)
    left = cards_waiting(found.states[0])
    return float(_exp(-left / _NEAR_MISS_CARDS) / 2) if left else 1.0


@kernel
def chance(log_odds: float) -> float:
    return 1 / (1 + _exp(-log_odds))


@kernel
def _exp(power: float) -> float:
    """Come close to e to a power by squaring, which rounds alike on every machine."""
    result = 1 + max(power, -64.0) / 1024
    for _ in range(10):
        result *= result
    return result


@kernel
def _is_better(found: Stops, context: Context, stop: int, other: int) -> bool:
    first, second = found.stops[stop], found.stops[other]
    if can_turn(found.states[0], context):
        return bool(first.promise > second.promise)
    return bool(first.least_disorder < second.least_disorder)


@kernel
def _disorder(state: State) -> int:
    """Rank a state by its cards waiting, then its rows in use, then its cards not yet home."""
    away = 104
    for suit in range(4):
        away -= low_of(state.suits[suit]) + high_of(state.suits[suit])
    return int(cards_waiting(state) << 16 | state.rows << 8 | away)


@kernel
def _add_stop(found: Stops, context: Context, parent: int, step: int) -> bool:
    """Keep the state after the last stop as one more, unless it is known already."""
    stops, state = found.stops, found.states[found.count]
    key = identify(state, context)[0]
    for earlier in range(found.count):
        if stops[earlier].key == key:
            return False
    stop, disorder = stops[found.count], _disorder(state)
    stop.key, stop.parent, stop.step = key, parent, step
    stop.depth = stops[parent].depth + 1 if found.count else 0
    stop.is_progress = not found.count or disorder < stops[parent].least_disorder
    stop.least_disorder = disorder if stop.is_progress else stops[parent].least_disorder
    stop.promise = promise(state, context) - _STEP_COST * stop.depth
    stop.priority = stop.promise
    found.count += 1
    return True
