"""The fair player, which chooses moves without seeing hidden cards.

`knowledge` alone reads a game. `player` gives what it found to the family's strategy: the module
or package `backbone.coach.fair.<family>`, which `strategy` describes.
"""

from backbone.coach.fair.player import fair_move, play_out
from backbone.coach.fair.strategy import prepare

__all__ = ["fair_move", "play_out", "prepare"]
