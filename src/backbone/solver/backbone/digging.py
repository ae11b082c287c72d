"""The traits that say how hard the columns and the waste will be to dig out."""

from backbone.solver.backbone.cardsets import (
    SUIT_BITS,
    Cards,
    could_build,
    rank_of,
    rows_needed,
    suit_of,
    union,
    with_card,
)
from backbone.solver.backbone.suit import KING
from backbone.solver.backbone.talon import column_cards, last_of, toggled, waste_of
from backbone.solver.bits import count_bits
from backbone.solver.family import Record
from backbone.solver.jit import kernel

LEVELS = 6


@kernel
def _level(context: Record, gaps: int) -> int:
    """Grade a number of gaps, from well within the rows to well beyond them."""
    return int(min(max(gaps - context.rows + 3, 0), LEVELS - 1))


@kernel
def measure_columns(
    state: Record, context: Record, traits: Record, waste: Cards, stock: Cards
) -> tuple[int, int]:
    """Measure the digging of each column. Return the top cards, and those near the top."""
    first, second = state.heights[0], state.heights[1]
    talon = union(waste, stock)
    missing = union(column_cards(context, first, second), talon)
    tops = near_tops = blocked = stranded = 0
    for column in range(2):
        height = state.heights[column]
        now = at_last = worst = 0
        for lower in range(height):
            card = context.columns[column, lower]
            left = column_cards(context, first if column else lower, lower if column else second)
            at_last += _level(context, rows_needed(union(left, waste)))
            if not could_build(missing, card):
                blocked += lower + 1
                stranded += (lower + 1) * (stock[0] >> card & 2 == 0)
            if lower >= height - 3:
                level = _level(context, rows_needed(union(left, talon)))
                now += level
                worst = max(worst, level)
                near_tops |= 1 << card
        is_longer = int(first >= second) ^ column
        traits.columns_dug[is_longer, 0] = now
        traits.columns_dug[is_longer, 1] = worst
        traits.columns_dug[is_longer, 2] = at_last
        traits.columns_dug[is_longer, 3] = height == 0
        if height:
            tops |= 1 << context.columns[column, height - 1]
    traits.blocked[0] = blocked >> 1
    traits.blocked[1] = stranded >> 1
    return tops, near_tops


@kernel
def measure_waste(
    state: Record, context: Record, traits: Record, columns: Cards, stock: Cards
) -> tuple[Cards, tuple[int, int, int]]:
    """Measure the waste as each card is uncovered. Return its cards, and its top 1, 3 and 8."""
    places = waste_of(state)
    size = 0
    while places[0] or places[1]:
        top = last_of(places)
        context.buried[size] = context.talon[top]
        places = toggled(places, top)
        size += 1
    undrawn = union(columns, stock)
    cards = (0, 0)
    # Each holds a byte for each level.
    last = before_columns = at_once = 0
    worst = worst_with_columns = near_top = out_of_order = on_next_rank = low_cards = 0
    top_one = top_three = top_eight = 0
    for depth in range(size - 1, -1, -1):
        card = context.buried[depth]
        bit = 1 << card
        lower_ranks = bit - (1 << suit_of(card) * SUIT_BITS)
        out_of_order += count_bits(cards[0] & lower_ranks)
        on_next_rank += count_bits(cards[0] & bit << 1)
        low_cards += (KING - rank_of(card)) * depth
        now = _level(context, rows_needed(union(cards, undrawn)))
        cards = with_card(cards, card)
        gaps, with_columns = rows_needed(cards), rows_needed(union(cards, columns))
        last += 1 << 8 * _level(context, gaps)
        before_columns += 1 << 8 * _level(context, with_columns)
        at_once += 1 << 8 * min(now, _level(context, gaps))
        worst, worst_with_columns = max(worst, gaps), max(worst_with_columns, with_columns)
        if depth < 8:
            top_one = bit
            top_eight |= bit
            if depth < 3:
                top_three |= bit
                near_top += now
    for level in range(LEVELS):
        traits.waste_dug[0, level] = last >> 8 * level & 255
        traits.waste_dug[1, level] = before_columns >> 8 * level & 255
        traits.waste_dug[2, level] = at_once >> 8 * level & 255
    traits.waste_worst[0] = worst - context.rows
    traits.waste_worst[1] = worst_with_columns - context.rows
    traits.waste_worst[2] = near_top
    traits.waste_order[0] = out_of_order
    traits.waste_order[1] = on_next_rank
    traits.waste_order[2] = low_cards >> 5
    return cards, (top_one, top_three, top_eight)
