"""Tells won and lost states from open ones, and says how promising those look."""

import numpy as np

from backbone.solver.backbone.cardsets import load
from backbone.solver.backbone.deadlines import last_cursor, look_up_waste
from backbone.solver.backbone.talon import lay_out_stock, size_of
from backbone.solver.backbone.traits import (
    measure_columns,
    measure_stock,
    measure_table,
    measure_waste,
)
from backbone.solver.family import LOST, OPEN, WON, Array, Record
from backbone.solver.jit import kernel
from backbone.solver.keys import spread

_WORK_PER_NODE = 16


@kernel
def assess(state: Record, context: Record, rating: Record) -> int:
    """Cost a state by a weighted sum, whose weights slide from early to late in the stock."""
    first, second, left = state.heights[0], state.heights[1], size_of(load(state.left))
    if state.rows + first + second + left == 0:
        return WON
    status = OPEN if measure(state, context) else LOST
    rating.effort = context.shop.work // _WORK_PER_NODE
    context.shop.work %= _WORK_PER_NODE
    if status == OPEN:
        rating.stage = stage_of(state, context)
        rating.twin = spread(rating.stage << 16 | first << 8 | second) + left
        values = context.traits.view(np.float64)
        early = late = 0.0
        for index in range(len(values)):
            early += values[index] * context.early_weights[index]
            late += values[index] * context.late_weights[index]
        rating.cost = early + (late - early) * lateness(state, context)
    return status


@kernel
def stage_of(state: Record, context: Record) -> int:
    return int((context.redeals - state.redeals) * (context.talon_size + 1) + state.cursor)


@kernel
def lateness(state: Record, context: Record) -> float:
    """Return how much of the way to the end of the last pass has been drawn, from 0 to 1."""
    passes_left = state.redeals + (context.talon_size - state.cursor) / context.pass_size
    return float(max(1 - passes_left / context.passes, 0.0))


@kernel
def measure(state: Record, context: Record) -> bool:
    """Fill in `context.traits`. Return False instead if the state is past its deadline."""
    traits = context.traits[0]
    lay_out_stock(state, context)
    traits.haste = traits.has_haste = traits.closed_heights = 0
    if context.shop.pruned and not state.redeals:
        deadlines = look_up_waste(state, context).deadlines
        if last_cursor(int(deadlines[state.heights[0], state.heights[1]])) < state.cursor:
            return False
        _measure_deadlines(state, context, deadlines)
    wanted = measure_table(state, context, traits)
    measure_columns(state, context, traits, wanted)
    measure_stock(state, context, traits, wanted, measure_waste(state, context, traits, wanted))
    traits.talon = size_of(load(state.left))
    return True


@kernel
def _measure_deadlines(state: Record, context: Record, deadlines: Array) -> None:
    first, second = state.heights[0], state.heights[1]
    haste = context.talon_size - last_cursor(int(deadlines[first, second]))
    closed = 0
    for height in range(first + 1):
        closed += deadlines[height, second] <= 2 * state.cursor
    for height in range(second + 1):
        closed += deadlines[first, height] <= 2 * state.cursor
    traits = context.traits[0]
    traits.haste = haste / 8
    traits.has_haste = haste > 0
    traits.closed_heights = closed / 4
