"""Lists where the cards in view can be played to before the next draw, and values each place."""

import numpy as np

from backbone.solver.backbone.model import STATE
from backbone.solver.backbone.rating import cards_waiting, promise
from backbone.solver.backbone.steps import TURN, can_turn, identify, list_steps, play
from backbone.solver.backbone.suit import high_of, low_of
from backbone.solver.family import MAX_STEPS, Record
from backbone.solver.jit import kernel

MAX_STOPS = 512
HOPELESS = -1000.0
_LAST_STOPS = 200
_NEAR_MISS_CARDS = 12  # A loss is worth e times less for each so many cards left waiting.
_STEP_COST = 0.005  # Of two stops that are as good, the nearer is chosen.

STOP = np.dtype(
    [
        ("key", np.uint64),
        ("parent", np.int64),
        ("step", np.int64),
        ("depth", np.int64),
        ("promise", np.float64),
        ("priority", np.float64),  # HOPELESS once its steps have been taken.
        ("least_disorder", np.int64),  # On the way here.
        ("is_progress", np.int64),
    ]
)
OUTLOOK = np.dtype(
    [
        ("count", np.int64),
        ("stops", STOP, MAX_STOPS),
        ("states", STATE, MAX_STOPS),
        ("steps", np.int32, MAX_STEPS),
    ]
)


@kernel
def survey(outlook: Record, start: Record, context: Record, trail: Record, limit: int) -> int:
    """Find up to `limit` stops, from the most promising onwards, and return the best.

    Stop 0 is the start. Any other is chosen only if its last step made progress, so that the
    player never shuffles cards to no visible end.
    """
    stops, states = outlook.stops, outlook.states
    states[0] = start
    outlook.count = 0
    _add_stop(outlook, context, 0, 0)
    best = parent = 0
    while stops[parent].priority > HOPELESS and cards_waiting(states[best]) + states[best].rows:
        stops[parent].priority = HOPELESS
        for index in range(list_steps(states[parent], context, outlook.steps)):
            step, stop = outlook.steps[index], outlook.count
            if stop == limit:
                return best
            if step != TURN:
                states[stop] = states[parent]
                play(states[stop], context, step, trail)
                is_new = _add_stop(outlook, context, parent, step)
                if is_new and stops[stop].is_progress and _is_better(outlook, context, stop, best):
                    best = stop
        for stop in range(outlook.count):
            if stops[stop].priority > stops[parent].priority:
                parent = stop
    return best


@kernel
def finish(state: Record, context: Record, outlook: Record, trail: Record) -> float:
    """Play on after the last draw, and return the reward."""
    best = survey(outlook, state, context, trail, _LAST_STOPS)
    while best:
        best = survey(outlook, outlook.states[best], context, trail, _LAST_STOPS)
    left = cards_waiting(outlook.states[0])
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
def _is_better(outlook: Record, context: Record, stop: int, other: int) -> bool:
    first, second = outlook.stops[stop], outlook.stops[other]
    if can_turn(outlook.states[0], context):
        return bool(first.promise > second.promise)
    return bool(first.least_disorder < second.least_disorder)


@kernel
def _disorder(state: Record) -> int:
    """Rank a state by its cards waiting, then its rows in use, then its cards not yet home."""
    away = 104
    for suit in range(4):
        away -= low_of(state.layouts[suit]) + high_of(state.layouts[suit])
    return int(cards_waiting(state) << 16 | state.rows << 8 | away)


@kernel
def _add_stop(outlook: Record, context: Record, parent: int, step: int) -> bool:
    """Keep the state after the last stop as one more, unless it is known already."""
    stops, state = outlook.stops, outlook.states[outlook.count]
    key = identify(state, context)[0]
    for earlier in range(outlook.count):
        if stops[earlier].key == key:
            return False
    stop, disorder = stops[outlook.count], _disorder(state)
    stop.key, stop.parent, stop.step = key, parent, step
    stop.depth = stops[parent].depth + 1 if outlook.count else 0
    stop.is_progress = not outlook.count or disorder < stops[parent].least_disorder
    stop.least_disorder = disorder if stop.is_progress else stops[parent].least_disorder
    stop.promise = promise(state, context) - _STEP_COST * stop.depth
    stop.priority = stop.promise
    outlook.count += 1
    return True
