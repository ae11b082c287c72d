"""Rates a Well state for the search."""

from backbone.kernels.jit import kernel
from backbone.kernels.structs import Struct
from backbone.solver.families.stacks import size_of, total_size
from backbone.solver.families.well.burial import is_buried
from backbone.solver.families.well.model import (
    FULL_FOUNDATION,
    RANKS,
    RESERVES,
    STOCK,
    SUITS,
    State,
    Table,
    heights,
    wait,
    wastes_in_use,
)
from backbone.solver.families.well.relaxation import DEAD, UNSURE, RelaxedContext, free_cards_needed
from backbone.solver.search.contract import LOST, OPEN, WON, Evaluation

_STAGES_A_ROUND = 7
_TABLES_A_NODE = 2


class Costs(Struct):
    """The weights that order the search. They prove nothing."""

    talon: float
    reserve: float
    reserve_squared: float
    reserve_wait: float
    suit_squared: float
    row_cards: float
    row_wait: float
    covered_row: float
    tangled_row: float
    space: float
    free_cards_needed: float
    unsure: float


class SearchContext(RelaxedContext):
    weights: Costs
    patience: int  # How many tables the relaxation may open for one state.
    next_patience: int  # The same, but greater for the root.


@kernel
def evaluate(state: State, context: SearchContext, rating: Evaluation) -> int:
    table, weights = state.table, context.weights
    if min(table.home[0], table.home[1], table.home[2], table.home[3]) == FULL_FOUNDATION:
        return WON
    if context.pruned and wastes_in_use(context, state.round) == 1 and is_buried(state, context):
        return LOST
    talon = total_size(state.talon)
    rating.cost = weights.talon * talon + _table_cost(table, context)
    if context.patience:
        needed = free_cards_needed(state, context, context.next_patience)
        context.next_patience = context.patience
        rating.effort = context.opened // _TABLES_A_NODE
        if needed == DEAD:
            return LOST
        rating.cost += weights.unsure if needed == UNSURE else weights.free_cards_needed * needed
    drawn = (_STAGES_A_ROUND - 1) * (talon - size_of(state.talon, STOCK)) // max(talon, 1)
    rating.stage = (state.round - 1) * _STAGES_A_ROUND + drawn
    rating.crowd = heights(table) << 8 | rating.stage
    return OPEN


@kernel
def _table_cost(table: Table, context: SearchContext) -> float:
    weights, cost = context.weights, 0.0
    for suit in range(SUITS):
        cost += weights.suit_squared * (FULL_FOUNDATION - table.home[suit]) ** 2
    for pile in range(RESERVES):
        size = table.reserve[pile]
        cost += weights.reserve * size + weights.reserve_squared * size * size
        cost += weights.covered_row * (size > 0 and table.size[pile] > 1)
        for height in range(max(size - 2, 0), size):
            cost += weights.reserve_wait * wait(table, context.reserves[pile, height])
    for row in range(context.rows):
        size, card = table.size[row], table.top[row]
        if size:
            cleared = wait(table, card) + size
            cost += weights.row_cards * size + weights.row_wait * cleared
            # Such a row can't go home as it lies: it wraps past its foundation's last ace.
            cost += weights.tangled_row * (table.home[card // RANKS] + cleared > FULL_FOUNDATION)
        else:
            cost += weights.space
    return cost
