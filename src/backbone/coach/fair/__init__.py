"""The fair player, which chooses moves without seeing hidden cards.

`knowledge` alone reads a game. `player` gives what it found to the family's strategy: the module
or package `backbone.coach.fair.<family>`, which `strategy` describes.
"""

from backbone.coach.fair.analysis import MoveChance, analyse, chances, position_chance
from backbone.coach.fair.player import fair_move, fair_plan, play_out
from backbone.coach.fair.strategy import prepare

__all__ = [
    "MoveChance",
    "analyse",
    "chances",
    "fair_move",
    "fair_plan",
    "play_out",
    "position_chance",
    "prepare",
]
