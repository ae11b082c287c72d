"""The fair strategy for Casket. Each draw is of an unseen card, so it plans one card at a time."""

import warnings

from backbone.coach.fair.casket.marks import NETWORK_ROWS
from backbone.coach.fair.casket.senses import SENSES, encode
from backbone.coach.fair.learned.lookahead import Reach
from backbone.coach.fair.learned.player import Player
from backbone.solver.casket.encoding import spell

# Kernels written for a record take one that extends it, which the compiler remarks upon.
warnings.filterwarnings("ignore", r"(?s).*has been considered a subtype of Record")

PLAYER = Player(
    "casket",
    SENSES,
    encode,
    spell,
    NETWORK_ROWS,
    Reach(width=300, horizon=1, followed=1, toll=0.05, eagerness=0.05),
    solver_nodes=60_000,
)
plan, prepare = PLAYER.plan, PLAYER.prepare
