"""The fair strategy for the Backbones.

Between two draws nothing is hidden, so the player lists where it could stop, and a network that
knows nothing of the stock's order values each stop. Close calls are tried out over shuffles of the
stock. Once every card has shown, the solver plays the rest.
"""

from collections.abc import Sequence
from functools import reduce
from random import Random

from backbone.coach.fair.backbone.trials import Choice, decide
from backbone.coach.fair.knowledge import Knowledge
from backbone.coach.fair.strategy import winning_line
from backbone.engine import DRAW, REDEAL, Game, Move, Position
from backbone.engine.assist import safe_moves
from backbone.solver.backbone.encoding import encode, new_context
from backbone.solver.backbone.network import stored_network
from backbone.solver.backbone.supplies import SUPPLIES
from backbone.solver.backbone.workshop import Method
from backbone.solver.rows.spelling import spell

METHOD = Method(joining_rows=2, reach=1, breaks_ties=False, fold_limit=32, memo_mask=(1 << 12) - 1)
_SOLVER_NODES = 50_000
_LEAST_TRIALS = 60


def plan(knowledge: Knowledge, rng: Random) -> Sequence[Move]:
    if not knowledge.unseen and (line := winning_line(knowledge, rng, _SOLVER_NODES)):
        return line
    position = knowledge.sample(rng)
    moves = safe_moves(position)
    position = reduce(Position.play, moves, position)
    unseen = len(knowledge.unseen)
    # Each unseen card comes first equally often. A short stock has few orders to try.
    trials = unseen and unseen * min(-(-_LEAST_TRIALS // unseen), unseen - 1 or 1)
    best = _best_moves(position, trials, rng.getrandbits(60))
    position = reduce(Position.play, best, position)
    return moves + best + [move for move in position.legal_moves() if move in (DRAW, REDEAL)]


def prepare() -> None:
    """Compile the kernels by using them once."""
    _best_moves(Game.deal("backbone", 1).position, 0, 0)


def _best_moves(position: Position, trials: int, seed: int) -> list[Move]:
    context = new_context(METHOD, stored_network())
    choice = Choice.new()
    decide(choice, encode(position, context), context, trials, seed)
    return list(spell(position, SUPPLIES, choice.trail.written()))
