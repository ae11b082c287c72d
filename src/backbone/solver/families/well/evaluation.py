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
    Board,
    State,
    cards_due_before,
    heights,
    wastes_in_use,
)
from backbone.solver.families.well.relaxation import (
    GAVE_UP,
    UNSOLVABLE,
    RelaxedContext,
    free_cards_needed,
)
from backbone.solver.search.contract import LOST, OPEN, WON, Evaluation

_STAGES_PER_ROUND = 7
_BOARDS_PER_NODE = 2


class Weights(Struct):
    """The weights that order the search. They prove nothing."""

    talon: float
    reserve: float
    reserve_squared: float
    reserve_wait: float
    suit_squared: float
    row_cards: float
    row_wait: float
    covered_row: float
    wrapping_row: float
    space: float
    free_cards_needed: float
    gave_up: float


class SearchContext(RelaxedContext):
    weights: Weights
    board_limit: int  # How many boards the relaxation may open for one state.
    next_board_limit: int  # The same, but greater for the root.


@kernel
def evaluate(state: State, context: SearchContext, evaluation: Evaluation) -> int:
    board, weights = state.board, context.weights
    if min(board.home[0], board.home[1], board.home[2], board.home[3]) == FULL_FOUNDATION:
        return WON
    if context.pruned and wastes_in_use(context, state.round) == 1 and is_buried(state, context):
        return LOST
    talon = total_size(state.talon)
    evaluation.cost = weights.talon * talon + _board_cost(board, context)
    if context.board_limit:
        needed = free_cards_needed(state, context, context.next_board_limit)
        context.next_board_limit = context.board_limit
        evaluation.extra_nodes = context.expanded // _BOARDS_PER_NODE
        if needed == UNSOLVABLE:
            return LOST
        evaluation.cost += (
            weights.gave_up if needed == GAVE_UP else weights.free_cards_needed * needed
        )
    drawn = (_STAGES_PER_ROUND - 1) * (talon - size_of(state.talon, STOCK)) // max(talon, 1)
    evaluation.stage = (state.round - 1) * _STAGES_PER_ROUND + drawn
    evaluation.bucket = heights(board) << 8 | evaluation.stage
    return OPEN


@kernel
def _board_cost(board: Board, context: SearchContext) -> float:
    weights, cost = context.weights, 0.0
    for suit in range(SUITS):
        cost += weights.suit_squared * (FULL_FOUNDATION - board.home[suit]) ** 2
    for pile in range(RESERVES):
        size = board.reserve[pile]
        cost += weights.reserve * size + weights.reserve_squared * size * size
        cost += weights.covered_row * (size > 0 and board.size[pile] > 1)
        for height in range(max(size - 2, 0), size):
            cost += weights.reserve_wait * cards_due_before(board, context.reserves[pile, height])
    for row in range(context.rows):
        size, card = board.size[row], board.top[row]
        if size:
            cleared = cards_due_before(board, card) + size
            cost += weights.row_cards * size + weights.row_wait * cleared
            # Such a row can't go home as it lies: it wraps past its foundation's last ace.
            cost += weights.wrapping_row * (board.home[card // RANKS] + cleared > FULL_FOUNDATION)
        else:
            cost += weights.space
    return cost
