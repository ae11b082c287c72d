"""Rates a Casket state for the search."""

from backbone.kernels.jit import kernel
from backbone.kernels.structs import Struct
from backbone.solver.families.casket.model import (
    CODES,
    FIRST_LID,
    FOUNDATIONS,
    RANKS,
    RESERVES,
    ROWS,
    WASTE,
    Context,
    State,
    cards_home,
    lower_height,
)
from backbone.solver.families.stacks import card_at, size_of
from backbone.solver.search.contract import OPEN, WON, Evaluation

_DRAWS_PER_STAGE = 4


class Weights(Struct):
    """The weights of the terms of a state's cost."""

    home: float
    stock: float
    lid: float
    lid_wait: float
    space: float
    row_cards: float
    reserve: float
    low_card: float
    buried: float


class SearchContext(Context):
    weights: Weights


@kernel
def evaluate(state: State, context: SearchContext, evaluation: Evaluation) -> int:
    home, weights = cards_home(state), context.weights
    if home == FOUNDATIONS * RANKS:
        return WON
    cost = weights.home * home + weights.stock * state.stock + weights.lid * state.jewels
    for pile in range(FIRST_LID, WASTE):
        card = state.top[pile]
        if card < CODES:
            cost += weights.lid + weights.lid_wait * _wait(state, card)
    for row in range(ROWS):
        cost += weights.row_cards * state.size[row] if state.size[row] else weights.space
    for pile in range(RESERVES):
        cost += _reserve_cost(state, weights, pile)
    evaluation.cost = cost
    evaluation.stage = (CODES * 2 - 1 - state.stock) // _DRAWS_PER_STAGE
    evaluation.bucket = home << 8 | state.stock
    return OPEN


@kernel
def _wait(state: State, card: int) -> int:
    return card % RANKS - lower_height(state, card // RANKS)


@kernel
def _reserve_cost(state: State, weights: Weights, pile: int) -> float:
    """Charge for each card, and more where it lies over one that is wanted sooner."""
    cost, soonest = 0.0, RANKS
    for height in range(size_of(state.reserves, pile)):
        card = card_at(state.reserves, pile, height)
        wait = _wait(state, card)
        soonest = min(soonest, wait)
        cost += weights.reserve + weights.low_card * (RANKS - card % RANKS)
        cost += weights.buried * (wait - soonest)
    return cost
