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

_TERMS = ("home", "lid", "space", "row_base", "reserve", "buried", "buried_by_suit")
WEIGHTS = np.dtype([(name, np.float64) for name in _TERMS])
CONTEXT = np.dtype([*LAYOUT, ("weights", WEIGHTS)], align=True)
_DRAWS_A_STAGE = 8


@kernel
def assess(state: Record, context: Record, rating: Record) -> int:
    home, weights = cards_home(state), context.weights
    if home == FOUNDATIONS * RANKS:
        return WON
    cost = weights.home * home + weights.lid * state.jewels
    for pile in range(LID, WASTE):
        cost += weights.lid * (state.top[pile] < CODES)
    for row in range(ROWS):
        size = state.size[row]
        cost += weights.row_base * (state.top[row] % RANKS + size) if size else weights.space
    for pile in range(RESERVES):
        cost += _reserve_cost(state, weights, pile)
    rating.cost = cost
    rating.stage = (CODES * 2 - state.stock) // _DRAWS_A_STAGE
    rating.twin = home << 8 | state.stock
    return OPEN


@kernel
def _reserve_cost(state: Record, weights: Record, pile: int) -> float:
    """Charge for each card, and more where it lies over one that is wanted sooner."""
    cost, soonest, suit_cards = 0.0, RANKS, 0
    for height in range(size_of(state.reserves, pile)):
        card = card_at(state.reserves, pile, height)
        wait = card % RANKS - lower_height(state, card // RANKS)
        soonest = min(soonest, wait)
        covers_its_suit = (suit_cards >> (card - card % RANKS)) & ((1 << card % RANKS) - 1) != 0
        cost += weights.reserve + weights.buried * (wait - soonest)
        cost += weights.buried_by_suit * covers_its_suit
        suit_cards |= 1 << card
    return cost
