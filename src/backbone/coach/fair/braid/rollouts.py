"""Looks ahead by playing the habits to the end, over many orders of the unseen cards."""

from typing import NamedTuple

import numpy as np

from backbone.coach.fair.braid.habits import CERTAIN, list_choices
from backbone.coach.fair.braid.table import KIND, RESIGN, act, shuffle_stock
from backbone.solver.braid.model import CODES, SUITS, Context, exposed, height_of
from backbone.solver.braid.relaxation import is_blocked
from backbone.solver.family import Array, Record
from backbone.solver.jit import entry, kernel

REAL, TRIAL = 0, 1


class Mind(NamedTuple):
    """All that the kernels work in. `tables` and `choices` have a REAL and a TRIAL record."""

    context: Context
    habits: Array
    """For rounds before the last, and for the last."""
    tables: Array
    choices: Array


@entry
def begin(mind: Mind, direction: int) -> bool:
    """Settle the real table's direction, and say whether its braid is blocked."""
    table = mind.tables[REAL]
    table.direction, table.exposed = direction, exposed(table.plait)
    table.is_lost = is_blocked(table, mind.context, mind.choices[REAL])
    return bool(table.is_lost)


@kernel
def _choose(mind: Mind, which: int) -> Record:
    table, choices = mind.tables[which], mind.choices[which]
    list_choices(table, mind.context, mind.habits[np.int64(table.redeals == 0)], choices)
    return choices


@kernel
def _roll_out(mind: Mind, first: int, seed: int) -> float:
    """Score one game from the real table, from 0 to about 1, after its `first` choice if any."""
    mind.tables[TRIAL] = mind.tables[REAL]
    table, layout = mind.tables[TRIAL], mind.context.layout
    shuffle_stock(table, seed)
    if first >= 0:
        act(table, layout, mind.choices[REAL].actions[first], mind.choices[REAL].codes[first])
    choices = _choose(mind, TRIAL)
    while choices.count:
        act(table, layout, choices.actions[choices.best], choices.codes[choices.best])
        choices = _choose(mind, TRIAL)
    home = 0
    for foundation in range(SUITS * layout.decks):
        home += height_of(table.heights, foundation)
    return home / (CODES * layout.decks)  # type: ignore[no-any-return]


@entry
def prospects(mind: Mind, rollouts: int, seed: int) -> float:
    """Return the mean score of the habits from the real table."""
    total = 0.0
    for number in range(rollouts):
        total += _roll_out(mind, -1, seed + number * CODES * SUITS)
    return total / rollouts


@entry
def decide(mind: Mind, rollouts: int, seed: int, doubt: float, sure: float) -> tuple[int, int]:
    """Take an action on the real table, and return it with the card that it moves."""
    choices = _choose(mind, REAL)
    if not choices.count:
        return RESIGN * KIND, 0
    habit = best = choices.best
    if rollouts and choices.values[habit] < CERTAIN:
        most = 0.0
        for other in range(choices.count):
            if other != habit and choices.values[habit] - choices.values[other] < doubt:
                total = squares = 0.0
                for number in range(rollouts):
                    s = seed + number * CODES * SUITS
                    gain = _roll_out(mind, other, s) - _roll_out(mind, habit, s)
                    total += gain
                    squares += gain * gain
                lead = total - sure * np.sqrt(squares)
                if lead > most:
                    best, most = other, lead
    action, code = choices.actions[best], choices.codes[best]
    act(mind.tables[REAL], mind.context.layout, action, code)
    return action, code
