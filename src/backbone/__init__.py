"""Backbone, Braid, Fort, Casket and Well: patience games with a real solver."""

# Each name loads on first use, so that the command can take over Ctrl-C before any slow import.
TYPE_CHECKING = False
if TYPE_CHECKING:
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
    from backbone.players.fair import analyse, fair_move
    from backbone.solver import Result, Verdict, solve
    from backbone.wording.library.hint import hint
    from backbone.wording.library.review import Review, review

__version__ = "2.0.0"

__all__ = [
    "Card",
    "Game",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Position",
    "RecordError",
    "Result",
    "Review",
    "SetupError",
    "Verdict",
    "analyse",
    "fair_move",
    "hint",
    "review",
    "solve",
]

_MODULES = ("engine", "solver", "players.fair", "wording.library.hint", "wording.library.review")

if not TYPE_CHECKING:

    def __getattr__(name):
        from importlib import import_module

        for module in _MODULES if name in __all__ else ():
            if value := getattr(import_module(f"backbone.{module}"), name, None):
                globals()[name] = value
                return value
        raise AttributeError(f"module 'backbone' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
