"""Playing cards and their names."""

from dataclasses import dataclass, field
from enum import IntEnum

from backbone.engine.errors import SetupError, excerpt
from backbone.engine.faults import Refusal

ACE, KING = 1, 13
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CSHD"
SUIT_SYMBOLS = "♣♠♥♦"
SUIT_NAMES = ("clubs", "spades", "hearts", "diamonds")

_PLAIN_SUITS = str.maketrans("♣♠♥♦♧♤♡♢❤", "CSHDCSHDH", "\ufe0e\ufe0f")


class Suit(IntEnum):
    CLUBS, SPADES, HEARTS, DIAMONDS = range(4)

    @property
    def in_a_sentence(self) -> str:
        return SUIT_NAMES[self]


@dataclass(frozen=True, slots=True, repr=False)
class Card:
    """A card. `rank` runs from 1 (ace) to 13, and `suit` from 0 to 3: C, S, H, D.

    `serial` is its place in the dealt pack. It tells two copies apart, and `==` ignores it.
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
        """Read `TH`, `10h` or `T♥`."""
        plain = str(text).strip().upper().translate(_PLAIN_SUITS).replace("10", "T")
        if len(plain) != 2 or plain[0] not in RANK_LETTERS or plain[1] not in SUIT_LETTERS:
            raise SetupError.because(Refusal.NOT_A_CARD, text=excerpt(text))
        return cls(RANK_LETTERS.index(plain[0]) + 1, SUIT_LETTERS.index(plain[1]))

    @classmethod
    def from_code(cls, code: int) -> "Card":
        """The card whose `code`, from 0 to 51, this is."""
        return cls(code % 13 + 1, code // 13)

    @property
    def label(self) -> str:
        """As a player writes it: 10♥."""
        return rank_label(self.rank) + SUIT_SYMBOLS[self.suit]

    @property
    def in_a_sentence(self) -> str:
        return f"the {self.label}"

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    def __repr__(self) -> str:
        return f"<Card {self}>"


def card_code(rank: int, suit: int) -> int:
    return suit * 13 + rank - 1


def wrap_rank(rank: int) -> int:
    """A rank counted round the corner, where the ace follows the king."""
    return (rank - 1) % 13 + 1


def rank_label(rank: int) -> str:
    return "10" if rank == 10 else RANK_LETTERS[rank - 1]
