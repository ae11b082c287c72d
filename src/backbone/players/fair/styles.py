"""How much thought each family's games get."""

from typing import NamedTuple

from backbone.players.fair.lookahead import Reach
from backbone.players.fair.trials import Trials


class Style(NamedTuple):
    reach: Reach
    trials: Trials
    glance: Reach
    """For a chance, of which many are asked at once."""
    solver_nodes: int
    """The solver's budget, once every card has been seen."""


_BRAID = Style(
    Reach(20, horizon=4, eagerness=0.03),
    Trials(Reach(1, eagerness=0.03), decisions=8, nodes=8_000),
    glance=Reach(6, eagerness=0.03),
    solver_nodes=80_000,
)
STYLES = {
    "backbone": Style(
        Reach(250),
        Trials(Reach(8), decisions=4, nodes=34_000, doubt=0.5),
        glance=Reach(40),
        solver_nodes=50_000,
    ),
    "braid": _BRAID,
    "fort": _BRAID,
    "casket": Style(
        Reach(100, toll=0.03, eagerness=0.03),
        Trials(Reach(2, toll=0.02, eagerness=0.02), decisions=2, nodes=6_000),
        glance=Reach(30, toll=0.03, eagerness=0.03),
        solver_nodes=60_000,
    ),
    "well": Style(
        Reach(80, horizon=8, toll=0.003, turn_toll=0.015),
        Trials(Reach(2, horizon=2, turn_toll=0.02), decisions=3, nodes=30_000),
        glance=Reach(8, horizon=6, toll=0.003, turn_toll=0.015),
        solver_nodes=30_000,
    ),
}
