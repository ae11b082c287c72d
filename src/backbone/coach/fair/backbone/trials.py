"""Chooses among the best stops by playing each on for a few draws, over orders of the stock."""

import numpy as np

from backbone.coach.fair.backbone.outlook import (
    MAX_STOPS,
    OUTLOOK,
    chance,
    finish,
    survey,
)
from backbone.solver.backbone.model import MAX_TALON
from backbone.solver.backbone.steps import TURN, can_turn, play
from backbone.solver.family import Record, Trail
from backbone.solver.jit import entry, kernel
from backbone.solver.keys import spread

_RIVALS = 5
_DOUBT = 0.5  # How far, in log-odds, a rival may be behind the best stop.
_SURE = 4.0  # Log-odds above which no trial is worth its time.
_DRAWS = 4
_STOPS, _TRIAL_STOPS = 160, 16

MIND = np.dtype(
    [
        ("outlook", OUTLOOK),
        ("trial", OUTLOOK),
        ("stock", np.int64, MAX_TALON),
        ("rivals", np.int64, _RIVALS),
        ("totals", np.float64, _RIVALS),
        ("way", np.int64, MAX_STOPS),
        ("trail", Trail.DTYPE),
    ]
)


@entry
def decide(mind: Record, root: Record, context: Record, trials: int, seed: int) -> None:
    """Note on the trail the moves to make before the next draw. `trials` shuffle the stock."""
    limit = _STOPS if can_turn(root, context) else MAX_STOPS
    best = survey(mind.outlook, root, context, mind.trail, limit)
    is_open = trials > 0 and mind.outlook.stops[best].promise < _SURE
    rivals = _list_rivals(mind, best) if is_open else 1
    if rivals > 1:
        for number in range(trials):
            _shuffle_stock(mind, context, root.cursor, number, seed + number * MAX_TALON)
            for rival in range(rivals):
                mind.totals[rival] += _try_out(mind, context, mind.rivals[rival])
        leader = 0
        for rival in range(1, rivals):
            if mind.totals[rival] > mind.totals[leader]:
                leader = rival
        best = mind.rivals[leader]
    _note_way(mind, root, context, best)


@kernel
def _list_rivals(mind: Record, best: int) -> int:
    """List the best stop and those close behind it, best first, and return their number."""
    stops = mind.outlook.stops
    ceiling = stops[best].promise
    mind.rivals[0] = best
    for count in range(1, _RIVALS):
        rival, floor = -1, stops[best].promise - _DOUBT
        for stop in range(mind.outlook.count):
            if stops[stop].is_progress and floor < stops[stop].promise < ceiling:
                rival, floor = stop, stops[stop].promise
        if rival < 0:
            return count
        mind.rivals[count], ceiling = rival, floor
    return _RIVALS


@kernel
def _shuffle_stock(mind: Record, context: Record, cursor: int, number: int, seed: int) -> None:
    """Shuffle, but give each card its turn on top, since the next card matters most."""
    talon, size = context.talon, context.talon_size - cursor
    if number == 0:
        for place in range(size):
            mind.stock[place] = talon[cursor + place]
    for place in range(size):
        talon[cursor + place] = mind.stock[(place + number) % size]
    for place in range(2, size):
        here, there = cursor + place, cursor + 1 + spread(seed + place) % place
        talon[here], talon[there] = talon[there], talon[here]
    context.stock_pass[0] = -1


@kernel
def _try_out(mind: Record, context: Record, stop: int) -> float:
    """Play on from a stop by the network alone, and return the chance at the end."""
    state, promise = mind.outlook.states[stop], 0.0
    for _ in range(_DRAWS):
        mind.trial.states[0] = state
        state = mind.trial.states[0]
        play(state, context, TURN, mind.trail)
        if not can_turn(state, context):
            return finish(state, context, mind.trial, mind.trail)
        best = survey(mind.trial, state, context, mind.trail, _TRIAL_STOPS)
        state, promise = mind.trial.states[best], mind.trial.stops[best].promise
        if not can_turn(state, context):
            return finish(state, context, mind.trial, mind.trail)
    return chance(promise)


@kernel
def _note_way(mind: Record, root: Record, context: Record, stop: int) -> None:
    stops = mind.outlook.stops
    length = stops[stop].depth
    for index in range(length - 1, -1, -1):
        mind.way[index] = stops[stop].step
        stop = stops[stop].parent
    mind.trail.length = 0
    mind.trail.is_kept = True
    for index in range(length):
        play(root, context, mind.way[index], mind.trail)
