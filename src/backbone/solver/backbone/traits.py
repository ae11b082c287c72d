"""The numbers by which a state is judged. A *gap* is a row that `rows_needed` counts."""

from backbone.solver.backbone.cardsets import (
    SUIT_BITS,
    Cards,
    could_build,
    load,
    rank_of,
    rows_needed,
    suit_of,
    union,
    with_card,
)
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
from backbone.solver.backbone.talon import column_cards, is_free, last_of, toggled, waste_of
from backbone.solver.bits import count_bits
from backbone.solver.family import Record
from backbone.solver.jit import kernel

_KINGS = 0x1000_1000_1000_1000
_LOW_RANKS = 0x001F_001F_001F_001F


@kernel
def strain(context: Record, rows: int) -> float:
    """Rise ever faster, from 0 to 1, as the last five rows fill."""
    return float(min(max(rows - context.rows + 5, 0), 6) ** 2 / 25)


@kernel
def measure_table(state: Record, context: Record, traits: Record) -> int:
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
        kings += count_bits(bases >> (KING - 1) & (1 | 1 << LANE_BITS))
        deep += count_bits(bases & links << 1 & links << 2)
        ranks = ((tops | tops >> LANE_BITS) & RANKS) >> 1 | 1 << low_of(layout) | 1 << high_of(layout)
        wanted |= (ranks & RANKS) << suit * SUIT_BITS
    columns = column_cards(context, state.heights[0], state.heights[1])
    gaps = rows_needed(union(columns, load(state.talon_cards)))
    traits.rows = state.rows
    traits.rows_strain = strain(context, state.rows)
    traits.rows_full = state.rows == context.rows
    traits.gaps = gaps
    traits.gaps_strain = strain(context, gaps)
    traits.low_home = low
    traits.high_home = high
    traits.top_ranks = top_ranks / 7 - state.rows
    traits.base_ranks = base_ranks / 7 - state.rows
    traits.lone_cards = alone
    traits.king_runs = kings
    traits.long_runs = deep
    return wanted


@kernel
def measure_columns(state: Record, context: Record, traits: Record, wanted: int) -> None:
    first, second = state.heights[0], state.heights[1]
    cards, talon = column_cards(context, first, second), load(state.talon_cards)
    traits.columns = first + second
    traits.longer_column = max(first, second)
    traits.column_kings = count_bits(cards[0] & _KINGS) + count_bits(cards[1] & _KINGS)
    traits.column_low = count_bits(cards[0] & _LOW_RANKS) + count_bits(cards[1] & _LOW_RANKS)
    traits.column_pairs = count_bits(cards[1])
    traits.column_gaps = rows_needed(cards)
    traits.column_wanted = count_bits(cards[0] & wanted)
    ready = blocked = 0
    digging = 0.0
    missing = union(cards, talon)
    for column in range(2):
        height = state.heights[column]
        if is_free(context, column, first, second):
            ready += wanted >> context.columns[column, height - 1] & 1
        for depth in range(height):
            blocked += (depth + 1) * (not could_build(missing, context.columns[column, depth]))
        for lower in range(max(height - 3, 0), height):
            left = column_cards(context, first if column else lower, lower if column else second)
            digging += strain(context, rows_needed(union(left, talon)))
    traits.column_ready = ready
    traits.column_blocked = blocked / 8
    traits.column_digging = digging


@kernel
def measure_waste(state: Record, context: Record, traits: Record, wanted: int) -> Cards:
    """Measure the waste as each card of it is uncovered. Return its cards."""
    places = waste_of(state)
    size = 0
    while places[0] or places[1]:
        top = last_of(places)
        context.buried[size] = context.talon[top]
        places = toggled(places, top)
        size += 1
    columns = column_cards(context, state.heights[0], state.heights[1])
    undrawn = union(columns, load(context.stock_cards[state.cursor]))
    cards = (0, 0)
    gaps = worst = ranks = low_cards = out_of_order = 0
    last = with_columns = at_best = near_top = 0.0
    for depth in range(size - 1, -1, -1):
        card = context.buried[depth]
        lower_ranks = (1 << card) - (1 << suit_of(card) * SUIT_BITS)
        out_of_order += count_bits(cards[0] & lower_ranks) + count_bits(cards[1] & lower_ranks)
        now = strain(context, rows_needed(union(cards, undrawn)))
        cards = with_card(cards, card)
        needed = rows_needed(cards)
        gaps += needed
        worst = max(worst, needed)
        ranks += KING - rank_of(card)
        low_cards += (KING - rank_of(card)) * depth
        last += strain(context, needed)
        with_columns += strain(context, rows_needed(union(cards, columns)))
        at_best += min(now, strain(context, needed))
        near_top += now if depth < 3 else 0.0
    traits.waste = size
    traits.waste_gaps = rows_needed(cards)
    traits.waste_pairs = count_bits(cards[1])
    traits.waste_wanted = count_bits(cards[0] & wanted)
    traits.waste_ready = wanted >> context.buried[0] & 1 if size else 0
    traits.waste_low = ranks / 6
    traits.buried_low = low_cards / 60
    traits.buried_under_higher = out_of_order / 4
    traits.buried_gaps = gaps / 8
    traits.worst_gaps = worst
    traits.dug_last = last
    traits.dug_before_columns = with_columns
    traits.dug_at_best = at_best
    traits.dug_now = near_top
    waiting = union(cards, columns)
    traits.waiting_gaps = rows_needed(waiting)
    traits.waiting_pairs = count_bits(waiting[1])
    traits.waiting_low_pairs = count_bits(waiting[1] & _LOW_RANKS)
    traits.stock_wanted = count_bits(context.stock_cards[state.cursor, 0] & wanted)
    return waiting


@kernel
def measure_stock(state: Record, context: Record, traits: Record, wanted: int, waiting: Cards) -> None:
    """Measure what the order of the stock holds in store."""
    traits.wanted_soon = count_bits(wanted & _next_cards(state, context, 4))
    traits.wanted_later = count_bits(wanted & _next_cards(state, context, 14))
    traits.gaps_in_3 = _gaps_after(state, context, waiting, 3)
    traits.gaps_in_7 = _gaps_after(state, context, waiting, 7)
    traits.gaps_in_12 = _gaps_after(state, context, waiting, 12)
    traits.gaps_in_20 = _gaps_after(state, context, waiting, 20)
    traits.gaps_in_32 = _gaps_after(state, context, waiting, 32)


@kernel
def _stock_after(state: Record, context: Record, draws: int) -> Cards:
    return load(context.stock_cards[min(state.cursor + draws, context.talon_size)])


@kernel
def _next_cards(state: Record, context: Record, draws: int) -> int:
    now, then = _stock_after(state, context, 0), _stock_after(state, context, draws)
    return now[0] ^ then[0] | now[1] ^ then[1]


@kernel
def _gaps_after(state: Record, context: Record, waiting: Cards, draws: int) -> int:
    return rows_needed(union(waiting, _stock_after(state, context, draws)))
