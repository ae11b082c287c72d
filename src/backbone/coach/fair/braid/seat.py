"""Sets the kernels up at a position, and reads their actions back as moves."""

import json
from collections.abc import Mapping
from functools import cache
from importlib import resources

from backbone.coach.fair.braid.habits import Choice, Habits
from backbone.coach.fair.braid.rollouts import REAL, Mind
from backbone.coach.fair.braid.table import FROM_CELL, FROM_WASTE, KIND, PARK, TURN, Table
from backbone.engine import DRAW, REDEAL, Kind, Move, Position
from backbone.solver.braid.encoding import Encoding
from backbone.solver.family import set_weights
from backbone.solver.records import Array

ROUNDS = ("early", "last")
_TABLE_SIZE = 1 << 13


def habits_from(weights: Mapping[str, Mapping[str, float]]) -> Array[Habits]:
    habits = Habits.array(len(ROUNDS))
    for record, part in zip(habits, ROUNDS, strict=True):
        set_weights(record, weights[part])
    return habits


@cache
def stored_habits() -> Array[Habits]:
    path = resources.files(__package__) / "habits.json"
    return habits_from(json.loads(path.read_text(encoding="utf-8")))


def seated(encoding: Encoding) -> Mind:
    """Lay the position out for the kernels. `begin` must come next."""
    root, position = encoding.root(), encoding.position
    context = encoding.context({}, _TABLE_SIZE)
    tables = Table.array(2)
    table, waste, size = tables[REAL], len(position.piles["w"]), len(encoding.talon)
    table.heights, table.plait, table.direction = root.heights, root.plait, root.direction
    table.free, table.held, table.redeals = root.free, root.held, position.redeals_left
    table.talon = context.setup.talon_cards
    table.waste_end, table.stock_start, table.stock_end = waste, waste, size
    for code in table.talon[waste:size]:
        table.ahead[code] += 1
    return Mind(context, stored_habits(), tables, Choice.new())


def move_for(encoding: Encoding, position: Position, action: int, code: int) -> Move:
    """Name the piles for an action at a position that has followed from the encoded one."""
    kind, piles = action // KIND, position.piles
    helpers, fields = position.rules.names(Kind.HELPER), position.rules.names(Kind.FIELD)
    if kind == TURN:
        return DRAW if piles["s"] else REDEAL
    if kind == PARK:
        return Move("w", next(name for name in helpers + fields if not piles[name]))
    names = {FROM_WASTE: ("w",), FROM_CELL: helpers + fields}.get(kind, (*fields, "b"))
    source = next(name for name in names if piles[name] and piles[name][-1].code == code)
    return Move(source, encoding.foundations[action % KIND])
