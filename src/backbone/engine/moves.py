"""Moves and their notation."""

import re
from dataclasses import dataclass

from backbone.engine.errors import MalformedMove, excerpt
from backbone.engine.faults import Refusal

_CARD_MOVE = re.compile(r"([a-z][0-9]{0,2})-([a-z][0-9]{0,2})")


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """The top card of `source` goes to `target`. A draw or a redeal has no target."""

    source: str
    target: str = ""

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `w-t3`, `draw` or `redeal`."""
        plain = str(text).strip().lower()
        if plain in ("draw", "redeal"):
            return cls(plain)
        if match := _CARD_MOVE.fullmatch(plain):
            return cls(match[1], match[2])
        raise MalformedMove.because(Refusal.NOT_A_MOVE, text=excerpt(text))

    def __str__(self) -> str:
        return f"{self.source}-{self.target}" if self.target else self.source

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move("draw")
REDEAL = Move("redeal")
