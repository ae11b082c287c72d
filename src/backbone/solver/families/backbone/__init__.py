"""Solves the Backbones: first by searches that only look for wins, then with relaxed rows."""

from collections.abc import Iterator
from functools import partial

from backbone.engine import Kind, Position
from backbone.kernels.network import stored_network
from backbone.solver.families.backbone import relaxation
from backbone.solver.families.backbone.encoding import encode, new_context
from backbone.solver.families.backbone.evaluation import evaluate
from backbone.solver.families.backbone.sources import SOURCE_PILES
from backbone.solver.families.backbone.stats import SEARCH_NETWORK
from backbone.solver.families.backbone.steps import list_steps, play, transposition_key
from backbone.solver.families.backbone.workspace import MacroSettings
from backbone.solver.families.limits import ON_OFF, Limits
from backbone.solver.families.rows.decoding import decode
from backbone.solver.families.rows.encoding import start_relaxed
from backbone.solver.families.rows.refinement import refinement_search_spec
from backbone.solver.search.contract import Kernels, SearchSpec, Weights

KERNELS = Kernels(list_steps, play, transposition_key, evaluate)
RELAXED_KERNELS = Kernels(
    relaxation.list_steps, relaxation.play, relaxation.transposition_key, relaxation.evaluate
)
LIMITS = Limits(
    options={"rows": range(4, 13), "columns": (1, 2), "column": range(1, 16), "redeals": range(5)}
    | dict.fromkeys(("coccyx", "reserve_to_space", "take_back"), ON_OFF),
    sizes={Kind.COLUMN: 15, Kind.COCCYX: 1},
    rank_steps=(-1,),
)

# Small memos are quicker to set up, and lines without broken ties are easier to follow.
QUICK = MacroSettings(
    joining_rows=2, max_empty_rows=0, breaks_ties=False, component_limit=32, memo_mask=(1 << 12) - 1
)
THOROUGH = MacroSettings(joining_rows=2, max_empty_rows=1, component_limit=32)
WIDE = THOROUGH._replace(max_empty_rows=2)
COMPLETE = MacroSettings()
UNPRUNED = COMPLETE._replace(component_limit=0, pruned=False)
# The tuned weights favour a quick win. A long search does better to spread out.
_BROAD = {"waiting": 0.15, "similarity_penalty": 0.5}
_BROADEST = {"waiting": 0.3, "similarity_penalty": 0.8}


def profile(position: Position) -> str:
    options = position.rules.options
    if options["redeals"]:
        return "redeals"
    return "one-pass" if options["reserve_to_space"] else "strict"


def plan(position: Position, weights: Weights, pruned: bool = True) -> Iterator[SearchSpec]:
    """Search with several settings, as a deal that is hard with one is often easy with another."""
    if not pruned:
        yield search_spec(position, weights, UNPRUNED)
        return
    yield search_spec(position, weights, QUICK)._replace(head_start=15_000, quantum=0)
    yield search_spec(position, weights, THOROUGH)._replace(head_start=50_000, quantum=0)
    yield relaxed_search_spec(position)._replace(head_start=20_000)
    yield search_spec(position, _BROADEST, WIDE)
    # A relaxed win may not be real. This search decides such a position, if it is small.
    yield search_spec(position, _BROAD, COMPLETE)._replace(quantum=2_000)


def search_spec(position: Position, weights: Weights, settings: MacroSettings) -> SearchSpec:
    """Set up one search."""
    context = new_context(settings)
    context.network = stored_network(SEARCH_NETWORK)
    context.waiting_cost = weights["waiting"]
    return SearchSpec(
        KERNELS,
        encode(position, context),
        context,
        partial(decode, position, SOURCE_PILES),
        proves_loss=settings.is_complete,
        similarity_penalty=weights["similarity_penalty"],
        stays_while_improving=True,
        quantum=10_000,
    )


def relaxed_search_spec(position: Position) -> SearchSpec:
    """Set up the search of the relaxed game."""
    root, context = relaxation.RelaxedState.new(), relaxation.RelaxedContext.new()
    context.base.workspace.pruned = True
    root.base = encode(position, context.base)
    start_relaxed(position, root.rows, context.store)
    return SearchSpec(
        RELAXED_KERNELS,
        root,
        context,
        decode=None,
        follow_up=partial(
            refinement_search_spec, position, partial(decode, position, SOURCE_PILES)
        ),
        has_overflowed=lambda: context.store.has_overflowed,
        quantum=10_000,
    )
