"""Solves Casket: first move by move, which wins most deals at once, then with relaxed rows."""

from collections.abc import Iterator
from functools import partial

from backbone.engine import Kind, Position
from backbone.solver.families.casket import relaxation
from backbone.solver.families.casket.burial import MAX_BUDGET
from backbone.solver.families.casket.encoding import SOURCE_PILES, decode, encode, fill_context
from backbone.solver.families.casket.evaluation import SearchContext, evaluate
from backbone.solver.families.casket.steps import list_steps, play_and_draw, transposition_key
from backbone.solver.families.limits import ON_OFF, Limits
from backbone.solver.families.rows import decoding
from backbone.solver.families.rows.encoding import start_relaxed
from backbone.solver.families.rows.refinement import refinement_search_spec
from backbone.solver.search.contract import Kernels, SearchSpec, Weights, set_weights

KERNELS = Kernels(list_steps, play_and_draw, transposition_key, evaluate)
RELAXED_KERNELS = Kernels(
    relaxation.list_steps, relaxation.play, relaxation.transposition_key, relaxation.evaluate
)
LIMITS = Limits(
    options={"jewels": range(21), "take_back": ON_OFF},
    sizes={Kind.LID: 1, Kind.WASTE: 1},
    rank_steps=(-1,),
)
_HEAD_START, _QUANTUM = 6_000, 500

# Each search multiplies some of the stored weights by factors of its own.
_PLAIN: Weights = {}
_SPACES_FIRST = {"space": 3, "buried": 3, "similarity_penalty": 3}
_LID_FIRST = {"lid": 6, "lid_wait": 8, "home": 4, "buried": 2, "similarity_penalty": 4}
_RELAXED_WEIGHTS = {
    "lid": 1.5,
    "row": 1,
    "reserve": 1,
    "buried": 0.1,
    "over_lower": 0.3,
    "similarity_penalty": 0.5,
}


def profile(position: Position) -> str:
    return "standard"


def plan(position: Position, weights: Weights, pruned: bool = True) -> Iterator[SearchSpec]:
    """Search with several weights, as a deal that is hard with one set is mostly easy with another.

    Nearly every deal is won without taking a card back, and sooner if that isn't tried.
    """

    def search_spec(factors: Weights, *, take_back: bool) -> SearchSpec:
        scaled = {**weights, **{name: weights[name] * factor for name, factor in factors.items()}}
        context = SearchContext.new()
        fill_context(context, position, pruned=pruned)
        context.take_back = take_back
        set_weights(scaled, context.weights)
        return SearchSpec(
            KERNELS,
            encode(position),
            context,
            decode,
            proves_loss=take_back == position.rules.take_back,
            similarity_penalty=scaled["similarity_penalty"],
            stays_while_improving=True,
            head_start=_HEAD_START,
            quantum=_QUANTUM,
        )

    if pruned:
        yield search_spec(_PLAIN, take_back=False)
        yield search_spec(_SPACES_FIRST, take_back=False)
        yield relaxed_search_spec(position, _RELAXED_WEIGHTS)
    yield search_spec(_LID_FIRST, take_back=position.rules.take_back)


def relaxed_search_spec(position: Position, weights: Weights) -> SearchSpec:
    """Set up one search of the relaxed game."""
    root, context = relaxation.RelaxedState.new(), relaxation.RelaxedContext.new()
    root.base = encode(position)
    fill_context(context.base, position, pruned=True)
    set_weights(weights, context.weights)
    context.burial.budget = MAX_BUDGET
    start_relaxed(position, root.rows, context.store)
    return SearchSpec(
        RELAXED_KERNELS,
        root,
        context,
        decode=None,
        follow_up=partial(
            refinement_search_spec, position, partial(decoding.decode, position, SOURCE_PILES)
        ),
        has_overflowed=lambda: context.store.has_overflowed,
        similarity_penalty=weights["similarity_penalty"],
        stays_while_improving=True,
        head_start=_HEAD_START,
        quantum=10_000,
    )
