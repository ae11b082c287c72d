"""Measures a state's `Measures`, which say what each number means."""

import numpy as np

from backbone.kernels.bits import count_bits
from backbone.kernels.jit import kernel
from backbone.kernels.network import FIRST_FEATURE, Features, add_amounts
from backbone.kernels.structs import Array
from backbone.solver.families.backbone.digging import measure_columns, measure_waste
from backbone.solver.families.backbone.measures import Census, Fit, InPlay, Runs, Spare
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.talon import column_cards, stock_cards, tabulate_stock
from backbone.solver.families.rows.cardsets import (
    ACES,
    EVERY_CARD,
    EVERY_RANK,
    KING,
    KINGS,
    SUIT_BITS,
    Cards,
    count_cards,
    union,
)
from backbone.solver.families.rows.gaps import count_gaps
from backbone.solver.families.rows.suit import (
    LANE_BITS,
    bases_of,
    high_of,
    links_of,
    low_of,
    sum_of_ranks,
    tops_of,
)

_LOW_RANKS = ACES * 0x001F
_HIGH_RANKS = ACES * 0x1F00
_BOTH_LANES = 1 | 1 << LANE_BITS
_LANE_KINGS = _BOTH_LANES << KING - 1


@kernel
def measure(state: State, context: Context, features: Features) -> Cards:
    """Add every measure to the features. Return the waste, which it lists in `context.buried`."""
    tabulate_stock(state, context)
    measures = context.measures[0]
    first, second = state.heights[0], state.heights[1]
    columns, stock = column_cards(context, first, second), stock_cards(context, state.cursor)
    dug = measure_waste(state, context, measures.waste_dug, columns, stock)
    column_tops, column_top_threes = measure_columns(state, context, measures, dug.cards, stock)
    waste, waiting = dug.cards, union(columns, dug.cards)
    missing = union(waiting, stock)

    measures.rows, measures.redeals = context.rows, min(state.redeals, 2)
    measures.take_back, measures.reserve_to_space = context.shop.take_back, context.reserve_to_space
    measures.column_size, measures.longer_column = first + second, max(first, second)
    measures.has_coccyx = first > context.open_height
    measures.waste_size, measures.stock_size = count_cards(waste), count_cards(stock)
    measures.stock_size_to_eight = min(measures.stock_size, 8)
    _count_spare(measures.empty, context.rows - state.rows)
    _count_spare(measures.slack, context.rows - count_gaps(missing))
    wanted = _measure_in_play(state, measures.in_play)
    _measure_runs(state, measures.runs, stock)

    _take_census(measures.columns, columns, wanted)
    _take_census(measures.waste, waste, wanted)
    _take_census(measures.stock, stock, wanted)
    _take_census(measures.waiting, waiting, wanted)
    _take_census(measures.talon, union(waste, stock), wanted)
    _take_census(measures.missing, missing, wanted)
    _count_neighbours(measures.neighbours, waiting, stock)

    _fit(measures.column_tops, column_tops, wanted, missing, stock)
    _fit(measures.column_top_threes, column_top_threes, wanted, missing, stock)
    _fit(measures.column_cards, columns.once, wanted, missing, stock)
    _fit(measures.waste_top, dug.top, wanted, missing, stock)
    _fit(measures.waste_top_three, dug.top_three, wanted, missing, stock)
    _fit(measures.waste_top_eight, dug.top_eight, wanted, missing, stock)
    _fit(measures.waste_cards, waste.once, wanted, missing, stock)

    measures.rise_to_waiting = _rise_to(waiting.once)
    measures.rise_to_waiting_pair = _rise_to(waiting.twice)
    measures.rise_to_missing_pair = _rise_to(missing.twice)
    measures.rise_to_waste_pair = _rise_to(waste.twice)
    measures.waste_lopsidedness = _lopsidedness(waste)
    add_amounts(features, FIRST_FEATURE, context.measures.view(np.int16))
    return waste


@kernel
def _count_spare(spare: Spare, rows: int) -> None:
    spare.rows = rows
    for index in range(len(spare.at_least)):
        spare.at_least[index] = rows > index


@kernel
def _take_census(census: Census, cards: Cards, wanted: int) -> None:
    census.pairs = count_bits(cards.twice)
    census.gaps = count_gaps(cards)
    census.aces = count_bits(cards.once & ACES) + count_bits(cards.twice & ACES)
    census.low_ranks = count_bits(cards.once & _LOW_RANKS)
    census.high_ranks = count_bits(cards.once & _HIGH_RANKS)
    census.wanted = count_bits(cards.once & wanted)


