"""What the fair player wants to play: the network's line, or the solver's once all has been seen.

The kernels are imported on first use, so that `import backbone` needs no Numba.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from backbone import solver
from backbone.engine import DRAW, REDEAL, Game, Move, Position
from backbone.engine.assist import safe_move
from backbone.kernels import cache
from backbone.players.fair.knowledge import Knowledge, remember

if TYPE_CHECKING:
    from backbone.players.fair.thinking import Thinker


def thinker_for(position: Position) -> "Thinker":
    from backbone.players.fair.thinking import Thinker

    return Thinker(position.rules.family)


def wanted_moves(knowledge: Knowledge, rng: Random) -> Sequence[Move]:
    """Return the moves to play next. They depend on the arguments alone: nothing is timed."""
    position = knowledge.position
    thinker = thinker_for(position)
    if not knowledge.unseen and (line := winning_line(knowledge, rng, thinker.style.solver_nodes)):
        return line
    return thinker.best_line(position, rng.getrandbits(60)) or plain_progress(position)


def prepare(family: str) -> None:
    """Compile all that a family's fair player uses, or load it from the cache."""
    solver.prepare(family)
    (position,) = remember(Game.deal(family, 1)).positions
    thinker_for(position).log_odds(position)
    cache.mark_compiled(_cache_name(family))


def is_compiled(family: str) -> bool:
    """Say, without loading Numba, whether `prepare` will be quick."""
    return solver.is_compiled(family) and cache.is_compiled(_cache_name(family))


@lru_cache
def _cache_name(family: str) -> str:
    modules = ["backbone.players.fair.thinking", f"backbone.solver.families.{family}.simulator"]
    return f"fair-{family}-{cache.source_digest(modules)}"


def winning_line(knowledge: Knowledge, rng: Random, nodes: int) -> tuple[Move, ...]:
    """Solve a sample, which is the game itself once all has been seen. Empty if not won."""
    return solver.solve(knowledge.sample(rng), nodes=nodes).moves


def plain_progress(position: Position) -> list[Move]:
    """Make a safe move, or else turn the stock. Empty if neither is possible."""
    if move := safe_move(position):
        return [move]
    return [move for move in position.legal_moves() if move in (DRAW, REDEAL)]
