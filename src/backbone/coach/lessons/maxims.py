"""Maxims of good play, and what each was measured to be worth in each game."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from backbone.engine import CATALOGUE, Move, Position, Rules
from backbone.players.learner import Maxim as Maxim
from backbone.players.learner import Ruling as Ruling
from backbone.players.learner import deciding_maxim

# In standard errors. With some forty figures, 2 would let a useless maxim through.
_CLEAR = 3


class Figure(NamedTuple):
    """One simple player on the same deals, with a maxim and without it."""

    with_it: float
    without: float
    error: float  # the standard error of their difference

    @property
    def is_clear(self) -> bool:
        return self.with_it - self.without > _CLEAR * self.error


class Finding(NamedTuple):
    maxim: Maxim
    deals: int
    wins: Figure  # as a share of the deals
    score: Figure

    @property
    def shows_in_wins(self) -> bool:
        return self.wins.is_clear and self.wins.with_it - self.wins.without >= 0.02

    @property
    def shows_in_score(self) -> bool:
        gain = self.score.with_it - self.score.without
        return self.score.is_clear and gain >= 2 and self.wins.with_it >= self.wins.without

    @property
    def is_proven(self) -> bool:
        return self.shows_in_wins or self.shows_in_score


def findings(game_id: str) -> list[Finding]:
    """Under a game's standard rules. A new variation has none until it has been measured."""
    return [
        Finding(Maxim(name), each["deals"], Figure(*each["wins"]), Figure(*each["score"]))
        for name, each in _measured().get(game_id, {}).items()
    ]


def taught(game_id: str) -> list[Finding]:
    """Those that clearly help, the most valuable first."""
    proven = (each for each in findings(game_id) if each.is_proven)
    return sorted(proven, key=lambda each: each.score.without)


def ruling(position: Position, better: Move, worse: Move) -> Ruling | None:
    """Find the taught maxim, if any, by which one legal move is better than another."""
    among = [each.maxim for each in taught(measured_as(position.rules))]
    return deciding_maxim(position, better, worse, among)


@cache
def measured_as(rules: Rules) -> str:
    """The game with exactly these rules, or else the standard one of their family."""
    return next((id for id, game in CATALOGUE.items() if game.rules() == rules), rules.family)


@cache
def _measured() -> dict[str, dict[str, Any]]:
    return dict(json.loads(files("backbone.coach.lessons").joinpath("maxims.json").read_bytes()))
