"""The searches for Braid, which serve Fort too."""

from collections.abc import Iterator

from backbone.engine import Kind, Position
from backbone.solver.families.braid.encoding import Encoding
from backbone.solver.families.braid.evaluation import evaluate, transposition_key
from backbone.solver.families.braid.steps import list_steps, play
from backbone.solver.families.limits import ON_OFF, Limits
from backbone.solver.search.contract import Kernels, SearchSpec, Weights, set_weights

KERNELS = Kernels(list_steps, play, transposition_key, evaluate)
LIMITS = Limits(
    options={"decks": (2, 3), "braid": range(31), "redeals": range(5), "take_back": ON_OFF},
    sizes={Kind.BRAID: 30, Kind.FIELD: 1, Kind.HELPER: 1},
)
_QUICK_NODES = 10_000
_SMALL_TABLE, _LARGE_TABLE = 1 << 12, 1 << 18


def profile(position: Position) -> str:
    return "standard"


def plan(position: Position, weights: Weights, pruned: bool = True) -> Iterator[SearchSpec]:
    """Search briefly with small scratch tables, which are quick to set up, and then at length."""
    encoding, take_back = Encoding(position), position.rules.take_back

    def search_spec(table_size: int, *, taking_back: bool) -> SearchSpec:
        context = encoding.context(table_size, take_back=taking_back, pruned=pruned)
        set_weights(weights, context.setup.weights)
        return SearchSpec(
            KERNELS,
            encoding.root(),
            context,
            encoding.decode,
            proves_loss=taking_back == take_back,
            similarity_penalty=weights["similarity_penalty"],
        )

    if pruned:
        quick = search_spec(_SMALL_TABLE, taking_back=False)
        # With a redeal left most wins are found at once, and that check would only slow them.
        quick.context.setup.checks_burial = not position.redeals_left
        yield quick._replace(head_start=_QUICK_NODES, quantum=0)
        yield search_spec(_LARGE_TABLE, taking_back=False)
    if take_back or not pruned:
        yield search_spec(_LARGE_TABLE, taking_back=take_back)
