"""Moves and their notation."""

import re
from dataclasses import dataclass

from backbone.engine.errors import MalformedMove, excerpt
from backbone.engine.faults import Refusal

_CARD_MOVE = re.compile(r"([a-z][0-9]{0,2})-([a-z][0-9]{0,2})")


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """The top card of `source` goes to `target`. A draw or a redeal has no target.

    >>> move = Move("w", "f3")
    >>> str(move), move == "w-f3"
    ('w-f3', False)

    A move names piles, not cards, so it moves another card in another position.
    """

    source: str
    target: str = ""

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `w-t3`, `draw` or `redeal`, in any letter case. Raises MalformedMove.

        >>> Move.parse("W-T3").target, Move.parse("draw").target
        ('t3', '')

        Only the form is checked: `play` finds whether the game has such piles.
        """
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
