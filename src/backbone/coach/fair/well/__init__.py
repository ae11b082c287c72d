"""The fair strategy for Well and Very Well.

The first round shows the whole talon, so from then on the lookahead can plan several draws ahead.
"""

from backbone.coach.fair.learned.lookahead import Reach
from backbone.coach.fair.learned.player import Player
from backbone.coach.fair.well.marks import NETWORK_ROWS
from backbone.coach.fair.well.senses import SENSES, encode
from backbone.solver.well.encoding import spell

PLAYER = Player(
    "well",
    SENSES,
    encode,
    spell,
    NETWORK_ROWS,
    Reach(width=40, horizon=8, followed=1, toll=0.003, turn_toll=0.015),
    solver_nodes=30_000,
)
plan, prepare = PLAYER.plan, PLAYER.prepare
