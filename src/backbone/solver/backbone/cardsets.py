"""Sets of cards with up to two copies of each, as two words: held once, and held twice."""

from backbone.solver.bits import count_bits
from backbone.solver.family import Array
from backbone.solver.jit import kernel

Cards = tuple[int, int]

SUIT_BITS = 16
"""A card is numbered `suit * SUIT_BITS + rank - 1`, which is also its bit."""
EVERY_CARD = 0x1FFF_1FFF_1FFF_1FFF


@kernel
def suit_of(card: int) -> int:
    return card >> 4


@kernel
def rank_of(card: int) -> int:
    return (card & 15) + 1


@kernel
def load(words: Array) -> Cards:
    return words[0], words[1]


@kernel
def store(words: Array, cards: Cards) -> None:
    words[0] = cards[0]
    words[1] = cards[1]


@kernel
def union(first: Cards, second: Cards) -> Cards:
    return first[0] | second[0], first[1] | second[1] | first[0] & second[0]


@kernel
def with_card(cards: Cards, card: int) -> Cards:
    return union(cards, (1 << card, 0))


@kernel
def without_card(cards: Cards, card: int) -> Cards:
    bit = 1 << card
    return cards[0] & ~(bit & ~cards[1]), cards[1] & ~bit


@kernel
def rows_needed(missing: Cards) -> int:
    """Bound the rows in use from below, given the cards in neither rows nor foundations.

    Each copy of a rank beyond the number of the rank below can't be on a foundation, and has
    nothing on it, so it is the top of a row.
    """
    once, twice = missing
    return count_bits(once << 1 & ~once & EVERY_CARD) + count_bits(twice << 1 & ~twice & EVERY_CARD)


@kernel
def could_build(missing: Cards, card: int) -> bool:
    """Say whether the rank above this card has been played, or else every rank below."""
    bit = 1 << card
    lower_ranks = bit - (1 << suit_of(card) * SUIT_BITS)
    return bit << 1 & EVERY_CARD & ~missing[1] != 0 or lower_ranks & missing[1] == 0


@kernel
def has_place(missing: Cards, card: int, rows: int) -> bool:
    """Say whether some arrangement of this many rows could take one of the missing cards.

    If `rows_needed` fills the table, the tops of the rows are exactly those that it counts. The
    card must then go on one of them or home. Going home takes a copy of every lower rank, and one
    of the rank below that is neither on its twin nor under it. A twin that tops a row while such
    a copy exists isn't counted, so there is none.
    """
    needed, bit = rows_needed(missing), 1 << card
    if needed != rows:
        return needed < rows
    more_in_play = EVERY_CARD & ~(missing[1] if missing[1] & bit else missing[0])
    lower_ranks = bit - (1 << suit_of(card) * SUIT_BITS)
    could_go_home = lower_ranks & (missing[1] | bit >> 1 & ~more_in_play) == 0
    return could_go_home or more_in_play & bit << 1 != 0
