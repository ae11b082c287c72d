"""Tells won and lost states from open ones, and says how promising those look."""

from backbone.kernels.jit import kernel
from backbone.kernels.network import clear_features, log_odds
from backbone.solver.families.backbone.compute_stats import add_stats
from backbone.solver.families.backbone.deadline_cache import is_past_deadline
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.places import count_places, load_places
from backbone.solver.families.backbone.sources import can_turn
from backbone.solver.search.contract import LOST, OPEN, WON, Evaluation

_WORK_PER_NODE = 16


@kernel
def evaluate(state: State, context: Context, evaluation: Evaluation) -> int:
    status = status_of(state, context, evaluation)
    if status == OPEN:
        _set_priority(state, context, evaluation)
    return status


@kernel
def status_of(state: State, context: Context, evaluation: Evaluation) -> int:
    """Return WON, LOST or OPEN, and fill in the extra nodes."""
    if state.rows + cards_waiting(state) == 0:
        return WON
    status = LOST if context.workspace.pruned and is_past_deadline(state, context) else OPEN
    evaluation.extra_nodes = context.workspace.work // _WORK_PER_NODE
    context.workspace.work %= _WORK_PER_NODE
    return status


@kernel
def _set_priority(state: State, context: Context, evaluation: Evaluation) -> None:
    """A stage is a place in the stock. A bucket has states with piles of the same sizes."""
    waiting = cards_waiting(state)
    evaluation.stage = (context.redeals - state.redeals) * (context.talon_size + 1) + state.cursor
    evaluation.bucket = (
        evaluation.stage << 24 | waiting << 16 | state.heights[0] << 8 | state.heights[1]
    )
    if can_turn(state, context):
        evaluation.cost = context.waiting_cost * waiting - _log_odds_of(state, context)
    else:
        evaluation.cost = waiting + state.rows / 2


@kernel
def cards_waiting(state: State) -> int:
    """Count the cards in the stock, the waste and the columns."""
    return count_places(load_places(state.left)) + state.heights[0] + state.heights[1]


@kernel
def _log_odds_of(state: State, context: Context) -> float:
    clear_features(context.features)
    add_stats(state, context, context.features)
    return log_odds(context.network, context.features, context.layers)
