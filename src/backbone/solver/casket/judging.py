"""Rates a Casket state for the search."""

import numpy as np

from backbone.solver.casket.model import (
    CODES,
    FOUNDATIONS,
    LAYOUT,
    LID,
    RANKS,
    RESERVES,
    ROWS,
    WASTE,
    cards_home,
    lower_height,
)
from backbone.solver.family import OPEN, WON, Record
from backbone.solver.jit import kernel
from backbone.solver.stacks import card_at, size_of

_TERMS = ("home", "stock", "lid", "lid_wait", "space", "row_cards", "reserve", "low_card", "buried")
WEIGHTS = np.dtype([(name, np.float64) for name in _TERMS])
CONTEXT = np.dtype([*LAYOUT, ("weights", WEIGHTS)], align=True)
_DRAWS_A_STAGE = 4


@kernel
def assess(state: Record, context: Record, rating: Record) -> int:
    home, weights = cards_home(state), context.weights
    if home == FOUNDATIONS * RANKS:
        return WON
    cost = weights.home * home + weights.stock * state.stock + weights.lid * state.jewels
    for pile in range(LID, WASTE):
        card = state.top[pile]
        if card < CODES:
            cost += weights.lid + weights.lid_wait * _wait(state, card)
    for row in range(ROWS):
        cost += weights.row_cards * state.size[row] if state.size[row] else weights.space
    for pile in range(RESERVES):
        cost += _reserve_cost(state, weights, pile)
    rating.cost = cost
    rating.stage = (CODES * 2 - 1 - state.stock) // _DRAWS_A_STAGE
    rating.crowd = home << 8 | state.stock
    return OPEN


@kernel
def _wait(state: Record, card: int) -> int:
    return card % RANKS - lower_height(state, card // RANKS)


@kernel
def _reserve_cost(state: Record, weights: Record, pile: int) -> float:
    """Charge for each card, and more where it lies over one that is wanted sooner."""
    cost, soonest = 0.0, RANKS
    for height in range(size_of(state.reserves, pile)):
        card = card_at(state.reserves, pile, height)
        wait = _wait(state, card)
        soonest = min(soonest, wait)
        cost += weights.reserve + weights.low_card * (RANKS - card % RANKS)
        cost += weights.buried * (wait - soonest)
    return cost
