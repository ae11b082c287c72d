"""Solves the Backbones: first by a search that only looks for wins, then by complete ones."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from backbone.engine import Position
from backbone.solver.backbone.encoding import encode
from backbone.solver.backbone.rating import assess
from backbone.solver.backbone.shifts import MAX_FOLDED, MEMO_SIZE
from backbone.solver.backbone.spelling import spell
from backbone.solver.backbone.steps import identify, list_steps, play
from backbone.solver.family import Attempt, Kernels, Weights

KERNELS = Kernels(list_steps, play, identify, assess)


class Method(NamedTuple):
    """How one attempt treats moves among the rows (see `shifts`), and the nodes that it gets."""

    spare_rows: int
    reach: int
    head_start: int
    share: int
    fold_limit: int = MAX_FOLDED
    pruned: bool = True


_EVERY_ROW = 12
QUICK = Method(spare_rows=2, reach=0, head_start=20_000, share=0)
EAGER = Method(spare_rows=2, reach=1, head_start=50_000, share=10_000)
COMPLETE = Method(spare_rows=0, reach=_EVERY_ROW, head_start=0, share=10_000)
UNPRUNED = COMPLETE._replace(fold_limit=0, pruned=False)
METHODS = (QUICK, EAGER, COMPLETE)


def profile(position: Position) -> str:
    options = position.rules.options
    if options["redeals"]:
        return "redeals"
    return "one-pass" if options["reserve_to_space"] else "strict"


def plan(position: Position, weights: Weights, pruned: bool = True) -> Iterator[Attempt]:
    for method in METHODS if pruned else [UNPRUNED]:
        yield attempt(position, weights, method)


def attempt(position: Position, weights: Weights, method: Method) -> Attempt:
    """Set up one search."""
    root, context = encode(position, weights)
    shop = context["shop"]
    for name in ("spare_rows", "reach", "fold_limit", "pruned"):
        shop[name] = getattr(method, name)
    shop["memo_mask"] = (MEMO_SIZE if method.share else MEMO_SIZE // 16) - 1
    return Attempt(
        KERNELS,
        root,
        context,
        partial(spell, position),
        proves_loss=method.reach == _EVERY_ROW and not method.spare_rows,
        crowding=weights["crowding"],
        lingers=weights.get("lingers", 1) > 0,
        head_start=method.head_start,
        share=method.share,
    )
