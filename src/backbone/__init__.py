"""Backbone, Braid, Fort, Casket and Well: patience games with a real solver."""

from backbone.coach.fair import fair_move
from backbone.engine import (
    Card,
    Game,
    IllegalMove,
    MalformedMove,
    Move,
    Position,
    RecordError,
    SetupError,
)
from backbone.solver import Result, Verdict, solve

__version__ = "1.0.0"

__all__ = [
    "Card",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Position",
    "RecordError",
    "Result",
    "SetupError",
    "Verdict",
    "fair_move",
    "solve",
]
