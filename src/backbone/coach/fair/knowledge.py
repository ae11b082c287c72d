"""What a player with a perfect memory knows. No other part of the fair player reads a game."""

from collections.abc import Hashable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from backbone.engine import Card, Game, Move, Position


class _Blank(Card):
    def __post_init__(self) -> None:
        object.__setattr__(self, "code", 52)

    def __str__(self) -> str:
        return "??"


BLANK: Card = _Blank(rank=1, suit=4)
"""Stands for every card that has never shown. Its code is 52, and no pile takes it."""


@dataclass(frozen=True)
class Knowledge:
    """All that a strategy is told."""

    position: Position
    """With BLANK for each card that has never shown. Those lie at the bottoms of their piles."""
    unseen: tuple[Card, ...]
    """The cards that the blanks stand for, sorted."""
    visited: frozenset[Hashable] = frozenset()
    """The keys of earlier positions, still within reach, that a plan may not return to."""

    def sample(self, rng: Random) -> Position:
        """Deal the unseen cards over the blanks at random."""
        cards = rng.sample(self.unseen, len(self.unseen))
        return self.position.with_piles(
            {
                name: tuple(cards.pop() if card is BLANK else card for card in pile)
                for name, pile in self.position.piles.items()
                if pile and pile[0] is BLANK
            }
        )


class Memory(NamedTuple):
    """A game since a card last showed for the first time, with the unseen cards blanked."""

    positions: list[Position]
    moves: list[Move]
    unseen: tuple[Card, ...]


def remember(game: Game) -> Memory:
    """Reduce a game, up to its current move, to what has shown in it."""
    positions = game.positions
    blanks: dict[str, int] = {}
    last_reveal = 0
    for name in positions[0].piles:
        if positions[0].hidden_count(name):
            # A card shows before it leaves its pile, so the unseen are those hidden all along.
            counts = [position.hidden_count(name) for position in positions]
            blanks[name] = min(counts)
            last_reveal = max(last_reveal, counts.index(blanks[name]))
    piles = positions[0].piles
    codes = sorted(card.code for name, count in blanks.items() for card in piles[name][:count])
    recent = positions[last_reveal:]
    return Memory(
        [_blanked(position, blanks) for position in recent] if codes else recent,
        game.moves[last_reveal:],
        tuple(_PLAIN_CARDS[code] for code in codes),
    )


def shows_blank(position: Position) -> bool:
    """Say whether a move has turned up a card that was never seen."""
    return any(
        pile and pile[-1] is BLANK and _shows_top(position, name)
        for name, pile in position.piles.items()
    )


def _shows_top(position: Position, name: str) -> bool:
    return position.hidden_count(name) < len(position.piles[name])


def _blanked(position: Position, blanks: dict[str, int]) -> Position:
    piles = position.piles
    return position.with_piles({name: (BLANK,) * n + piles[name][n:] for name, n in blanks.items()})


# A dealt card's serial tells where it lies, so unseen cards are replaced by these.
_PLAIN_CARDS = [Card.from_code(code) for code in range(52)]
