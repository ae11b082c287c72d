"""What a survey measures, and what it finds for one deal."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from backbone.engine import CATALOGUE, find_variant
from backbone.engine.errors import SetupError, listed, quoted
from backbone.engine.options import format_options
from backbone.solver import Verdict
from backbone.solver.budget import Budget

SOLVER, FAIR = "solver", "fair"
UNKNOWN = Verdict.UNKNOWN.value


class Words(NamedTuple):
    """A player's verdicts. A deal that the fair player loses may still be winnable."""

    won: str
    lost: str
    unknown: str = UNKNOWN


WORDS = {
    SOLVER: Words(Verdict.WINNABLE.value, Verdict.UNWINNABLE.value),
    FAIR: Words("won", "lost"),
}


class Row(NamedTuple):
    """One deal's result, the work done for it, and the limits on that work."""

    deal: int
    verdict: str
    nodes: int = 0
    microseconds: int = 0
    max_seconds: float | None = None
    max_nodes: int | None = None
    error: str = ""


@dataclass(frozen=True)
class Study:
    """A game with every option spelled out, a player, and the solver's budget for a deal."""

    game: str
    options: dict[str, int]
    player: str
    seconds: float | None = None
    nodes: int | None = None

    @classmethod
    def checked(
        cls,
        game: str,
        options: Mapping[str, object] | None = None,
        player: str = SOLVER,
        seconds: float | None = None,
        nodes: int | None = None,
    ) -> Self:
        variant = find_variant(game)
        every_option = dict(variant.rules(options).options)
        if player not in WORDS:
            raise SetupError(f"There is no player called {quoted(player)}: use {listed(WORDS)}.")
        seconds = Budget(seconds, nodes).seconds
        if player == FAIR:
            return cls(variant.id, every_option, player)
        return cls(
            variant.id, every_option, player, seconds and float(seconds), nodes and int(nodes)
        )

    @property
    def family(self) -> str:
        return CATALOGUE[self.game].family

    @property
    def words(self) -> Words:
        return WORDS[self.player]

    @property
    def custom_options(self) -> dict[str, int]:
        variant = CATALOGUE[self.game]
        return variant.custom_options(variant.rules(self.options))

    @property
    def title(self) -> str:
        changes = format_options(self.custom_options)
        return CATALOGUE[self.game].name + (f" ({changes})" if changes else "")

    def has_rules_of(self, other: "Study") -> bool:
        """Names don't matter: Braid with `braid=24` is Long Braid."""
        return (self.family, self.options) == (other.family, other.options)

    def may_improve(self, row: Row) -> bool:
        """Say whether this budget would search further than an unknown row's did."""
        if row.verdict != UNKNOWN:
            return False
        if row.error or self.player == FAIR:
            return True
        seconds, nodes = self.seconds or math.inf, self.nodes or math.inf
        if seconds <= (row.max_seconds or math.inf) and nodes <= (row.max_nodes or math.inf):
            return False
        # Across kinds of budget, only the work that was done can be compared.
        return nodes > row.nodes and (bool(row.max_seconds) or seconds > row.microseconds / 1e6)
