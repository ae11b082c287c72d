"""What a family gives the fair player, and the pieces that strategies share.

The module or package `backbone.coach.fair.<family>` exports `plan`, and `prepare` if it has
kernels of its own to compile. It is imported on first use, so it may import Numba.
"""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from random import Random
from typing import Protocol, cast

from backbone import solver
from backbone.coach.fair.knowledge import Knowledge
from backbone.engine import DRAW, REDEAL, Move, Position
from backbone.engine.assist import safe_move
from backbone.solver import cache


class Strategy(Protocol):
    """The module `backbone.coach.fair.<family>`."""

    def plan(self, knowledge: Knowledge, rng: Random) -> Sequence[Move]:
        """Return the moves to play next, or none if it sees no way on.

        The plan is followed until it ends, turns up an unseen card or would repeat a position.
        Then `plan` is asked again, so a line that wins a sampled position can be returned whole.
        Prefer long plans: each call may be the cost of one move.

        The result must depend on the arguments alone: count nodes, never seconds, and keep nothing
        between calls that could change it. A hint can take four calls, so stay under about 60 ms.
        """


def strategy_of(family: str) -> Strategy:
    """Import a family's strategy."""
    return cast("Strategy", import_module(f"backbone.coach.fair.{family}"))


def prepare(family: str) -> None:
    """Compile all that a family's fair player uses, or load it from the cache."""
    solver.prepare(family)
    if prepare_strategy := getattr(strategy_of(family), "prepare", None):
        prepare_strategy()
    cache.mark_compiled(_cache_name(family))


def is_compiled(family: str) -> bool:
    """Say, without loading Numba, whether `prepare` will be quick."""
    return solver.is_compiled(family) and cache.is_compiled(_cache_name(family))


@lru_cache
def _cache_name(family: str) -> str:
    return f"fair-{family}-{cache.source_digest([f'backbone.coach.fair.{family}'])}"


def winning_line(knowledge: Knowledge, rng: Random, nodes: int) -> tuple[Move, ...]:
    """Solve a sample, which is the game itself once all has been seen. Empty if not won."""
    return solver.solve(knowledge.sample(rng), nodes=nodes).moves


def plain_progress(position: Position) -> list[Move]:
    """Make a safe move, or else turn the stock. Empty if neither is possible."""
    if move := safe_move(position):
        return [move]
    return [move for move in position.legal_moves() if move in (DRAW, REDEAL)]
