"""The search for Casket."""

from collections.abc import Iterator

from backbone.engine import Kind, Position
from backbone.solver.casket.encoding import fill_context, root_of, spell
from backbone.solver.casket.judging import Costs, SearchContext, assess
from backbone.solver.casket.steps import identify, list_steps, play
from backbone.solver.family import Attempt, Kernels, Weights
from backbone.solver.limits import SWITCH, Limits

KERNELS = Kernels(list_steps, play, identify, assess)
LIMITS = Limits(
    options={"jewels": range(21), "take_back": SWITCH},
    sizes={Kind.LID: 1, Kind.WASTE: 1},
    rank_steps=(-1,),
)
_HEAD_START = 6_000

# Moods: factors for some of the weights.
_PLAIN: Weights = {}
_TIDY = {"space": 3, "buried": 3, "crowding": 3}
_LID_FIRST = {"lid": 6, "lid_wait": 8, "home": 4, "buried": 2, "crowding": 4}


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
        for name in Costs.DTYPE.names or ():
            setattr(context.costs, name, mood[name])
        return Attempt(
            KERNELS,
            root_of(position),
            context,
            spell,
            proves_loss=take_back == position.rules.take_back,
            crowding=mood["crowding"],
            lingers=True,
            head_start=_HEAD_START,
        )

    if pruned:
        yield attempt(_PLAIN, take_back=False)
        yield attempt(_TIDY, take_back=False)
    yield attempt(_LID_FIRST, take_back=position.rules.take_back)
