"""Tells won and lost states from open ones, and says how promising those look."""

from backbone.kernels.jit import kernel
from backbone.kernels.network import clear_features, log_odds
from backbone.solver.families.backbone.measuring import measure
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.places import count_places, load_places
from backbone.solver.families.backbone.supplies import can_turn
from backbone.solver.families.backbone.wastes import is_late
from backbone.solver.search.contract import LOST, OPEN, WON, Evaluation

_WORK_PER_NODE = 16


@kernel
def evaluate(state: State, context: Context, rating: Evaluation) -> int:
    status = decide(state, context, rating)
    if status == OPEN:
        _rate(state, context, rating)
    return status


@kernel
def decide(state: State, context: Context, rating: Evaluation) -> int:
    """Return WON, LOST or OPEN, and fill in the effort."""
    if state.rows + cards_waiting(state) == 0:
        return WON
    status = LOST if context.shop.pruned and is_late(state, context) else OPEN
    rating.effort = context.shop.work // _WORK_PER_NODE
    context.shop.work %= _WORK_PER_NODE
    return status


@kernel
def _rate(state: State, context: Context, rating: Evaluation) -> None:
    """A stage is a place in the stock. A crowd has as many cards in each pile."""
    waiting = cards_waiting(state)
    rating.stage = (context.redeals - state.redeals) * (context.talon_size + 1) + state.cursor
    rating.crowd = rating.stage << 24 | waiting << 16 | state.heights[0] << 8 | state.heights[1]
    if can_turn(state, context):
        rating.cost = context.waiting_cost * waiting - _promise(state, context)
    else:
        rating.cost = waiting + state.rows / 2


@kernel
def cards_waiting(state: State) -> int:
    """Count the cards in the stock, the waste and the columns."""
    return count_places(load_places(state.left)) + state.heights[0] + state.heights[1]


@kernel
def _promise(state: State, context: Context) -> float:
    clear_features(context.features)
    measure(state, context, context.features)
    return log_odds(context.network, context.features, context.layers)
