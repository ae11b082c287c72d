"""Piles of cards in any order, kept end to end so that a state stays small."""

from collections.abc import Sequence
from itertools import accumulate

from backbone.engine import Card
from backbone.kernels.jit import kernel
from backbone.kernels.keys import Key, extend_key
from backbone.kernels.structs import Array, Int8, Struct, shaped

MAX_PILES, MAX_CARDS = 7, 104
NO_CARD = 53
"""Tops an empty pile. It lies past the code of the fair player's unseen card."""
_CARD_BITS, _CARDS_PER_WORD = 6, 9


class Stacks(Struct):
    starts: Array[Int8] = shaped(MAX_PILES + 1)
    cards: Array[Int8] = shaped(MAX_CARDS)


def fill(stacks: Stacks, piles: Sequence[Sequence[Card]]) -> None:
    """Lay out the engine's piles."""
    codes = [card.code for pile in piles for card in pile]
    stacks.cards[: len(codes)] = codes
    stacks.starts[1:] = len(codes)
    stacks.starts[1 : len(piles) + 1] = list(accumulate(map(len, piles)))


@kernel
def size_of(stacks: Stacks, pile: int) -> int:
    return int(stacks.starts[pile + 1]) - int(stacks.starts[pile])


@kernel
def total_size(stacks: Stacks) -> int:
    return int(stacks.starts[MAX_PILES])


@kernel
def card_at(stacks: Stacks, pile: int, height: int) -> int:
    return int(stacks.cards[stacks.starts[pile] + height])


@kernel
def top_of(stacks: Stacks, pile: int) -> int:
    size = size_of(stacks, pile)
    return card_at(stacks, pile, size - 1) if size else NO_CARD


@kernel
def push(stacks: Stacks, pile: int, card: int) -> None:
    end = int(stacks.starts[pile + 1])
    for place in range(total_size(stacks), end, -1):
        stacks.cards[place] = stacks.cards[place - 1]
    stacks.cards[end] = card
    for later in range(pile + 1, MAX_PILES + 1):
        stacks.starts[later] += 1


@kernel
def pop(stacks: Stacks, pile: int) -> int:
    card = top_of(stacks, pile)
    for place in range(int(stacks.starts[pile + 1]), total_size(stacks)):
        stacks.cards[place - 1] = stacks.cards[place]
    for later in range(pile + 1, MAX_PILES + 1):
        stacks.starts[later] -= 1
    return card


@kernel
def key_with_pile(key: Key, stacks: Stacks, pile: int) -> Key:
    """Extend a key by one pile. A leading 1 in each word shows how many cards it holds."""
    word = 1
    for height in range(size_of(stacks, pile)):
        word = word << _CARD_BITS | card_at(stacks, pile, height)
        if word >> _CARD_BITS * _CARDS_PER_WORD:
            key, word = extend_key(key, word), 1
    return extend_key(key, word)
