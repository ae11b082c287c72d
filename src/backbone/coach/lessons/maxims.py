"""The maxims that are taught, and what each was measured to be worth."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from backbone.engine import CATALOGUE, Move, Position, Rules
from backbone.players.learner import Maxim as Maxim
from backbone.players.learner import Ruling as Ruling
from backbone.players.learner import deciding_maxim

# In standard errors. The maxims were chosen on other deals, so these only have to confirm them.
_CLEAR = 2
_FILL_FROM_BACKBONE = (Maxim.SPACE_FOR_BACKBONE, Maxim.DIG_TO_PLAY)

EXCEPTIONS = {Maxim.NO_STALLING: Maxim.AVOID_DEADLOCK}
"""A maxim that only limits another, and that other. Without the other it changes no move."""


class Figure(NamedTuple):
    """The learner's share of wins on the same deals, with a maxim and without it."""

    with_it: float
    without: float
    error: float  # the standard error of their difference

    @property
    def gain(self) -> float:
        return self.with_it - self.without


class Finding(NamedTuple):
    maxim: Maxim
    game: str  # in which it was measured
    deals: int
    wins: Figure

    @property
    def shows_in_wins(self) -> bool:
        return self.wins.gain > _CLEAR * self.wins.error


def findings(game_id: str) -> list[Finding]:
    """Those of a game, or of its family's standard game if it has none of its own."""
    game = game_id if game_id in _measured() else CATALOGUE[game_id].family
    return [
        Finding(Maxim(name), game, each["deals"], Figure(*each["wins"]))
        for name, each in _measured()[game].items()
    ]


@cache
def taught(game_id: str) -> tuple[Finding, ...]:
    """The maxims that can be followed in a game and clearly help, the most valuable first."""
    can_fill = CATALOGUE[game_id].rules().options.get("reserve_to_space", True)
    possible = (it for it in findings(game_id) if can_fill or it.maxim not in _FILL_FROM_BACKBONE)
    return tuple(sorted((it for it in possible if it.shows_in_wins), key=lambda it: -it.wins.gain))


def followed(rules: Rules) -> list[Maxim]:
    """The maxims that are taught for these rules, the most valuable first."""
    return [each.maxim for each in taught(measured_as(rules))]


def ruling(
    position: Position, better: Move, worse: Move, only: Maxim | None = None
) -> Ruling | None:
    """Find the taught maxim, if any, by which one legal move is better than another."""
    return deciding_maxim(position, better, worse, followed(position.rules), only)


@cache
def measured_as(rules: Rules) -> str:
    """The game with exactly these rules, or else the standard one of their family."""
    return next((id for id, game in CATALOGUE.items() if game.rules() == rules), rules.family)


@cache
def _measured() -> dict[str, dict[str, Any]]:
    return dict(json.loads(files("backbone.coach.lessons").joinpath("maxims.json").read_bytes()))
