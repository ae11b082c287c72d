"""Solves Casket: first move by move, which wins most deals at once, then with loose rows."""

from collections.abc import Iterator
from functools import partial

from backbone.engine import Kind, Position
from backbone.solver.families.casket import loose
from backbone.solver.families.casket.burial import MOST_CREDIT
from backbone.solver.families.casket.encoding import SUPPLIES, decode, fill_context, root_of
from backbone.solver.families.casket.judging import SearchContext, evaluate
from backbone.solver.families.casket.steps import list_steps, play, transposition_key
from backbone.solver.families.limits import SWITCH, Limits
from backbone.solver.families.rows import decoding
from backbone.solver.families.rows.encoding import start_loose
from backbone.solver.families.rows.script import follow_script
from backbone.solver.search.contract import Attempt, Kernels, Weights, set_weights

KERNELS = Kernels(list_steps, play, transposition_key, evaluate)
LOOSE_KERNELS = Kernels(loose.list_steps, loose.play, loose.transposition_key, loose.evaluate)
LIMITS = Limits(
    options={"jewels": range(21), "take_back": SWITCH},
    sizes={Kind.LID: 1, Kind.WASTE: 1},
    rank_steps=(-1,),
)
_HEAD_START, _SHARE = 6_000, 500

# Moods: factors for some of the weights.
_PLAIN: Weights = {}
_TIDY = {"space": 3, "buried": 3, "crowding": 3}
_LID_FIRST = {"lid": 6, "lid_wait": 8, "home": 4, "buried": 2, "crowding": 4}
_LOOSE = {"lid": 1.5, "row": 1, "reserve": 1, "buried": 0.1, "over_lower": 0.3, "crowding": 0.5}


def profile(position: Position) -> str:
    return "standard"


def plan(position: Position, weights: Weights, pruned: bool = True) -> Iterator[Attempt]:
    """Search in several moods, as a deal that is hard in one is mostly easy in another.

    Nearly every deal is won without taking a card back, and sooner if that isn't tried.
    """

    def attempt(factors: Weights, *, take_back: bool) -> Attempt:
        mood = {name: weight * factors.get(name, 1) for name, weight in weights.items()}
        context = SearchContext.new()
        fill_context(context, position, pruned=pruned)
        context.take_back = take_back
        set_weights(context.costs, mood)
        return Attempt(
            KERNELS,
            root_of(position),
            context,
            decode,
            proves_loss=take_back == position.rules.take_back,
            crowding=mood["crowding"],
            lingers=True,
            head_start=_HEAD_START,
            share=_SHARE,
        )

    if pruned:
        yield attempt(_PLAIN, take_back=False)
        yield attempt(_TIDY, take_back=False)
        yield loose_attempt(position, _LOOSE)
    yield attempt(_LID_FIRST, take_back=position.rules.take_back)


def loose_attempt(position: Position, weights: Weights) -> Attempt:
    """Set up one search of the loose game."""
    root, context = loose.LooseState.new(), loose.LooseContext.new()
    root.table = root_of(position)
    fill_context(context.table, position, pruned=True)
    set_weights(context.costs, weights)
    context.burial.credit = MOST_CREDIT
    start_loose(position, root.rows, context.store)
    return Attempt(
        LOOSE_KERNELS,
        root,
        context,
        decode=None,
        follow_up=partial(follow_script, position, partial(decoding.decode, position, SUPPLIES)),
        has_dropped=lambda: context.store.has_dropped,
        crowding=weights["crowding"],
        lingers=True,
        head_start=_HEAD_START,
        share=10_000,
    )
