"""What a survey measures, and what it finds for one deal."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple, Self

from backbone.engine import CATALOGUE, find_variant
from backbone.engine.errors import SetupError, quoted
from backbone.engine.options import format_options
from backbone.solver import Verdict
from backbone.solver.search.budget import Budget
from backbone.survey.user_players import Player, name_of, serialize

SOLVER, FAIR, NO_MEMORY, LEARNER = "solver", "fair", "no-memory", "learner"
_LABELS = {
    SOLVER: "the solver",
    FAIR: "the fair player",
    NO_MEMORY: "the player without memory",
    LEARNER: "the learner",
}
UNKNOWN = Verdict.UNKNOWN.value

_RANGE = re.compile(r"([0-9]{1,3}) ?(?:-|–|\.\.) ?([0-9]{1,3})")


class VerdictNames(NamedTuple):
    """A player's verdicts. A deal that any but the solver loses may still be winnable."""

    won: str
    lost: str
    unknown: str = UNKNOWN


_SOLVER_VERDICTS = VerdictNames(Verdict.WINNABLE.value, Verdict.UNWINNABLE.value)
_PLAYER_VERDICTS = VerdictNames("won", "lost")


class Row(NamedTuple):
    """One deal's result, the work done for it, and the limits on that work."""

    deal: int
    verdict: str
    nodes: int = 0
    microseconds: int = 0
    max_seconds: float | None = None
    max_nodes: int | None = None
    error: str = ""
    score: str = ""  # text, as an older file may have a column of the user's by this name


@dataclass(frozen=True)
class SurveySpec:
    """A game with every option spelled out, a player, and the solver's budget for a deal."""

    game: str
    options: dict[str, int]
    player: str
    seconds: float | None = None
    nodes: int | None = None
    function: str = field(default="", repr=False)
    """The player, serialized, if it is written in Python."""

    @classmethod
    def create(
        cls,
        game: str,
        options: Mapping[str, object] | None = None,
        player: str | Player = SOLVER,
        seconds: float | None = None,
        nodes: int | None = None,
    ) -> Self:
        variant = find_variant(game)
        every_option = dict(variant.rules(options).options)
        seconds = Budget(seconds, nodes).seconds
        if callable(player):
            return cls(variant.id, every_option, name_of(player), function=serialize(player))
        if not isinstance(player, str) or player not in _LABELS:
            raise SetupError(
                f"There is no player {quoted(player)}: use {', '.join(_LABELS)} or a function."
            )
        if player != SOLVER:
            return cls(variant.id, every_option, player)
        return cls(
            variant.id, every_option, player, seconds and float(seconds), nodes and int(nodes)
        )

    def grid_over(self, choices: Mapping[str, object]) -> list[Self]:
        """A spec for each combination of these options' values, each one value or several."""
        lists = [_listed_values(name, values) for name, values in choices.items()]
        if not all(lists):
            raise SetupError(f"{list(choices)[lists.index([])]} needs at least one value.")
        variant = CATALOGUE[self.game]
        every = (variant.rules(dict(zip(choices, each, strict=True))) for each in product(*lists))
        return [replace(self, options=dict(rules.options)) for rules in dict.fromkeys(every)]

    @property
    def family(self) -> str:
        return CATALOGUE[self.game].family

    @property
    def verdicts(self) -> VerdictNames:
        return _SOLVER_VERDICTS if self.player == SOLVER else _PLAYER_VERDICTS

    @property
    def player_label(self) -> str:
        return _LABELS.get(self.player, self.player)

    @property
    def custom_options(self) -> dict[str, int]:
        variant = CATALOGUE[self.game]
        return variant.custom_options(variant.rules(self.options))

    @property
    def title(self) -> str:
        changes = format_options(self.custom_options)
        return CATALOGUE[self.game].name + (f" ({changes})" if changes else "")

    def has_rules_of(self, other: "SurveySpec") -> bool:
        """Names don't matter: Braid with `braid=24` is Long Braid."""
        return (self.family, self.options) == (other.family, other.options)

    def may_improve(self, row: Row) -> bool:
        """Say whether this budget would search further than an unknown row's did."""
        if row.verdict != UNKNOWN:
            return False
        if row.error or self.player != SOLVER:
            return True
        seconds, nodes = self.seconds or math.inf, self.nodes or math.inf
        if seconds <= (row.max_seconds or math.inf) and nodes <= (row.max_nodes or math.inf):
            return False
        # Across kinds of budget, only the work that was done can be compared.
        return nodes > row.nodes and (bool(row.max_seconds) or seconds > row.microseconds / 1e6)


def _listed_values(name: str, values: object) -> list[object]:
    """An option's values one by one. As text, "4-30" includes both ends."""
    given = values if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    listed: list[object] = []
    for value in given:
        if not (isinstance(value, str) and (ends := _RANGE.fullmatch(value.strip()))):
            listed.append(value)
        elif span := range(int(ends[1]), int(ends[2]) + 1):
            listed += span
        else:
            raise SetupError(f"The range {quoted(value)} of {name} must start at its lower end.")
    return listed


def differing_options(specs: list[SurveySpec]) -> list[str]:
    """The options in which these surveys differ, the one that changes most slowly first."""
    first, *others = specs
    names = (
        name
        for each in others
        for name in first.options
        if each.options[name] != first.options[name]
    )
    return list(dict.fromkeys(names))[::-1]


def shared_title(specs: list[SurveySpec]) -> str:
    """The game, with the changes of rule that all these surveys make."""
    variant = CATALOGUE[specs[0].game]
    standard = {name: variant.rules().options[name] for name in differing_options(specs)}
    return replace(specs[0], options=specs[0].options | standard).title
