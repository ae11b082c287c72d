"""The state of a Casket search, and questions about it.

A row is a run in one suit, so its top card and size describe it. The stock and the jewels only
ever shrink, so the state holds just their sizes.
"""

from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array, Int8, Struct, shaped
from backbone.solver.families.stacks import MAX_CARDS, NO_CARD, Stacks, top_of

CODES, SUITS, RANKS = 52, 4, 13
ROWS, LIDS, RESERVES, FOUNDATIONS = 8, 5, 3, 8

# Pile numbers, after the rows.
FIRST_LID = ROWS
WASTE = FIRST_LID + LIDS
RESERVE = WASTE + 1
FOUNDATION = RESERVE + RESERVES
PILES = FOUNDATION + FOUNDATIONS


class State(Struct):
    top: Array[Int8] = shaped(RESERVE)  # Of the rows, the lid and the waste.
    size: Array[Int8] = shaped(ROWS)
    home: Array[Int8] = shaped(FOUNDATIONS)
    stock: Int8
    jewels: Int8
    reserves: Stacks


class Context(Struct):
    """What the moves depend on. The search and the simulator each extend it."""

    pruned: bool
    take_back: bool
    stock: Array[Int8] = shaped(MAX_CARDS)
    jewels: Array[Int8] = shaped(MAX_CARDS)


@kernel
def card_on(state: State, pile: int) -> int:
    if pile < RESERVE:
        return int(state.top[pile])
    if pile < FOUNDATION:
        return top_of(state.reserves, pile - RESERVE)
    height = state.home[pile - FOUNDATION]
    return int((pile - FOUNDATION) // 2 * RANKS + height - 1) if height else NO_CARD


@kernel
def lower_height(state: State, suit: int) -> int:
    return int(min(state.home[2 * suit], state.home[2 * suit + 1]))


@kernel
def higher_height(state: State, suit: int) -> int:
    return int(max(state.home[2 * suit], state.home[2 * suit + 1]))


@kernel
def home_for(state: State, card: int) -> int:
    """The first foundation that takes this card, or else PILES."""
    first = card // RANKS * 2
    for foundation in range(first, first + 2):
        if state.home[foundation] == card % RANKS:
            return FOUNDATION + foundation
    return PILES


@kernel
def cards_home(state: State) -> int:
    count = 0
    for foundation in range(FOUNDATIONS):
        count += state.home[foundation]
    return count
