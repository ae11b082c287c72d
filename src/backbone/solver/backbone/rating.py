"""Tells won and lost states from open ones, and says how promising those look."""

import numpy as np

from backbone.solver.backbone.cardsets import load
from backbone.solver.backbone.deadlines import last_cursor, look_up_waste
from backbone.solver.backbone.network import log_odds
from backbone.solver.backbone.steps import can_turn
from backbone.solver.backbone.talon import lay_out_stock, size_of
from backbone.solver.backbone.traits import measure_position
from backbone.solver.family import LOST, OPEN, WON, Record
from backbone.solver.jit import kernel

_WORK_PER_NODE = 16


@kernel
def assess(state: Record, context: Record, rating: Record) -> int:
    """A stage is a place in the stock. Near twins have as many cards in each pile."""
    waiting = cards_waiting(state)
    if state.rows + waiting == 0:
        return WON
    status = LOST if _is_late(state, context) else OPEN
    rating.effort = context.shop.work // _WORK_PER_NODE
    context.shop.work %= _WORK_PER_NODE
    if status == OPEN:
        rating.stage = (context.redeals - state.redeals) * (context.talon_size + 1) + state.cursor
        rating.crowd = rating.stage << 24 | waiting << 16 | state.heights[0] << 8 | state.heights[1]
        if can_turn(state, context):
            rating.cost = context.waiting_cost * waiting - promise(state, context)
        else:
            rating.cost = waiting + state.rows / 2
    return status


@kernel
def cards_waiting(state: Record) -> int:
    """Count the cards in the stock, the waste and the columns."""
    return int(size_of(load(state.left)) + state.heights[0] + state.heights[1])


@kernel
def promise(state: Record, context: Record) -> float:
    """Return the network's log-odds for a state, leaving its inputs in `context.traits`."""
    lay_out_stock(state, context)
    measure_position(state, context, context.traits[0])
    return log_odds(context.network, context.traits.view(np.int16))


@kernel
def _is_late(state: Record, context: Record) -> bool:
    if state.redeals or not context.shop.pruned:
        return False
    lay_out_stock(state, context)
    deadline = look_up_waste(state, context).deadlines[state.heights[0], state.heights[1]]
    return bool(last_cursor(int(deadline)) < state.cursor)
