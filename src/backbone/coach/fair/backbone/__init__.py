"""The fair strategy for the Backbones: follow a line that wins one order of the unseen cards."""

from collections.abc import Sequence
from random import Random

from backbone.coach.fair.knowledge import Knowledge
from backbone.coach.fair.strategy import plain_progress, winning_line
from backbone.engine import Move

_SOLVER_NODES = 40_000


def plan(knowledge: Knowledge, rng: Random) -> Sequence[Move]:
    return winning_line(knowledge, rng, _SOLVER_NODES) or plain_progress(knowledge.position)
