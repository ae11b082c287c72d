"""The whole numbers by which a state is judged. A *gap* is a row that `rows_needed` counts."""

import numpy as np

from backbone.solver.backbone.cardsets import (
    EVERY_CARD,
    SUIT_BITS,
    Cards,
    load,
    rows_needed,
    union,
)
from backbone.solver.backbone.digging import LEVELS, measure_columns, measure_waste
from backbone.solver.backbone.suit import (
    CARDS,
    KING,
    LANE_BITS,
    RANKS,
    bases_of,
    high_of,
    low_of,
    sum_of_ranks,
    tops_of,
)
from backbone.solver.backbone.talon import column_cards
from backbone.solver.bits import count_bits
from backbone.solver.family import Array, Record
from backbone.solver.jit import kernel

_ACES = 0x0001_0001_0001_0001
_KINGS = _ACES << KING - 1
_LOW_RANKS = _ACES * 0x001F
_HIGH_RANKS = _ACES * 0x1F00
_LANES = 1 | 1 << LANE_BITS

# The network reads these as one row of numbers, so any change means training it again.
_SHAPES: dict[str, int | tuple[int, int]] = {
    "options": 4,
    "sizes": 6,
    "rows": 4,  # How many are free, then whether at least one, two and three are.
    "slack": 4,  # The same, of the rows that the gaps leave.
    "layouts": 7,
    "sets": (6, 6),  # See `_describe`.
    "neighbours": (5, 5),
    "fits": (7, 7),  # See `_fit`.
    "columns_dug": (2, 4),
    "blocked": 2,
    "waste_dug": (3, LEVELS),  # How often digging takes the gaps to each level.
    "waste_worst": 3,
    "waste_order": 3,
    "runs": 7,
    "suits": 5,
    "padding": 11,  # To a multiple of the width of a vector.
}
TRAITS = np.dtype([(name, np.int16, np.atleast_1d(shape)) for name, shape in _SHAPES.items()])


@kernel
def measure_position(state: Record, context: Record, traits: Record) -> None:
    """Fill in the traits. None depends on the order of the stock."""
    first, second = state.heights[0], state.heights[1]
    columns, stock = column_cards(context, first, second), load(context.stock_cards[state.cursor])
    waste, waste_tops = measure_waste(state, context, traits, columns, stock)
    waiting = union(columns, waste)
    missing = union(waiting, stock)
    wanted = _measure_layouts(state, traits.layouts)
    traits.options[0] = context.rows
    traits.options[1] = context.shop.take_back
    traits.options[2] = context.reserve_to_space
    traits.options[3] = min(state.redeals, 2)
    traits.sizes[0] = first + second
    traits.sizes[1] = max(first, second)
    traits.sizes[2] = first > context.open_height
    traits.sizes[3] = _size(waste)
    traits.sizes[4] = _size(stock)
    traits.sizes[5] = min(_size(stock), 8)
    _count_spare(traits.rows, context.rows - state.rows)
    _count_spare(traits.slack, context.rows - rows_needed(missing))
    sets = columns, waste, stock, waiting, union(waste, stock), missing
    for index in range(len(sets)):
        _describe(traits.sets[index], sets[index], wanted)
    _measure_runs(state, traits.runs, stock)
    _measure_suits(traits.suits, waste, waiting, missing)
    _count_neighbours(traits.neighbours, waiting, stock)
    column_tops = measure_columns(state, context, traits, waste, stock)
    groups = (*column_tops, columns[0], *waste_tops, waste[0])
    for index in range(len(groups)):
        _fit(traits.fits[index], groups[index], wanted, missing, stock)


@kernel
def _size(cards: Cards) -> int:
    return count_bits(cards[0]) + count_bits(cards[1])


@kernel
def _count_spare(traits: Array, spare: int) -> None:
    traits[0] = spare
    for least in range(1, 4):
        traits[least] = spare >= least


@kernel
def _describe(traits: Array, cards: Cards, wanted: int) -> None:
    """Measure one set of cards that are out of play."""
    once, twice = cards
    traits[0] = count_bits(twice)
    traits[1] = rows_needed(cards)
    traits[2] = count_bits(once & _ACES) + count_bits(twice & _ACES)
    traits[3] = count_bits(once & _LOW_RANKS)
    traits[4] = count_bits(once & _HIGH_RANKS)
    traits[5] = count_bits(once & wanted)


