"""What easy, medium and hard mean. They mean the same in every game."""

from typing import Literal

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")

_EASY_FROM, _MEDIUM_FROM = 60, 20


def level_of(percent: int) -> Level:
    """The level of a winnable deal that this percentage of the hasty players win."""
    return "easy" if percent >= _EASY_FROM else "medium" if percent >= _MEDIUM_FROM else "hard"
