"""Adds to the table's features what the next draw may bring, and how hard digging would be.

All of it is judged by the gaps (see `rows.gaps`), as if the rows could be rearranged freely.
"""

from backbone.kernels.bits import count_bits, highest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.network import GLOBAL, Features, RowAllocator, add_feature
from backbone.kernels.structs import Array
from backbone.solver.families.backbone.clearing import (
    GRADES,
    cost_of,
    plays_in_grade,
    tabulate_clearing,
)
from backbone.solver.families.backbone.features import TABLE_ROWS, add_table_features
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.talon import column_top, stock_cards
from backbone.solver.families.rows.card_sets import (
    KINGS,
    SUIT_BITS,
    Cards,
    count_cards,
    without_card,
)
from backbone.solver.families.rows.gaps import count_gaps, rows_needed
from backbone.solver.families.rows.packed_suit import higher_height, lower_height

_PARTS, _COST_LEVELS = 6, 18
_STOCK_SIZES, _STOCK_STEP = 4, 20
_NEARLY_EMPTY = 8  # A stock of fewer cards has the first of the sizes.
_TOP_OF_WASTE = 6  # cards
_COUNTED_PARTS, _PLAY_COUNTS = 2, 9
_MOST_BORROWED, _DEEPEST_DUG, _DEPTHS, _MOST_GAINED = 3, 14, 10, 3
_COLUMN, _WASTE = 0, 1
_SHARES = 16
_SHARE_SCALES = (96, 32, 32, 96, 96, 96)
"""For each kind of draw, the steps in which the whole stock is measured. Rare kinds get more."""

_rows = RowAllocator(TABLE_ROWS)
_CLEARING_COST = _rows.allocate(_PARTS * _STOCK_SIZES * _COST_LEVELS)
_CLEARING_PLAYS = _rows.allocate(_COUNTED_PARTS * GRADES * _PLAY_COUNTS)
_DIGGING = _rows.allocate(2 * _MOST_BORROWED * 3 * _DEPTHS)
_NEXT_DRAW = _rows.allocate(len(_SHARE_SCALES) * _SHARES)
NETWORK_ROWS = _rows.size


@kernel
def add_features(state: State, context: Context, features: Features) -> None:
    missing = add_table_features(state, context, features)
    for column in range(2):
        cards = context.columns[column][: state.heights[column]]
        _add_digging(features, _COLUMN, cards, missing)
    _add_digging(features, _WASTE, context.buried[: context.stats[0].waste_size][::-1], missing)
    _add_next_draw(state, context, features, missing)
    if not state.redeals:
        _add_clearing(state, context, features)


@kernel
def _add_digging(features: Features, pile: int, cards: Array[int], missing: Cards) -> None:
    """How deep a pile could be dug with each number of spare rows. `cards` is bottom first.

    Also how deep with all those rows given back, and the most rows that digging would gain.
    """
    start, depth, free_depth, gain = count_gaps(missing), 0, 0, 0
    for spare in range(_MOST_BORROWED):
        while depth < min(len(cards), _DEEPEST_DUG):
            card = cards[len(cards) - 1 - depth]
            if rows_needed(missing, card) > start + spare + 1:
                break
            missing, depth = without_card(missing, card), depth + 1
            if count_gaps(missing) <= start:
                free_depth, gain = depth, max(gain, start - count_gaps(missing))
        first = _DIGGING + (pile * _MOST_BORROWED + spare) * 3 * _DEPTHS
        add_feature(features, GLOBAL, first + _depth_level(depth))
        add_feature(features, GLOBAL, first + _DEPTHS + _depth_level(free_depth))
        add_feature(features, GLOBAL, first + 2 * _DEPTHS + min(gain, _MOST_GAINED))


@kernel
def _depth_level(depth: int) -> int:
    """A level for each depth up to six, and then one for every three."""
    return min(depth, 4 + depth // 3)


@kernel
def _add_next_draw(state: State, context: Context, features: Features, missing: Cards) -> None:
    """The share of the stock that would help in each of several ways."""
    once, twice = missing
    has_base = (once & ~(once >> 1) | twice & ~(twice >> 1)) & ~KINGS
    is_awaited = once & ~(once << 1) | twice & ~(twice << 1)  # by the rank below
    fits, column_tops = has_base, 0
    for suit in range(4):
        packed = state.suits[suit]
        fits |= (1 << lower_height(packed) | 1 << higher_height(packed)) << suit * SUIT_BITS
    for column in range(2):
        card = column_top(context, column, state.heights[0], state.heights[1])
        column_tops |= 1 << card if card >= 0 else 0
    waste_top = 1 << context.buried[0] if context.stats[0].waste_size else 0
    kinds = (
        has_base & is_awaited,  # It closes a gap.
        fits,  # It has a place.
        is_awaited & ~fits,  # It has none, but a row could move onto it.
        fits & column_tops << 1,  # It has one, and a column's top card could follow.
        fits & is_awaited << 1,  # It has one, and so then has an awaited card.
        fits & waste_top << 1,  # It has one, and the waste's top card could follow.
    )
    stock = stock_cards(context, state.cursor)
    size = count_cards(stock)
    for kind in range(len(kinds)):
        count = count_bits(stock.once & kinds[kind]) + count_bits(stock.twice & kinds[kind])
        share = min((count * _SHARE_SCALES[kind] + size) // (size + 1), _SHARES - 1)
        add_feature(features, GLOBAL, _NEXT_DRAW + kind * _SHARES + share)


@kernel
def _add_clearing(state: State, context: Context, features: Features) -> None:
    """What `clearing` finds for all the waiting cards, and for some lower parts of their piles."""
    size, first, second = context.stats[0].waste_size, state.heights[0], state.heights[1]
    tabulate_clearing(context, size)
    tables = context.clearing
    parts = (
        tables[size, first, second],
        tables[size, 0, 0],
        min(tables[size, first, 0], tables[size, 0, second]),
        tables[max(size - _TOP_OF_WASTE, 0), first, second],
        tables[size // 2, first, second],
        tables[0, first, second],
    )
    stock = min((context.stats[0].stock_size - _NEARLY_EMPTY) // _STOCK_STEP + 1, _STOCK_SIZES - 1)
    for part in range(_PARTS):
        row = _CLEARING_COST + (part * _STOCK_SIZES + stock) * _COST_LEVELS
        add_feature(features, GLOBAL, row + _cost_level(cost_of(parts[part])))
    for part in range(_COUNTED_PARTS):
        for grade in range(1, GRADES):
            plays = plays_in_grade(parts[part], grade)
            row = _CLEARING_PLAYS + (part * GRADES + grade) * _PLAY_COUNTS
            add_feature(features, GLOBAL, row + _play_level(plays))


@kernel
def _play_level(plays: int) -> int:
    """A level for each count up to four, and then one for every two."""
    return min(plays, 2 + plays // 2, _PLAY_COUNTS - 1)


@kernel
def _cost_level(cost: int) -> int:
    """Two levels for each doubling."""
    if cost < 2:
        return cost
    power = highest_bit(cost)
    return min(2 * power + (cost >> power - 1 & 1), _COST_LEVELS - 1)
