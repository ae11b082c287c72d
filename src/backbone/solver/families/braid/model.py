"""The state of a Braid or Fort search, and questions about it.

The *reserve* is the braid, bottom first, and then the fields. Fields refill from the braid, so the
five highest of its cards that are left can be played. The *talon* is the waste, bottom first, and
then the stock, top first: an order that no redeal changes. A *cell* is a helper, or a field once
the braid is used up. A *time* is ROUND for each redeal so far, plus the next talon place to draw.
"""

from typing import NamedTuple

import numpy as np

from backbone.kernels.bits import highest_bit, lowest_bit
from backbone.kernels.bitsets import LANE
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array, Int8, Int16, Struct, shaped
from backbone.solver.search.contract import Evaluation

CODES, SUITS, RANKS = 52, 4, 13
MAX_DECKS, MAX_FOUNDATIONS, MAX_CELLS, MAX_RESERVE = 3, 12, 12, 34
FIELDS = 4
ROUND = 256
WORD, TALON_WORDS = 64, 3
NOWHERE = -1
SUMS = 42
"""How many amounts `features` adds up."""
_HEIGHT_BITS = 4


class RelaxedState(Struct):
    """What has gone home. It is all that `relaxation` looks at."""

    heights: int  # Of the foundations, four bits each.
    reserve: int  # A bit for each card left.
    direction: Int8


class State(RelaxedState):
    free: Int8  # How many cells are empty.
    now: Int16
    free_since: Array[Int16] = shaped(MAX_CELLS)  # When each became so, earliest first.
    parked: Array[Int8] = shaped(CODES)  # How many copies of each card are parked.
    talon: Array[int] = shaped(TALON_WORDS)  # A bit for each card left.
    needed: int  # The cards of which one must be lifted next, if any: see `burial`.
    needed_under: Int16  # No copy in the waste from this place up will do.


class Weights(Struct):
    """The weights that order the search. They prove nothing."""

    time: float
    parked: float
    parked_wait: float
    parked_wait_root: float
    cell_age: float
    oldest_cell_age: float
    reserve: float
    field_wait: float
    nearest_field_wait: float
    braid_wait: float
    spread: float
    next_card_distance: float
    blocked: float
    buried: float


class Forecast(Struct):
    """The state of a game that `forecast` plays out."""

    start: int
    now: int
    end: int  # Of the last round.
    reserve: int
    exposed: int  # The part of the reserve that is within reach.
    cells: int  # That are free.
    talon_left: int
    shortfall: int  # How often no foundation could go on.
    dug: int  # How many cards of the waste are within reach, after the last round.
    lowest_dug: int  # The place of the deepest.
    copies: Array[Array[Int8]] = shaped(CODES, 4)  # By source, of those with no known place.
    moments: Array[Int16] = shaped(WORD * TALON_WORDS)  # When each known place is drawn.
    # For each foundation: its height, its next card, when that comes, and from where.
    heights: Array[Int8] = shaped(MAX_FOUNDATIONS)
    wanted: Array[Int8] = shaped(MAX_FOUNDATIONS)
    due: Array[Int16] = shaped(MAX_FOUNDATIONS)
    sources: Array[Int16] = shaped(MAX_FOUNDATIONS)


class Setup(Struct):
    """The rules and cards, which stay fixed through a search."""

    weights: Weights
    decks: int  # Also the number of foundations a suit.
    is_symmetric: bool  # Whether a suit's foundations are interchangeable. Highest first.
    take_back: bool
    pruned: bool
    has_safe_moves: bool  # Whether the rules in `safe_moves` apply.
    checks_burial: bool  # Likewise for `burial`.
    is_stock_unseen: bool  # Until the first redeal. Only the simulator reads this and the next.
    has_memory: bool
    redeals: int
    talon_size: int
    # A card by direction, foundation and height, and the inverse.
    wanted: Array[Array[Array[Int8]]] = shaped(2, MAX_FOUNDATIONS, RANKS)
    height_for: Array[Array[Array[Int8]]] = shaped(2, MAX_FOUNDATIONS, CODES)
    # A card's bit in `stranding` by direction, and the inverse.
    bits: Array[Array[int]] = shaped(2, CODES)
    codes: Array[Array[Int8]] = shaped(2, SUITS * LANE)
    reserve_cards: Array[Int8] = shaped(MAX_RESERVE)
    reserve_copies: Array[int] = shaped(CODES)  # A bit for each place.
    talon_cards: Array[Int8] = shaped(WORD * TALON_WORDS)
    talon_copies: Array[Array[Int16]] = shaped(CODES, MAX_DECKS)  # Places, padded with NOWHERE.
    # The simulator's scratch.
    locations: Array[Array[Int8]] = shaped(CODES, MAX_DECKS)
    sums: Array[Int16] = shaped(SUMS)
    forecast: Forecast
    late_cards: Array[Int8] = shaped(MAX_FOUNDATIONS)
    evaluation: Evaluation


