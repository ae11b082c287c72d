"""The rules: cards, positions, moves, games and records. No I/O and no pixels."""

from backbone.engine.cards import Card
from backbone.engine.catalogue import CATALOGUE, Variant, find_variant
from backbone.engine.errors import IllegalMove, MalformedMove, RecordError, SetupError
from backbone.engine.game import Game
from backbone.engine.moves import DRAW, REDEAL, Move
from backbone.engine.options import Options
from backbone.engine.piles import Kind, Pile
from backbone.engine.position import Position
from backbone.engine.rules import Rules

__all__ = [
    "CATALOGUE",
    "DRAW",
    "REDEAL",
    "Card",
    "Game",
    "IllegalMove",
    "Kind",
    "MalformedMove",
    "Move",
    "Options",
    "Pile",
    "Position",
    "RecordError",
    "Rules",
    "SetupError",
    "Variant",
    "find_variant",
]
