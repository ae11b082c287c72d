"""The places on a table, and what each would take."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from backbone.engine.cards import SUIT_NAMES


class Kind(StrEnum):
    STOCK = "stock"
    WASTE = "waste"
    FOUNDATION = "foundation"
    ROW = "row"
    OUTER = "outer row"
    COLUMN = "column"
    COCCYX = "coccyx"
    BRAID = "braid"
    FIELD = "field"
    HELPER = "helper"
    LID = "lid"
    JEWELS = "jewels"
    RESERVE = "reserve"


@dataclass(frozen=True, slots=True)
class Pile:
    """A place for cards. Piles with the same `group` are interchangeable."""

    name: str
    kind: Kind
    label: str
    group: str
    number: int = 0
    suit: int = -1

    @property
    def in_a_sentence(self) -> str:
        return self.label


class Intake(NamedTuple):
    """The codes of the cards that a pile would take now, and the kinds of pile they may leave."""

    codes: frozenset[int]
    kinds: frozenset[Kind]


ANY_CARD = frozenset(range(52))
NO_CARD: frozenset[int] = frozenset()
ONLY_CARD = tuple(frozenset([code]) for code in range(52))
CLOSED = Intake(NO_CARD, frozenset())


def single_pile(name: str, kind: Kind) -> Pile:
    return Pile(name, kind, f"the {kind}", name)


def numbered_piles(prefix: str, count: int, kind: Kind, *, alike: bool = True) -> list[Pile]:
    return [
        Pile(f"{prefix}{n}", kind, f"{kind} {n}", str(kind) if alike else f"{prefix}{n}", n)
        for n in range(1, count + 1)
    ]


def foundations(per_suit: int, *, alike: bool = True) -> list[Pile]:
    piles = []
    for n in range(1, 4 * per_suit + 1):
        suit = (n - 1) // per_suit
        group = SUIT_NAMES[suit] if alike else f"f{n}"
        piles.append(Pile(f"f{n}", Kind.FOUNDATION, f"foundation {n}", group, n, suit))
    return piles
