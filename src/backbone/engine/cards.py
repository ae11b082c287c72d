"""Playing cards and their names."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache

from backbone.engine.errors import SetupError, excerpt
from backbone.engine.faults import Refusal
from backbone.engine.translated_names import RANKS_BY_LETTER

ACE, KING = 1, 13
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CSHD"
SUIT_SYMBOLS = "♣♠♥♦"
SUIT_NAMES = ("clubs", "spades", "hearts", "diamonds")
UNKNOWN_CODE = 52

# What may be typed for each rank and suit, in capitals. English wins over a translation.
RANKS_BY_MARK = (
    RANKS_BY_LETTER | {"10": 10} | {letter: rank for rank, letter in enumerate(RANK_LETTERS, 1)}
)
SUITS_BY_MARK = {"❤": 2} | {
    mark: suit for marks in (SUIT_LETTERS, SUIT_SYMBOLS, "♧♤♡♢") for suit, mark in enumerate(marks)
}


class Suit(IntEnum):
    CLUBS, SPADES, HEARTS, DIAMONDS = range(4)

    @property
    def in_a_sentence(self) -> str:
        return SUIT_NAMES[self]


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """A card. `rank` runs from 1 (ace) to 13, and `suit` from 0 to 3: C, S, H, D.

    >>> Card(12, 2)
    <Card QH>

    The copies of a card are equal. `serial`, a dealt card's place in the pack, tells them apart.
    `code` numbers the 52 cards from 0. A card that isn't known prints as `??` and has code 52,
    and its rank and suit mean nothing.
    """

    rank: int
    suit: int
    serial: int = field(default=-1, compare=False)
    code: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if self.rank not in range(ACE, KING + 1) or self.suit not in range(4):
            raise ValueError(
                "A card has a rank from 1 to 13 and a suit from 0 to 3, "
                f"not {excerpt(self.rank)} and {excerpt(self.suit)}."
            )
        object.__setattr__(self, "rank", int(self.rank))
        object.__setattr__(self, "suit", int(self.suit))
        object.__setattr__(self, "code", card_code(self.rank, self.suit))

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a rank and then a suit, in any letter case. Raises SetupError.

        >>> Card.parse("TH") == Card.parse("10h") == Card.parse("10♥")
        True

        The letters that the page shows in another language work too, such as the German B and D.
        The suit always comes last, so `KD` is a king and `DD` a queen.

        >>> Card.parse("B♠"), Card.parse("KD"), Card.parse("DD")
        (<Card JS>, <Card KD>, <Card QD>)
        """
        plain = str(text).strip().upper().replace("\ufe0e", "").replace("\ufe0f", "")
        if plain[:-1] not in RANKS_BY_MARK or plain[-1] not in SUITS_BY_MARK:
            raise SetupError.because(Refusal.NOT_A_CARD, text=excerpt(text))
        return cls(RANKS_BY_MARK[plain[:-1]], SUITS_BY_MARK[plain[-1]])

    @classmethod
    def from_code(cls, code: int) -> "Card":
        """The card with this `code`, which counts from 0 to 51, suit by suit.

        >>> Card.from_code(13)
        <Card AS>
        """
        return cls(code % 13 + 1, code // 13)

    @property
    def label(self) -> str:
        """The card as a player writes it. `str` gives it in two letters.

        >>> Card(10, 2).label, str(Card(10, 2))
        ('10♥', 'TH')
        """
        return rank_label(self.rank) + SUIT_SYMBOLS[self.suit]

    @property
    def in_a_sentence(self) -> str:
        """The card as an error message names it.

        >>> Card(10, 2).in_a_sentence
        'the 10♥'
        """
        return f"the {self.label}"

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    def __repr__(self) -> str:
        return f"<Card {self}>"


class UnknownCard(Card):
    """A card that isn't known. No pile takes it."""

    def __init__(self, serial: int = -1) -> None:
        for name, value in {"rank": ACE, "suit": 4, "serial": serial, "code": UNKNOWN_CODE}.items():
            object.__setattr__(self, name, value)

    @property
    def label(self) -> str:
        return "??"

    def __str__(self) -> str:
        return "??"

    def __reduce__(self) -> str:
        return "UNKNOWN"  # so that a copy, or a pickle, is still that one object


UNKNOWN: Card = UnknownCard()
"""Stands for every card that isn't known. Test for it with `is`."""


@cache
def numbered_card(code: int, serial: int) -> Card:
    """A card with a serial. Cached, as making the cards would be half the work of a deal."""
    return Card(code % 13 + 1, code // 13, serial)


def card_code(rank: int, suit: int) -> int:
    return suit * 13 + rank - 1


def wrap_rank(rank: int) -> int:
    """A rank counted round the corner, where the ace follows the king."""
    return (rank - 1) % 13 + 1


def rank_label(rank: int) -> str:
    return "10" if rank == 10 else RANK_LETTERS[rank - 1]
