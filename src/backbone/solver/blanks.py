"""Positions in which cards that were never seen are blank."""

from collections.abc import Iterable

from backbone.engine import Card, Position
from backbone.engine.cards import UNKNOWN, UNKNOWN_CODE

BLANK, BLANK_CODE = UNKNOWN, UNKNOWN_CODE


def with_blanks_filled(position: Position, unseen: Iterable[Card]) -> Position:
    """Put these cards in place of the blanks."""
    cards = iter(unseen)
    return position.with_piles(
        {
            name: tuple(next(cards) if card is BLANK else card for card in pile)
            for name, pile in position.piles.items()
            if any(card is BLANK for card in pile)
        }
    )


def is_stock_unseen(position: Position) -> bool:
    return any(card is BLANK for card in position.piles["s"][-1:])
