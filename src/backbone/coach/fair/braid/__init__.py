"""The fair strategy for Braid, which serves Fort too.

The first round is played by habit, in the direction that does better over sampled orders of the
stock. That round shows every card, so the solver plays the rest, or habit if it finds no win.
"""

from collections.abc import Sequence
from random import Random

from backbone.coach.fair.braid.rollouts import REAL, Mind, begin, decide, prospects
from backbone.coach.fair.braid.seat import move_for, seated
from backbone.coach.fair.braid.table import KIND, RESIGN
from backbone.coach.fair.knowledge import Knowledge
from backbone.coach.fair.strategy import winning_line
from backbone.engine import DRAW, Game, Move
from backbone.solver.braid.encoding import Encoding
from backbone.solver.braid.model import DOWN, UNDECIDED, UP

_SOLVER_NODES = 80_000
_DIRECTION_ROLLOUTS = 100


def plan(knowledge: Knowledge, rng: Random) -> Sequence[Move]:
    if not knowledge.unseen and (line := winning_line(knowledge, rng, _SOLVER_NODES)):
        return line
    position, seed = knowledge.sample(rng), rng.getrandbits(60)
    encoding = Encoding(position)
    mind = seated(encoding)
    direction = mind.tables[REAL].direction
    begin(mind, _better_direction(mind, seed) if direction == UNDECIDED else direction)
    moves: list[Move] = []
    while not (knowledge.unseen and DRAW in moves):
        action, code = decide(mind)
        if action // KIND == RESIGN:
            break
        moves.append(move_for(encoding, position, action, code))
        position = position.play(moves[-1])
    return moves


def prepare() -> None:
    """Compile the kernels by using each once."""
    mind = seated(Encoding(Game.deal("braid", 1).position))
    begin(mind, UP)
    prospects(mind, 1, 0)
    decide(mind)


def _better_direction(mind: Mind, seed: int) -> int:
    hopeful = [direction for direction in (UP, DOWN) if not begin(mind, direction)]
    if len(hopeful) == 1:
        return hopeful[0]

    def score(direction: int) -> float:
        begin(mind, direction)
        return prospects(mind, _DIRECTION_ROLLOUTS, seed)

    return max((UP, DOWN), key=score)
