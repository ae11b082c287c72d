"""Solves the Backbones: first by searches that only look for wins, then by a complete one."""

from collections.abc import Iterator
from functools import partial

from backbone.engine import Kind, Position
from backbone.solver.backbone.encoding import encode, new_context
from backbone.solver.backbone.network import stored_network
from backbone.solver.backbone.rating import assess
from backbone.solver.backbone.spelling import spell
from backbone.solver.backbone.steps import identify, list_steps, play
from backbone.solver.backbone.workshop import Method
from backbone.solver.family import Attempt, Kernels, Weights
from backbone.solver.limits import SWITCH, Limits

KERNELS = Kernels(list_steps, play, identify, assess)
LIMITS = Limits(
    options={"rows": range(4, 13), "columns": (1, 2), "column": range(1, 16), "redeals": range(5)}
    | dict.fromkeys(("coccyx", "reserve_to_space", "take_back"), SWITCH),
    sizes={Kind.COLUMN: 15, Kind.COCCYX: 1},
    rank_steps=(-1,),
)

# Small memos are quicker to set up, and lines without broken ties are easier to follow.
QUICK = Method(joining_rows=2, reach=0, breaks_ties=False, fold_limit=32, memo_mask=(1 << 12) - 1)
THOROUGH = Method(joining_rows=2, reach=1, fold_limit=32)
WIDE = THOROUGH._replace(reach=2)
COMPLETE = Method()
UNPRUNED = COMPLETE._replace(fold_limit=0, pruned=False)
# The tuned weights favour a quick win. A long search does better to spread out.
_PATIENT = {"waiting": 0.15, "crowding": 0.5}
_RESTLESS = {"waiting": 0.3, "crowding": 0.8}


def profile(position: Position) -> str:
    options = position.rules.options
    if options["redeals"]:
        return "redeals"
    return "one-pass" if options["reserve_to_space"] else "strict"


def plan(position: Position, weights: Weights, pruned: bool = True) -> Iterator[Attempt]:
    """Search in several moods, as a deal that is hard in one is often easier in another."""
    if not pruned:
        yield attempt(position, weights, UNPRUNED)
        return
    yield attempt(position, weights, QUICK)._replace(head_start=15_000, share=0)
    yield attempt(position, weights, THOROUGH)._replace(head_start=50_000, share=0)
    yield attempt(position, _PATIENT, COMPLETE)._replace(head_start=20_000)
    yield attempt(position, _RESTLESS, WIDE)


def attempt(position: Position, weights: Weights, method: Method) -> Attempt:
    """Set up one search."""
    context = new_context(method, stored_network())
    context.waiting_cost = weights["waiting"]
    return Attempt(
        KERNELS,
        encode(position, context),
        context,
        partial(spell, position),
        proves_loss=method.is_complete,
        crowding=weights["crowding"],
        lingers=True,
        share=10_000,
    )
