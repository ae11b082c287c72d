"""The learner, which plays by the maxims that are taught: no search, no network, no hidden card.

A maxim is a rule of thumb. Players read of it as a "rule", but here `Rules` are those of the game.
docs/developers/advice.md describes how the maxims were found.
"""

from backbone.players.learner.braid import BraidView, better_direction
from backbone.players.learner.maxims import Maxim
from backbone.players.learner.player import (
    Ruling,
    deciding_maxim,
    evidence,
    maxims_of,
    next_moves,
    play_out,
    prefers,
)

__all__ = [
    "BraidView",
    "Maxim",
    "Ruling",
    "better_direction",
    "deciding_maxim",
    "evidence",
    "maxims_of",
    "next_moves",
    "play_out",
    "prefers",
]
