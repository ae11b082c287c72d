"""The fair player, which chooses moves without seeing hidden cards.

`knowledge` alone reads a game, and a family is reached only through its `solver.simulator`.
docs/developers/fair-player.md describes the rest.
"""

from backbone.players.fair.analysis import MoveChance, analyse, chances, position_chance
from backbone.players.fair.player import fair_move, fair_plan, play_out
from backbone.players.fair.strategy import prepare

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
