"""The fair player, which chooses moves without seeing hidden cards, and its judgement of them.

It reaches a family only through that family's `simulator` module.
docs/developers/fair-player.md describes the rest.
"""

from backbone.players.fair.chances import position_chance
from backbone.players.fair.judgement import Judgement, MoveChance, analyse, judge
from backbone.players.fair.knowledge import Level
from backbone.players.fair.player import fair_move, fair_plan, play_out
from backbone.players.fair.strategy import prepare

__all__ = [
    "Judgement",
    "Level",
    "MoveChance",
    "analyse",
    "fair_move",
    "fair_plan",
    "judge",
    "play_out",
    "position_chance",
    "prepare",
]
