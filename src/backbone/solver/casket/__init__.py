"""The search for Casket."""

from collections.abc import Iterator

from backbone.engine import Position
from backbone.solver.casket.encoding import lay_out, root_of, spell
from backbone.solver.casket.judging import CONTEXT, WEIGHTS, assess
from backbone.solver.casket.steps import identify, list_steps, play
from backbone.solver.family import Attempt, Kernels, Weights, new_record

KERNELS = Kernels(list_steps, play, identify, assess)


def profile(position: Position) -> str:
    return "standard"


def plan(position: Position, weights: Weights, pruned: bool = True) -> Iterator[Attempt]:
    context = new_record(CONTEXT)
    lay_out(context, position, pruned=pruned)
    context["weights"] = tuple(weights[name] for name in WEIGHTS.names or ())
    yield Attempt(KERNELS, root_of(position), context, spell, crowding=weights["crowding"])
