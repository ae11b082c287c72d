"""Tells won and lost states from open ones, and says how promising those look."""

import numpy as np

from backbone.solver.backbone.cardsets import load
from backbone.solver.backbone.deadlines import last_cursor, look_up_waste
from backbone.solver.backbone.network import log_odds
from backbone.solver.backbone.steps import can_turn
from backbone.solver.backbone.talon import lay_out_stock, size_of
from backbone.solver.backbone.traits import measure_position
from backbone.solver.family import LOST, OPEN, WON, Array, Record
from backbone.solver.jit import kernel

_WORK_PER_NODE = 16


@kernel
def assess(state: Record, context: Record, rating: Record) -> int:
    """A stage is a place in the stock. Near twins have as many cards in each pile."""
    waiting = cards_waiting(state)
    if state.rows + waiting == 0:
        return WON
    status = OPEN if measure(state, context) else LOST
    rating.effort = context.shop.work // _WORK_PER_NODE
    context.shop.work %= _WORK_PER_NODE
    if status == OPEN:
        rating.stage = (context.redeals - state.redeals) * (context.talon_size + 1) + state.cursor
        rating.twin = rating.stage << 24 | waiting << 16 | state.heights[0] << 8 | state.heights[1]
        if can_turn(state, context):
            rating.cost = context.waiting_cost * waiting - promise(context)
        else:
            rating.cost = waiting + state.rows / 2
    return status


@kernel
def cards_waiting(state: Record) -> int:
    """Count the cards in the stock, the waste and the columns."""
    return int(size_of(load(state.left)) + state.heights[0] + state.heights[1])


@kernel
def measure(state: Record, context: Record) -> bool:
    """Fill in `context.traits`. Return False instead if the state is past its deadline."""
    traits = context.traits[0]
    lay_out_stock(state, context)
    traits.deadlines[:] = 0
    if context.has_foresight and context.shop.pruned and not state.redeals:
        deadlines = look_up_waste(state, context).deadlines
        if last_cursor(int(deadlines[state.heights[0], state.heights[1]])) < state.cursor:
            return False
        _measure_deadlines(state, context, deadlines, traits.deadlines)
    measure_position(state, context, traits)
    return True


@kernel
def promise(context: Record) -> float:
    """Return the log-odds of the state that was measured last."""
    return log_odds(context.network, context.traits.view(np.int16))


@kernel
def _measure_deadlines(state: Record, context: Record, deadlines: Array, traits: Array) -> None:
    first, second = state.heights[0], state.heights[1]
    deadline = last_cursor(int(deadlines[first, second]))
    closed = 0
    for height in range(first + 1):
        closed += deadlines[height, second] <= 2 * state.cursor
    for height in range(second + 1):
        closed += deadlines[first, height] <= 2 * state.cursor
    traits[0] = context.talon_size - deadline
    traits[1] = deadline < context.talon_size
    traits[2] = max(8 - (deadline - state.cursor), 0) * traits[1]
    traits[3] = closed
