"""The searches for Well and Very Well."""

from collections.abc import Iterator

from backbone.engine import Kind, Position
from backbone.solver.families.limits import ON_OFF, Limits
from backbone.solver.families.well.encoding import decode, encode, fill_context
from backbone.solver.families.well.evaluation import SearchContext, evaluate
from backbone.solver.families.well.relaxation import MAX_BOARD_LIMIT
from backbone.solver.families.well.steps import list_steps, play, transposition_key
from backbone.solver.search.contract import Kernels, SearchSpec, Weights, set_weights

KERNELS = Kernels(list_steps, play, transposition_key, evaluate)
LIMITS = Limits(
    options={
        "reserve": range(16),
        "wastes": (5, 6),
        "outer": range(5),
        "outer_any": ON_OFF,
        "redeals": range(5),
    },
    sizes={Kind.RESERVE: 15},
    rank_steps=(1, -12),
)
_BOARD_LIMIT = 150
_QUICK_NODES = 20_000
_GOAL_SHARE = 5  # The relaxation stops with one in so many reserve cards left.


def profile(position: Position) -> str:
    return "roomy" if position.rules.options["outer"] > 2 else "standard"


def plan(position: Position, weights: Weights, pruned: bool = True) -> Iterator[SearchSpec]:
    """A roomy table seldom needs the relaxation, so it is first searched without."""
    buried = sum(len(position.piles[name]) for name in position.rules.names(Kind.RESERVE))

    def search_spec(board_limit: int, root_limit: int) -> SearchSpec:
        context = SearchContext.new()
        fill_context(context, position, pruned=pruned)
        set_weights(weights, context.weights, context.ordering)
        context.board_limit, context.next_board_limit = board_limit, root_limit
        context.goal = buried // _GOAL_SHARE
        root, similarity_penalty = encode(position), weights["similarity_penalty"]
        return SearchSpec(
            KERNELS,
            root,
            context,
            decode,
            similarity_penalty=similarity_penalty,
            stays_while_improving=True,
        )

    if not pruned:
        yield search_spec(0, 0)
        return
    if profile(position) == "roomy":
        yield search_spec(0, 0)._replace(head_start=_QUICK_NODES, quantum=0)
    yield search_spec(_BOARD_LIMIT, MAX_BOARD_LIMIT)