class MemoEntry(Struct):
    """What `relaxation` found for these heights and this reserve."""

    heights: int
    packed: int  # The reserve, with the direction and then the answer above its bits.


class Frame(Struct):
    """One level of the search in `relaxation`, with the cards and the foundation yet to try."""

    heights: int
    reserve: int
    cards: int
    foundation: int


class DominanceEntry(Struct):
    """The clock and cells of a queued state, by the key of its cards."""

    key: Array[np.uint64] = shaped(2)
    now: Int16
    free_since: Array[Int16] = shaped(MAX_CELLS)


class Context(NamedTuple):
    """What stays fixed through a search, and its scratch tables."""

    setup: Setup
    memo: Array[MemoEntry]
    frames: Array[Frame]
    dominance_table: Array[DominanceEntry]


@kernel
def height_of(heights: int, foundation: int) -> int:
    return (heights >> (_HEIGHT_BITS * foundation)) & ((1 << _HEIGHT_BITS) - 1)


@kernel
def cards_home(state: State, setup: Setup) -> int:
    home = 0
    for foundation in range(SUITS * setup.decks):
        home += height_of(state.heights, foundation)
    return home


@kernel
def add_height(heights: int, foundation: int, cards: int) -> int:
    return heights + (cards << (_HEIGHT_BITS * foundation))


@kernel
def foundations_of(setup: Setup, code: int) -> range:
    first = code // RANKS * setup.decks
    return range(first, first + setup.decks)


@kernel
def mirrors_previous(setup: Setup, heights: int, foundation: int) -> bool:
    """Say whether the foundation before this one could stand in for it.

    Pruning: the two want the same cards in the same order, so any line may swap them from here on.
    """
    return bool(
        setup.is_symmetric
        and foundation % setup.decks > 0
        and height_of(heights, foundation - 1) == height_of(heights, foundation)
    )


@kernel
def wait_for(setup: Setup, direction: int, heights: int, foundation: int, code: int) -> int:
    """Count the cards that a foundation needs before this one. Negative once it has it."""
    return setup.height_for[direction, foundation, code] - height_of(heights, foundation)


@kernel
def is_uncontested(setup: Setup, direction: int, heights: int, foundation: int) -> bool:
    """Say whether the card that a foundation wants can go only there, or to one just like it.

    In Fort even a foundation that wants the card now is a rival, as it goes on differently.
    """
    code = setup.wanted[direction, foundation, height_of(heights, foundation)]
    for other in foundations_of(setup, code):
        wait = wait_for(setup, direction, heights, other, code)
        if other != foundation and (wait > 0 or (wait == 0 and not setup.is_symmetric)):
            return False
    return True


@kernel
def exposed(reserve: int) -> int:
    """Keep the bits of the fields and of the braid's top card."""
    buried = reserve
    for _ in range(FIELDS + 1):
        if buried:
            buried ^= 1 << highest_bit(buried)
    return reserve ^ buried


@kernel
def in_talon(state: State, place: int) -> bool:
    return place != NOWHERE and (state.talon[place // WORD] >> (place % WORD)) & 1 == 1


@kernel
def next_in_talon(state: State, setup: Setup, place: int) -> int:
    """Find the first card left at or after a place, or else the talon's end."""
    while place < setup.talon_size:
        bits = state.talon[place // WORD] >> (place % WORD)
        if bits:
            return place + lowest_bit(bits)
        place += WORD - place % WORD
    return setup.talon_size


@kernel
def waste_top(state: State) -> int:
    """Find the last card left that this round has drawn, or else NOWHERE."""
    place = state.now % ROUND - 1
    while place != NOWHERE and not in_talon(state, place):
        place -= 1
    return place


@kernel
def last_round_start(state: State, place: int) -> int:
    """Return the time at which the round began that last drew this card."""
    round_start = state.now - state.now % ROUND
    return round_start if round_start + place < state.now else round_start - ROUND
