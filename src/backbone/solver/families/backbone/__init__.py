"""Solves the Backbones: first by searches that only look for wins, then with loose rows."""

from collections.abc import Iterator
from functools import partial

from backbone.engine import Kind, Position
from backbone.kernels.network import stored_network
from backbone.solver.families.backbone import loose
from backbone.solver.families.backbone.encoding import encode, new_context
from backbone.solver.families.backbone.measures import SEARCH_NETWORK
from backbone.solver.families.backbone.rating import evaluate
from backbone.solver.families.backbone.steps import list_steps, play, transposition_key
from backbone.solver.families.backbone.supplies import SUPPLIES
from backbone.solver.families.backbone.workshop import Method
from backbone.solver.families.limits import SWITCH, Limits
from backbone.solver.families.rows.decoding import decode
from backbone.solver.families.rows.encoding import start_loose
from backbone.solver.families.rows.script import follow_script
from backbone.solver.search.contract import Attempt, Kernels, Weights

KERNELS = Kernels(list_steps, play, transposition_key, evaluate)
LOOSE_KERNELS = Kernels(loose.list_steps, loose.play, loose.transposition_key, loose.evaluate)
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
    yield loose_attempt(position)._replace(head_start=20_000)
    yield attempt(position, _RESTLESS, WIDE)
    # A loose win may not be real. This search decides such a position, if it is small.
    yield attempt(position, _PATIENT, COMPLETE)._replace(share=2_000)


def attempt(position: Position, weights: Weights, method: Method) -> Attempt:
    """Set up one search."""
    context = new_context(method)
    context.network = stored_network(SEARCH_NETWORK)
    context.waiting_cost = weights["waiting"]
    return Attempt(
        KERNELS,
        encode(position, context),
        context,
        partial(decode, position, SUPPLIES),
        proves_loss=method.is_complete,
        crowding=weights["crowding"],
        lingers=True,
        share=10_000,
    )


def loose_attempt(position: Position) -> Attempt:
    """Set up the search of the loose game."""
    root, context = loose.LooseState.new(), loose.LooseContext.new()
    context.table.shop.pruned = True
    root.table = encode(position, context.table)
    start_loose(position, root.rows, context.store)
    return Attempt(
        LOOSE_KERNELS,
        root,
        context,
        decode=None,
        follow_up=partial(follow_script, position, partial(decode, position, SUPPLIES)),
        has_dropped=lambda: context.store.has_dropped,
        share=10_000,
    )
