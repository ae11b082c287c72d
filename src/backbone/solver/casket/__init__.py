"""The search for Casket."""

from collections.abc import Iterator
from statistics import fmean

from backbone.engine import Position
from backbone.solver.casket.encoding import lay_out, root_of, spell
from backbone.solver.casket.judging import CONTEXT, WEIGHTS, assess
from backbone.solver.casket.steps import identify, list_steps, play
from backbone.solver.family import Attempt, Kernels, Weights, new_record

KERNELS = Kernels(list_steps, play, identify, assess)
_HEAD_START = 6_000
_CARES = (1.0, 3.0)
_CAREFUL_TERMS = ("space", "buried", "crowding")


def profile(position: Position) -> str:
    return "standard"


def plan(position: Position, weights: Weights, pruned: bool = True) -> Iterator[Attempt]:
    """Search in several moods, as a deal that is hard in one is mostly easy in another.

    Nearly every deal is won without taking a card back, and sooner if that isn't tried.
    """

    def attempt(care: float, *, take_back: bool) -> Attempt:
        mood = {**weights, **{name: weights[name] * care for name in _CAREFUL_TERMS}}
        context = new_record(CONTEXT)
        lay_out(context, position, pruned=pruned)
        context["take_back"] = take_back
        context["weights"] = tuple(mood[name] for name in WEIGHTS.names or ())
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

    for care in _CARES if pruned else ():
        yield attempt(care, take_back=False)
    yield attempt(fmean(_CARES), take_back=position.rules.take_back)
