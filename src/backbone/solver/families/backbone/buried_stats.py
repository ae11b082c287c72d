"""Computes the `Stats` of the columns and the waste: the gaps as each card is uncovered."""

from typing import NamedTuple

from backbone.kernels.bits import count_bits
from backbone.kernels.jit import kernel
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.places import is_empty, last_of, toggled
from backbone.solver.families.backbone.stats import LEVELS, Stats, WasteStats
from backbone.solver.families.backbone.talon import column_cards, waste_of
from backbone.solver.families.rows.card_sets import (
    KING,
    NO_CARDS,
    Cards,
    lower_ranks,
    rank_of,
    union,
    with_card,
)
from backbone.solver.families.rows.gaps import could_build, count_gaps


class WasteCards(NamedTuple):
    cards: Cards
    top: int
    top_three: int
    top_eight: int


@kernel
def _level(context: Context, gaps: int) -> int:
    """Grade a number of gaps against the number of rows."""
    return min(max(gaps - context.rows + 3, 0), LEVELS - 1)


@kernel
def fill_column_stats(
    state: State, context: Context, stats: Stats, waste: Cards, stock: Cards
) -> tuple[int, int]:
    """Fill in the stats of each column. Return the top cards, and the top three of each."""
    first, second = state.heights[0], state.heights[1]
    talon = union(waste, stock)
    missing = union(column_cards(context, first, second), talon)
    tops = top_threes = blocked = stranded = 0
    for column in range(2):
        height = state.heights[column]
        near_top = at_last = worst = 0
        for lower in range(height):
            card = context.columns[column, lower]
            left = column_cards(context, first if column else lower, lower if column else second)
            at_last += _level(context, count_gaps(union(left, waste)))
            if not could_build(missing, card):
                blocked += lower + 1
                stranded += (lower + 1) * (stock.once & 2 << card == 0)
            if lower >= height - 3:
                level = _level(context, count_gaps(union(left, talon)))
                near_top += level
                worst = max(worst, level)
                top_threes |= 1 << card
        pile_stats = stats.column_stats[int(first >= second) ^ column]
        pile_stats.near_top, pile_stats.worst_near_top, pile_stats.at_last = (
            near_top,
            worst,
            at_last,
        )
        pile_stats.is_empty = height == 0
        if height:
            tops |= 1 << context.columns[column, height - 1]
    stats.blocked, stats.stranded = blocked >> 1, stranded >> 1
    return tops, top_threes


@kernel
def fill_waste_stats(
    state: State, context: Context, pile_stats: WasteStats, columns: Cards, stock: Cards
) -> WasteCards:
    """Measure the waste as each card is uncovered, going up from its bottom."""
    undrawn, cards = union(columns, stock), NO_CARDS
    # Each of these holds a byte for each level, which is quicker than counting in the arrays.
    at_last = before_columns = at_best = 0
    worst = worst_with_columns = near_top = over_lower = over_next = low_card_depth = 0
    top = top_three = top_eight = 0
    for depth in range(_list_buried(state, context) - 1, -1, -1):
        card = context.buried[depth]
        bit = 1 << card
        over_lower += count_bits(cards.once & lower_ranks(card))
        over_next += count_bits(cards.once & bit << 1)
        low_card_depth += (KING - rank_of(card)) * depth
        now = _level(context, count_gaps(union(cards, undrawn)))
        cards = with_card(cards, card)
        gaps, with_columns = count_gaps(cards), count_gaps(union(cards, columns))
        at_last += 1 << 8 * _level(context, gaps)
        before_columns += 1 << 8 * _level(context, with_columns)
        at_best += 1 << 8 * min(now, _level(context, gaps))
        worst, worst_with_columns = max(worst, gaps), max(worst_with_columns, with_columns)
        if depth < 8:
            top = bit
            top_eight |= bit
            if depth < 3:
                top_three |= bit
                near_top += now
    for level in range(LEVELS):
        pile_stats.at_last[level] = at_last >> 8 * level & 255
        pile_stats.before_columns[level] = before_columns >> 8 * level & 255
        pile_stats.at_best[level] = at_best >> 8 * level & 255
    pile_stats.worst_at_last = worst - context.rows
    pile_stats.worst_before_columns = worst_with_columns - context.rows
    pile_stats.near_top, pile_stats.over_lower_ranks, pile_stats.over_next_rank = (
        near_top,
        over_lower,
        over_next,
    )
    pile_stats.low_card_depth = low_card_depth >> 5
    return WasteCards(cards, top, top_three, top_eight)


@kernel
def _list_buried(state: State, context: Context) -> int:
    """List the waste's cards from the top down, and return how many."""
    places, size = waste_of(state), 0
    while not is_empty(places):
        top = last_of(places)
        context.buried[size] = context.talon[top]
        places = toggled(places, top)
        size += 1
    return size
