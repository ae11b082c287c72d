"""Sets of cards with up to two copies of each. A word has a bit a card, and 16 bits a suit."""

from typing import NamedTuple

from backbone.kernels.bits import count_bits
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Struct

KING = 13
SUIT_BITS = 16
"""A card is numbered `suit * SUIT_BITS + rank - 1`, which is also its bit."""
EVERY_RANK = (1 << KING) - 1
ACES = sum(1 << suit * SUIT_BITS for suit in range(4))
KINGS = ACES << KING - 1
EVERY_CARD = ACES * EVERY_RANK


class Cards(NamedTuple):
    once: int
    """The cards held at least once."""
    twice: int


class StoredCards(Struct):
    once: int
    twice: int


NO_CARDS = Cards(0, 0)


@kernel
def load_cards(stored: StoredCards) -> Cards:
    return Cards(stored.once, stored.twice)


@kernel
def store_cards(stored: StoredCards, cards: Cards) -> None:
    stored.once, stored.twice = cards


@kernel
def number_of(code: int) -> int:
    """Turn the engine's code for a card into its number in a set of `Cards`."""
    return code // KING * SUIT_BITS + code % KING


@kernel
def suit_of(card: int) -> int:
    return card >> 4


@kernel
def rank_of(card: int) -> int:
    return (card & 15) + 1


@kernel
def lower_ranks(card: int) -> int:
    """Return the bits of the cards of its suit that go home before this one."""
    return (1 << card) - (1 << suit_of(card) * SUIT_BITS)


@kernel
def count_cards(cards: Cards) -> int:
    return count_bits(cards.once) + count_bits(cards.twice)


@kernel
def union(first: Cards, second: Cards) -> Cards:
    in_both = first.once & second.once
    return Cards(first.once | second.once, first.twice | second.twice | in_both)


@kernel
def with_card(cards: Cards, card: int) -> Cards:
    return union(cards, Cards(1 << card, 0))


@kernel
def without_card(cards: Cards, card: int) -> Cards:
    bit = 1 << card
    last_copy = bit & ~cards.twice
    return Cards(cards.once & ~last_copy, cards.twice & ~bit)
