"""The state of a Casket search, and questions about it.

A row is a run in one suit, so its top card and size describe it. The stock and the jewels only
ever shrink, so the state holds just their sizes.
"""

import numpy as np

from backbone.solver.family import Record
from backbone.solver.jit import kernel
from backbone.solver.stacks import MAX_CARDS, NO_CARD, Stacks, top_of

CODES, SUITS, RANKS = 52, 4, 13
ROWS, LIDS, RESERVES, FOUNDATIONS = 8, 5, 3, 8

# Pile numbers, after the rows.
LID = ROWS
WASTE = LID + LIDS
RESERVE = WASTE + 1
FOUNDATION = RESERVE + RESERVES
PILES = FOUNDATION + FOUNDATIONS

STATE = np.dtype(
    [
        ("top", np.int8, (RESERVE,)),  # Of the rows, the lid and the waste.
        ("size", np.int8, (ROWS,)),
        ("home", np.int8, (FOUNDATIONS,)),
        ("stock", np.int8),
        ("jewels", np.int8),
        ("reserves", Stacks.DTYPE),
    ]
)

LAYOUT = [
    ("pruned", np.bool_),
    ("take_back", np.bool_),
    ("stock", np.int8, (MAX_CARDS,)),
    ("jewels", np.int8, (MAX_CARDS,)),
]
"""The fields with which every context begins."""


@kernel
def card_on(state: Record, pile: int) -> int:
    if pile < RESERVE:
        return int(state.top[pile])
    if pile < FOUNDATION:
        return top_of(state.reserves, pile - RESERVE)
    height = state.home[pile - FOUNDATION]
    return int((pile - FOUNDATION) // 2 * RANKS + height - 1) if height else NO_CARD


@kernel
def lower_height(state: Record, suit: int) -> int:
    return int(min(state.home[2 * suit], state.home[2 * suit + 1]))


@kernel
def higher_height(state: Record, suit: int) -> int:
    return int(max(state.home[2 * suit], state.home[2 * suit + 1]))


@kernel
def home_for(state: Record, card: int) -> int:
    """The first foundation that takes this card, or else PILES."""
    first = card // RANKS * 2
    for foundation in range(first, first + 2):
        if state.home[foundation] == card % RANKS:
            return FOUNDATION + foundation
    return PILES


@kernel
def cards_home(state: Record) -> int:
    count = 0
    for foundation in range(FOUNDATIONS):
        count += state.home[foundation]
    return count
