"""Looks ahead by playing the habits to the end, over many orders of the unseen cards."""

from typing import NamedTuple

from backbone.coach.fair.braid.habits import Choice, Habits, choose
from backbone.coach.fair.braid.table import KIND, RESIGN, Table, act, shuffle_stock
from backbone.solver.braid.model import CODES, SUITS, Context, exposed, height_of
from backbone.solver.braid.relaxation import is_blocked
from backbone.solver.jit import entry, kernel
from backbone.solver.records import Array

REAL, TRIAL = 0, 1


class Mind(NamedTuple):
    """All that the kernels work in. `tables` has a REAL and a TRIAL record."""

    context: Context
    habits: Array[Habits]
    """For rounds before the last, and for the last."""
    tables: Array[Table]
    choice: Choice


@entry
def begin(mind: Mind, direction: int) -> bool:
    """Settle the real table's direction, and say whether its braid is blocked."""
    table = mind.tables[REAL]
    table.direction, table.exposed = direction, exposed(table.plait)
    table.is_lost = is_blocked(table, mind.context, mind.choice)
    return bool(table.is_lost)


@kernel
def _act_by_habit(mind: Mind, which: int) -> tuple[int, int]:
    table, choice = mind.tables[which], mind.choice
    choose(table, mind.context, mind.habits[int(table.redeals == 0)], choice)
    if choice.action != RESIGN * KIND:
        act(table, mind.context.setup, choice.action, choice.code)
    return choice.action, choice.code


@kernel
def _roll_out(mind: Mind, seed: int) -> float:
    """Play one game from the real table, and return the share of the cards that get home."""
    mind.tables[TRIAL] = mind.tables[REAL]
    table, setup = mind.tables[TRIAL], mind.context.setup
    shuffle_stock(table, seed)
    while _act_by_habit(mind, TRIAL)[0] != RESIGN * KIND:
        pass
    home = 0
    for foundation in range(SUITS * setup.decks):
        home += height_of(table.heights, foundation)
    return home / (CODES * setup.decks)


@entry
def prospects(mind: Mind, rollouts: int, seed: int) -> float:
    """Return the mean score of the habits from the real table."""
    total = 0.0
    for number in range(rollouts):
        total += _roll_out(mind, seed + number * CODES * SUITS)
    return total / rollouts


@entry
def decide(mind: Mind) -> tuple[int, int]:
    """Take the habits' action on the real table, and return it with the card that it moves."""
    return _act_by_habit(mind, REAL)
