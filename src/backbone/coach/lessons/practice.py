"""The shipped practice positions, which `tools/data/practice.py` finds."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from backbone.coach.review.mistakes import Mistake

FILE = Path(__file__).with_name("practice.json")


class Puzzle(NamedTuple):
    key: str
    record: str  # up to the position
    mistake: Mistake


@cache
def shipped_puzzles() -> dict[str, list[Puzzle]]:
    """Each game's, the plainest first."""
    listed = json.loads(FILE.read_text(encoding="utf-8"))
    return {
        game: [
            Puzzle(
                f"{game}/{each['deal']}/{len(each['moves'].split())}",
                f"game: {game}\ndeal: {each['deal']}\nmoves:\n{each['moves']}\n",
                Mistake("", tuple(each["best"].split()), chances=tuple(each["chances"])),
            )
            for each in puzzles
        ]
        for game, puzzles in listed.items()
    }