@kernel
def _fit(traits: Array, cards: int, wanted: int, missing: Cards, stock: Cards) -> None:
    """Count these cards by where the ranks above and below them are."""
    above_played = ~missing[1] >> 1 & ~_KINGS
    traits[0] = count_bits(cards & wanted)
    traits[1] = count_bits(cards & above_played)
    traits[2] = count_bits(cards & ~above_played & stock[0] >> 1)
    traits[3] = count_bits(cards & ~missing[1] << 1)
    traits[4] = count_bits(cards & stock[0] << 1)
    traits[5] = count_bits(cards & _KINGS)
    traits[6] = count_bits(cards & missing[1])


@kernel
def _count_neighbours(traits: Array, waiting: Cards, stock: Cards) -> None:
    """Count neighbouring ranks by how many copies of each are buried, and are in the stock."""
    kinds = (
        waiting[1],
        waiting[0] & stock[0],
        stock[1],
        waiting[0] & ~waiting[1] & ~stock[0],
        stock[0] & ~stock[1] & ~waiting[0],
    )
    for lower in range(len(kinds)):
        for upper in range(len(kinds)):
            traits[lower, upper] = count_bits(kinds[lower] << 1 & kinds[upper])


@kernel
def _measure_layouts(state: Record, traits: Array) -> int:
    """Measure the rows and foundations. Return the cards that could be built on them."""
    wanted = low = high = top_ranks = base_ranks = alone = kings = deep = 0
    for suit in range(4):
        layout = state.layouts[suit]
        tops, bases, links = tops_of(layout), bases_of(layout), layout >> KING & CARDS
        low += low_of(layout)
        high += high_of(layout)
        top_ranks += sum_of_ranks(tops)
        base_ranks += sum_of_ranks(bases)
        alone += count_bits(tops & bases)
        kings += count_bits(bases >> (KING - 1) & _LANES)
        deep += count_bits(bases & links << 1 & links << 2)
        on_rows = ((tops | tops >> LANE_BITS) & RANKS) >> 1
        wanted |= (on_rows | 1 << low_of(layout) | 1 << high_of(layout)) << suit * SUIT_BITS
    measures = low, high, top_ranks, base_ranks, alone, kings, deep
    for index in range(len(measures)):
        traits[index] = measures[index]
    return wanted & EVERY_CARD


@kernel
def _measure_runs(state: Record, traits: Array, stock: Cards) -> None:
    """Count the runs that may have to move, since longer ones take more spare rows."""
    traits[:] = 0
    for suit in range(4):
        layout = state.layouts[suit]
        links, tops = layout >> KING & CARDS, tops_of(layout)
        bases = bases_of(layout) & ~(_LANES << KING - 1)
        two_long = bases & links << 1
        three_long = two_long & links << 2
        joinable = ((tops | tops >> LANE_BITS) & RANKS) // 2 * _LANES
        awaited = (stock[0] >> suit * SUIT_BITS & RANKS) // 2 * _LANES
        traits[0] += count_bits(two_long)
        traits[1] += count_bits(three_long)
        traits[2] += count_bits(three_long & links << 3 & links << 4)
        traits[3] += count_bits(bases & joinable)
        traits[4] += count_bits(three_long & joinable)
        traits[5] += count_bits(bases & awaited)
        traits[6] += count_bits(three_long & awaited)


@kernel
def _measure_suits(traits: Array, waste: Cards, waiting: Cards, missing: Cards) -> None:
    """Measure how high the foundations could get, and how much one suit fills the waste."""
    stoppers = waiting[0], waiting[1], missing[1], waste[1]
    for index in range(len(stoppers)):
        ranks = stoppers[index] | _KINGS << 1
        traits[index] = count_bits((ranks - _ACES) & ~ranks)
    squares = 0
    for suit in range(4):
        ranks = RANKS << suit * SUIT_BITS
        squares += _size((waste[0] & ranks, waste[1] & ranks)) ** 2
    traits[len(stoppers)] = squares // (_size(waste) + 1)
