"""How much search each family's games get."""

from typing import NamedTuple

from backbone.players.fair.lookahead import Reach
from backbone.players.fair.trials import Trials


class Settings(NamedTuple):
    """The limits of one family's searches. They count positions, so that answers repeat."""

    reach: Reach
    trials: Trials
    solver_nodes: int
    """The solver's budget, once every card has been seen."""


_BRAID = Settings(
    Reach(20, horizon=4, eagerness=0.03),
    Trials(Reach(1, eagerness=0.03), decisions=8, nodes=8_000),
    solver_nodes=80_000,
)
SETTINGS = {
    "backbone": Settings(
        Reach(250),
        Trials(Reach(8), decisions=4, nodes=34_000, doubt=0.5),
        solver_nodes=50_000,
    ),
    "braid": _BRAID,
    "fort": _BRAID,
    "casket": Settings(
        Reach(100, toll=0.03, eagerness=0.03),
        Trials(Reach(2, toll=0.02, eagerness=0.02), decisions=2, nodes=6_000),
        solver_nodes=60_000,
    ),
    "well": Settings(
        Reach(80, horizon=8, toll=0.003, turn_toll=0.015),
        Trials(Reach(2, horizon=2, turn_toll=0.02), decisions=3, nodes=30_000),
        solver_nodes=30_000,
    ),
}