@kernel
def _fit(fit: Fit, cards: int, wanted: int, missing: Cards, stock: Cards) -> None:
    above_in_play = ~missing.twice >> 1 & ~KINGS
    fit.wanted = count_bits(cards & wanted)
    fit.above_in_play = count_bits(cards & above_in_play)
    fit.above_in_stock = count_bits(cards & ~above_in_play & stock.once >> 1)
    fit.below_in_play = count_bits(cards & ~missing.twice << 1)
    fit.below_in_stock = count_bits(cards & stock.once << 1)
    fit.kings = count_bits(cards & KINGS)
    fit.both_copies_missing = count_bits(cards & missing.twice)


@kernel
def _count_neighbours(counts: Array[Array[int]], waiting: Cards, stock: Cards) -> None:
    """Count neighbouring ranks by how many copies of each are waiting, and are in the stock."""
    kinds = (
        waiting.twice,
        waiting.once & stock.once,
        stock.twice,
        waiting.once & ~waiting.twice & ~stock.once,
        stock.once & ~stock.twice & ~waiting.once,
    )
    for lower in range(len(kinds)):
        for upper in range(len(kinds)):
            counts[lower, upper] = count_bits(kinds[lower] << 1 & kinds[upper])


@kernel
def _ranks_on(tops: int) -> int:
    """Return the ranks that could be built on these cards of a packed suit."""
    return ((tops | tops >> LANE_BITS) & EVERY_RANK) >> 1


@kernel
def _measure_in_play(state: State, sums: InPlay) -> int:
    """Measure the rows and foundations. Return the cards that they want."""
    sums.lower_heights = sums.higher_heights = sums.top_ranks = sums.base_ranks = 0
    sums.lone_cards = sums.king_bases = sums.three_long = wanted = 0
    for suit in range(4):
        packed = state.suits[suit]
        tops, bases, links = tops_of(packed), bases_of(packed), links_of(packed)
        sums.lower_heights += low_of(packed)
        sums.higher_heights += high_of(packed)
        sums.top_ranks += sum_of_ranks(tops)
        sums.base_ranks += sum_of_ranks(bases)
        sums.lone_cards += count_bits(tops & bases)
        sums.king_bases += count_bits(bases & _LANE_KINGS)
        sums.three_long += count_bits(bases & links << 1 & links << 2)
        ranks = _ranks_on(tops) | 1 << low_of(packed) | 1 << high_of(packed)
        wanted |= ranks << suit * SUIT_BITS
    return wanted & EVERY_CARD


@kernel
def _measure_runs(state: State, runs: Runs, stock: Cards) -> None:
    runs.two_long = runs.three_long = runs.five_long = runs.joinable = runs.long_joinable = 0
    runs.awaiting_stock = runs.long_awaiting_stock = 0
    for suit in range(4):
        packed = state.suits[suit]
        links, bases = links_of(packed), bases_of(packed) & ~_LANE_KINGS
        two_long = bases & links << 1
        three_long = two_long & links << 2
        joinable = _ranks_on(tops_of(packed)) * _BOTH_LANES
        awaiting = ((stock.once >> suit * SUIT_BITS & EVERY_RANK) >> 1) * _BOTH_LANES
        runs.two_long += count_bits(two_long)
        runs.three_long += count_bits(three_long)
        runs.five_long += count_bits(three_long & links << 3 & links << 4)
        runs.joinable += count_bits(bases & joinable)
        runs.long_joinable += count_bits(three_long & joinable)
        runs.awaiting_stock += count_bits(bases & awaiting)
        runs.long_awaiting_stock += count_bits(three_long & awaiting)


@kernel
def _rise_to(stoppers: int) -> int:
    """Count, in all suits, the ranks below the lowest of these cards."""
    stoppers |= KINGS << 1
    return count_bits((stoppers - ACES) & ~stoppers)


@kernel
def _lopsidedness(waste: Cards) -> int:
    squares = 0
    for suit in range(4):
        ranks = EVERY_RANK << suit * SUIT_BITS
        size = count_cards(Cards(waste.once & ranks, waste.twice & ranks))
        squares += size * size
    return squares // (count_cards(waste) + 1)
