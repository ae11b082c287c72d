"""Solves the Backbones: first by a search that only looks for wins, then by complete ones."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from backbone.engine import Position
from backbone.solver.backbone.encoding import encode
from backbone.solver.backbone.rating import assess
from backbone.solver.backbone.shifts import MEMO_SIZE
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
    folds: bool = True
    pruned: bool = True


_EVERY_ROW = 12
QUICK = Method(spare_rows=1, reach=0, head_start=20_000, share=0)
EAGER = Method(spare_rows=2, reach=2, head_start=50_000, share=10_000)
COMPLETE = Method(spare_rows=0, reach=_EVERY_ROW, head_start=0, share=10_000)
# COMPLETE proves nothing once a circle outgrows its table. This one has no such limit.
MOVE_BY_MOVE = Method(spare_rows=0, reach=0, head_start=0, share=500, folds=False)
UNPRUNED = MOVE_BY_MOVE._replace(pruned=False)
METHODS = (QUICK, EAGER, COMPLETE, MOVE_BY_MOVE)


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
    for name in ("spare_rows", "reach", "folds", "pruned"):
        shop[name] = getattr(method, name)
    shop["memo_mask"] = (MEMO_SIZE if method.share else MEMO_SIZE // 16) - 1
    return Attempt(
        KERNELS,
        root,
        context,
        partial(spell, position),
        proves_loss=lambda: not method.spare_rows and not shop["overflowed"],
        crowding=weights["crowding"],
        head_start=method.head_start,
        share=method.share,
    )
