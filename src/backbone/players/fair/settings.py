"""How much search each family's games get: what keeps a hint under 300 ms on the site."""

from typing import NamedTuple

from backbone.players.fair.lookahead import SearchLimits
from backbone.players.fair.trials import Trials


class Settings(NamedTuple):
    """The limits of one family's searches. They count positions, so that answers repeat."""

    limits: SearchLimits
    trials: Trials
    solver_nodes: int
    """The solver's budget, once every card has been seen."""
    opens_for_memory: bool = False
    """Whether both players play the first round as one who will recall it.

    There is nothing to recall yet, so memory can't overrule the table. In Well it can't make up
    for that later, as it does in the other families.
    """


_BRAID = Settings(
    SearchLimits(20, horizon=4, card_penalty=0.03),
    Trials(SearchLimits(4, card_penalty=0.03), decisions=10, nodes=16_000),
    solver_nodes=80_000,
)
SETTINGS = {
    "backbone": Settings(
        SearchLimits(250),
        Trials(SearchLimits(8), decisions=4, nodes=20_000, largest_gap=0.5),
        solver_nodes=30_000,
    ),
    "braid": _BRAID,
    "fort": _BRAID,
    "casket": Settings(
        SearchLimits(100, step_penalty=0.03, card_penalty=0.03),
        Trials(SearchLimits(2, step_penalty=0.02, card_penalty=0.02), decisions=2, nodes=6_000),
        solver_nodes=60_000,
    ),
    "well": Settings(
        SearchLimits(80, horizon=8, step_penalty=0.012, turn_penalty=0.07),
        Trials(SearchLimits(2, horizon=2, turn_penalty=0.02), decisions=3, nodes=18_000),
        solver_nodes=30_000,
        opens_for_memory=True,
    ),
}
