"""Chooses among the best stops by playing each on for a few draws, over orders of the stock."""

from backbone.coach.fair.backbone.stops import (
    MAX_STOPS,
    Stops,
    chance,
    find_stops,
    finish,
)
from backbone.solver.backbone.model import Context, State
from backbone.solver.backbone.places import MAX_TALON
from backbone.solver.backbone.steps import play
from backbone.solver.backbone.supplies import TURN, can_turn
from backbone.solver.family import Trail
from backbone.solver.jit import entry, kernel
from backbone.solver.keys import spread
from backbone.solver.records import Array, Record, shaped

_RIVALS = 5
_DOUBT = 0.5  # How far, in log-odds, a rival may be behind the best stop.
_SURE = 4.0  # Log-odds above which no trial is worth its time.
_DRAWS = 4
_STOPS, _TRIAL_STOPS = 160, 16


class Choice(Record):
    """All that one decision works in."""

    found: Stops
    trial: Stops
    stock: Array[int] = shaped(MAX_TALON)
    rivals: Array[int] = shaped(_RIVALS)
    totals: Array[float] = shaped(_RIVALS)
    way: Array[int] = shaped(MAX_STOPS)
    trail: Trail


@entry
def decide(choice: Choice, root: State, context: Context, trials: int, seed: int) -> None:
    """Note on the trail the moves to make before the next draw. `trials` shuffle the stock."""
    limit = _STOPS if can_turn(root, context) else MAX_STOPS
    best = find_stops(choice.found, root, context, choice.trail, limit)
    is_open = trials > 0 and choice.found.stops[best].promise < _SURE
    rivals = _list_rivals(choice, best) if is_open else 1
    if rivals > 1:
        for number in range(trials):
            _shuffle_stock(choice, context, root.cursor, number, seed + number * MAX_TALON)
            for rival in range(rivals):
                choice.totals[rival] += _try_out(choice, context, choice.rivals[rival])
        leader = 0
        for rival in range(1, rivals):
            if choice.totals[rival] > choice.totals[leader]:
                leader = rival
        best = choice.rivals[leader]
    _note_way(choice, root, context, best)


@kernel
def _list_rivals(choice: Choice, best: int) -> int:
    """List the best stop and those close behind it, best first, and return their number."""
    stops = choice.found.stops
    ceiling = stops[best].promise
    choice.rivals[0] = best
    for count in range(1, _RIVALS):
        rival, floor = -1, stops[best].promise - _DOUBT
        for stop in range(choice.found.count):
            if stops[stop].is_progress and floor < stops[stop].promise < ceiling:
                rival, floor = stop, stops[stop].promise
        if rival < 0:
            return count
        choice.rivals[count], ceiling = rival, floor
    return _RIVALS


@kernel
def _shuffle_stock(choice: Choice, context: Context, cursor: int, number: int, seed: int) -> None:
    """Shuffle, but give each card its turn on top, since the next card matters most."""
    talon, size = context.talon, context.talon_size - cursor
    if number == 0:
        for place in range(size):
            choice.stock[place] = talon[cursor + place]
    for place in range(size):
        talon[cursor + place] = choice.stock[(place + number) % size]
    for place in range(2, size):
        here, there = cursor + place, cursor + 1 + spread(seed + place) % place
        talon[here], talon[there] = talon[there], talon[here]
    context.tabulated_pass.early = -1  # No pass is like this, so the stock is tabulated anew.


@kernel
def _try_out(choice: Choice, context: Context, stop: int) -> float:
    """Play on from a stop by the network alone, and return the chance at the end."""
    state, promise = choice.found.states[stop], 0.0
    for _ in range(_DRAWS):
        choice.trial.states[0] = state
        state = choice.trial.states[0]
        play(state, context, TURN, choice.trail)
        if not can_turn(state, context):
            return finish(state, context, choice.trial, choice.trail)
        best = find_stops(choice.trial, state, context, choice.trail, _TRIAL_STOPS)
        state, promise = choice.trial.states[best], choice.trial.stops[best].promise
        if not can_turn(state, context):
            return finish(state, context, choice.trial, choice.trail)
    return chance(promise)


@kernel
def _note_way(choice: Choice, root: State, context: Context, stop: int) -> None:
    stops = choice.found.stops
    length = stops[stop].depth
    for index in range(length - 1, -1, -1):
        choice.way[index] = stops[stop].step
        stop = stops[stop].parent
    choice.trail.length = 0
    choice.trail.is_kept = True
    for index in range(length):
        play(root, context, choice.way[index], choice.trail)
