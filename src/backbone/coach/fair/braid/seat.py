"""Sets the kernels up at a position, and reads their actions back as moves."""

import json
from collections.abc import Mapping
from functools import cache
from importlib import resources

import numpy as np

from backbone.coach.fair.braid.habits import CHOICE, HABITS
from backbone.coach.fair.braid.rollouts import REAL, Mind
from backbone.coach.fair.braid.table import FROM_CELL, FROM_WASTE, KIND, PARK, TABLE, TURN
from backbone.engine import DRAW, REDEAL, Kind, Move, Position
from backbone.solver.braid.encoding import Encoding
from backbone.solver.braid.model import CODES
from backbone.solver.family import Array, new_record

ROUNDS = ("early", "last")
_TABLE_SIZE = 1 << 13


def habits_from(weights: Mapping[str, Mapping[str, float]]) -> Array:
    names = HABITS.names or ()
    return np.array([tuple(weights[part][name] for name in names) for part in ROUNDS], HABITS)


@cache
def stored_habits() -> Array:
    path = resources.files(__package__) / "habits.json"
    return habits_from(json.loads(path.read_text(encoding="utf-8")))


def seated(encoding: Encoding) -> Mind:
    """Lay the position out for the kernels. `begin` must come next."""
    root, position = encoding.root(), encoding.position
    context = encoding.context({}, _TABLE_SIZE)
    tables = np.zeros(2, TABLE)
    table, waste, size = tables[REAL], len(position.piles["w"]), len(encoding.talon)
    for name in ("heights", "plait", "direction", "free", "held"):
        table[name] = root[name]
    table["redeals"], table["talon"] = position.redeals_left, context.layout["talon_cards"]
    table["waste_end"], table["stock_start"], table["stock_end"] = waste, waste, size
    table["ahead"] = np.bincount(table["talon"][waste:size], minlength=CODES)
    return Mind(context, stored_habits(), tables, new_record(CHOICE))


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
