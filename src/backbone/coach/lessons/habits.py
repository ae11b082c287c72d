"""Habits of good play, and what each was measured to be worth in each game."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from backbone.players.rule_following import Habit as Habit

# In standard errors. With some forty figures, 2 would let a useless habit through.
_CLEAR = 3


class Figure(NamedTuple):
    """One simple player on the same deals, with a habit and without it."""

    with_it: float
    without: float
    error: float  # the standard error of their difference

    @property
    def is_clear(self) -> bool:
        return self.with_it - self.without > _CLEAR * self.error


class Finding(NamedTuple):
    habit: Habit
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
        Finding(Habit(name), each["deals"], Figure(*each["wins"]), Figure(*each["score"]))
        for name, each in _measured().get(game_id, {}).items()
    ]


def proven_habits(game_id: str) -> list[Finding]:
    """Those that clearly help, the most valuable first."""
    proven = (each for each in findings(game_id) if each.is_proven)
    return sorted(proven, key=lambda each: each.score.without)


@cache
def _measured() -> dict[str, dict[str, Any]]:
    return dict(json.loads(files("backbone.coach.lessons").joinpath("habits.json").read_bytes()))
