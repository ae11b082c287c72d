"""Positions in which cards that were never seen are blank."""

from collections.abc import Iterable

from backbone.engine import Card, Position

BLANK_CODE = 52


class _Blank(Card):
    def __post_init__(self) -> None:
        object.__setattr__(self, "code", BLANK_CODE)

    @property
    def label(self) -> str:
        return "??"

    def __str__(self) -> str:
        return "??"


BLANK: Card = _Blank(rank=1, suit=4)
"""Stands for every card that has never shown. No pile takes it."""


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
