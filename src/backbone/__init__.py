"""Backbone, Braid, Fort, Casket and Well: patience games with a real solver."""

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

__version__ = "1.0.0"

__all__ = [
    "Card",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Position",
    "RecordError",
    "SetupError",
]
