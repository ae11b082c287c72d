"""Computes a state's `Stats`. The module `stats` says what each number means."""

import numpy as np

from backbone.kernels.bits import count_bits
from backbone.kernels.jit import kernel
from backbone.kernels.network import FIRST_FEATURE, Features, add_amounts
from backbone.kernels.structs import Array
from backbone.solver.families.backbone.buried_stats import fill_column_stats, fill_waste_stats
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.stats import (
    InPlayStats,
    NeighbourStats,
    RunStats,
    SetStats,
    SpareRows,
)
from backbone.solver.families.backbone.talon import column_cards, stock_cards, tabulate_stock
from backbone.solver.families.rows.card_sets import (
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
from backbone.solver.families.rows.packed_suit import (
    TRACK_BITS,
    bases_of,
    higher_height,
    links_of,
    lower_height,
    sum_of_ranks,
    tops_of,
)

_LOW_RANKS = ACES * 0x001F
_HIGH_RANKS = ACES * 0x1F00
_BOTH_TRACKS = 1 | 1 << TRACK_BITS
_TRACK_KINGS = _BOTH_TRACKS << KING - 1


@kernel
def add_stats(state: State, context: Context, features: Features) -> Cards:
    """Add all the stats to the features. Return the waste, which it lists in `context.buried`."""
    tabulate_stock(state, context)
    stats = context.stats[0]
    first, second = state.heights[0], state.heights[1]
    columns, stock = column_cards(context, first, second), stock_cards(context, state.cursor)
    waste_sets = fill_waste_stats(state, context, stats.waste_stats, columns, stock)
    column_tops, column_top_threes = fill_column_stats(
        state, context, stats, waste_sets.cards, stock
    )
    waste, waiting = waste_sets.cards, union(columns, waste_sets.cards)
    missing = union(waiting, stock)

    stats.rows, stats.redeals = context.rows, min(state.redeals, 2)
    stats.take_back, stats.reserve_to_space = context.workspace.take_back, context.reserve_to_space
    stats.column_size, stats.longer_column = first + second, max(first, second)
    stats.has_coccyx = first > context.open_height
    stats.waste_size, stats.stock_size = count_cards(waste), count_cards(stock)
    stats.stock_size_to_eight = min(stats.stock_size, 8)
    _fill_spare_rows(stats.empty, context.rows - state.rows)
    _fill_spare_rows(stats.slack, context.rows - count_gaps(missing))
    wanted = _fill_in_play_stats(state, stats.in_play)
    _fill_run_stats(state, stats.runs, stock)

    _fill_set_stats(stats.columns, columns, wanted)
    _fill_set_stats(stats.waste, waste, wanted)
    _fill_set_stats(stats.stock, stock, wanted)
    _fill_set_stats(stats.waiting, waiting, wanted)
    _fill_set_stats(stats.talon, union(waste, stock), wanted)
    _fill_set_stats(stats.missing, missing, wanted)
    _count_neighbours(stats.neighbours, waiting, stock)

    _fill_neighbour_stats(stats.column_tops, column_tops, wanted, missing, stock)
    _fill_neighbour_stats(stats.column_top_threes, column_top_threes, wanted, missing, stock)
    _fill_neighbour_stats(stats.column_cards, columns.once, wanted, missing, stock)
    _fill_neighbour_stats(stats.waste_top, waste_sets.top, wanted, missing, stock)
    _fill_neighbour_stats(stats.waste_top_three, waste_sets.top_three, wanted, missing, stock)
    _fill_neighbour_stats(stats.waste_top_eight, waste_sets.top_eight, wanted, missing, stock)
    _fill_neighbour_stats(stats.waste_cards, waste.once, wanted, missing, stock)

    stats.rise_to_waiting = _rise_to(waiting.once)
    stats.rise_to_waiting_pair = _rise_to(waiting.twice)
    stats.rise_to_missing_pair = _rise_to(missing.twice)
    stats.rise_to_waste_pair = _rise_to(waste.twice)
    stats.waste_suit_skew = _suit_skew(waste)
    add_amounts(features, FIRST_FEATURE, context.stats.view(np.int16))
    return waste


@kernel
def _fill_spare_rows(spare: SpareRows, rows: int) -> None:
    spare.rows = rows
    for index in range(len(spare.at_least)):
        spare.at_least[index] = rows > index


@kernel
def _fill_set_stats(stats: SetStats, cards: Cards, wanted: int) -> None:
    stats.pairs = count_bits(cards.twice)
    stats.gaps = count_gaps(cards)
    stats.aces = count_bits(cards.once & ACES) + count_bits(cards.twice & ACES)
    stats.low_ranks = count_bits(cards.once & _LOW_RANKS)
    stats.high_ranks = count_bits(cards.once & _HIGH_RANKS)
    stats.wanted = count_bits(cards.once & wanted)


@kernel
def _fill_neighbour_stats(
    stats: NeighbourStats, cards: int, wanted: int, missing: Cards, stock: Cards
) -> None:
    above_in_play = ~missing.twice >> 1 & ~KINGS
    stats.wanted = count_bits(cards & wanted)
    stats.above_in_play = count_bits(cards & above_in_play)
    stats.above_in_stock = count_bits(cards & ~above_in_play & stock.once >> 1)
    stats.below_in_play = count_bits(cards & ~missing.twice << 1)
    stats.below_in_stock = count_bits(cards & stock.once << 1)
    stats.kings = count_bits(cards & KINGS)
    stats.both_copies_missing = count_bits(cards & missing.twice)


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
    return ((tops | tops >> TRACK_BITS) & EVERY_RANK) >> 1


@kernel
def _fill_in_play_stats(state: State, sums: InPlayStats) -> int:
    """Measure the rows and foundations. Return the cards that they want."""
    sums.lower_heights = sums.higher_heights = sums.top_ranks = sums.base_ranks = 0
    sums.lone_cards = sums.king_bases = sums.three_long = wanted = 0
    for suit in range(4):
        packed = state.suits[suit]
        tops, bases, links = tops_of(packed), bases_of(packed), links_of(packed)
        sums.lower_heights += lower_height(packed)
        sums.higher_heights += higher_height(packed)
        sums.top_ranks += sum_of_ranks(tops)
        sums.base_ranks += sum_of_ranks(bases)
        sums.lone_cards += count_bits(tops & bases)
        sums.king_bases += count_bits(bases & _TRACK_KINGS)
        sums.three_long += count_bits(bases & links << 1 & links << 2)
        ranks = _ranks_on(tops) | 1 << lower_height(packed) | 1 << higher_height(packed)
        wanted |= ranks << suit * SUIT_BITS
    return wanted & EVERY_CARD


@kernel
def _fill_run_stats(state: State, runs: RunStats, stock: Cards) -> None:
    runs.two_long = runs.three_long = runs.five_long = runs.joinable = runs.long_joinable = 0
    runs.awaiting_stock = runs.long_awaiting_stock = 0
    for suit in range(4):
        packed = state.suits[suit]
        links, bases = links_of(packed), bases_of(packed) & ~_TRACK_KINGS
        two_long = bases & links << 1
        three_long = two_long & links << 2
        joinable = _ranks_on(tops_of(packed)) * _BOTH_TRACKS
        awaiting = ((stock.once >> suit * SUIT_BITS & EVERY_RANK) >> 1) * _BOTH_TRACKS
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
def _suit_skew(waste: Cards) -> int:
    squares = 0
    for suit in range(4):
        ranks = EVERY_RANK << suit * SUIT_BITS
        size = count_cards(Cards(waste.once & ranks, waste.twice & ranks))
        squares += size * size
    return squares // (count_cards(waste) + 1)
