"""The whole numbers that sum up a state for the network. None depends on the order of the stock.

They only order the search, and prove nothing. Each has a row of weights, so any change here means
training the networks again. A card is *waiting* in the waste or a column, and *wanted* if a row
or foundation would take it now.
"""

from backbone.kernels.network import FIRST_FEATURE
from backbone.kernels.structs import Array, Int16, Struct, shaped

LEVELS = 6
"""Numbers of gaps are graded, from three fewer than the rows to two more."""


class SpareRows(Struct):
    rows: Int16
    at_least: Array[Int16] = shaped(3)  # Whether there are one, two and three.


class InPlayStats(Struct):
    """Sums over the rows and foundations."""

    lower_heights: Int16
    higher_heights: Int16
    top_ranks: Int16
    base_ranks: Int16
    lone_cards: Int16
    king_bases: Int16
    three_long: Int16


class SetStats(Struct):
    """Of one set of missing cards."""

    pairs: Int16
    gaps: Int16  # If no other card were missing.
    aces: Int16
    low_ranks: Int16
    high_ranks: Int16
    wanted: Int16


class NeighbourStats(Struct):
    """Counts of some waiting cards, by where the ranks above and below them are."""

    wanted: Int16
    above_in_play: Int16
    above_in_stock: Int16  # And not in play.
    below_in_play: Int16
    below_in_stock: Int16
    kings: Int16
    both_copies_missing: Int16


class ColumnStats(Struct):
    """The levels of the gaps as a column is dug out."""

    near_top: Int16  # Summed over three cards, if dug now.
    worst_near_top: Int16
    at_last: Int16  # Summed over all, if dug when the stock is gone.
    is_empty: Int16


class WasteStats(Struct):
    """The gaps as the waste is dug out. An array counts the cards that meet each level."""

    at_last: Array[Int16] = shaped(LEVELS)  # If dug when the stock and columns are gone.
    before_columns: Array[Int16] = shaped(LEVELS)
    at_best: Array[Int16] = shaped(LEVELS)  # Now or at last, whichever is better.
    worst_at_last: Int16
    worst_before_columns: Int16
    near_top: Int16  # Levels summed over three cards, if dug now.
    over_lower_ranks: Int16
    over_next_rank: Int16
    low_card_depth: Int16


class RunStats(Struct):
    """Counts of the runs that may have to move, since longer ones take more empty rows."""

    two_long: Int16
    three_long: Int16
    five_long: Int16
    joinable: Int16
    long_joinable: Int16
    awaiting_stock: Int16
    long_awaiting_stock: Int16


class Stats(Struct):
    rows: Int16
    take_back: Int16
    reserve_to_space: Int16
    redeals: Int16

    column_size: Int16
    longer_column: Int16
    has_coccyx: Int16
    waste_size: Int16
    stock_size: Int16
    stock_size_to_eight: Int16

    empty: SpareRows
    slack: SpareRows  # The rows that the gaps leave.
    in_play: InPlayStats

    columns: SetStats
    waste: SetStats
    stock: SetStats
    waiting: SetStats
    talon: SetStats
    missing: SetStats
    neighbours: Array[Array[Int16]] = shaped(5, 5)  # See `compute_stats._count_neighbours`.

    column_tops: NeighbourStats
    column_top_threes: NeighbourStats
    column_cards: NeighbourStats
    waste_top: NeighbourStats
    waste_top_three: NeighbourStats
    waste_top_eight: NeighbourStats
    waste_cards: NeighbourStats

    column_stats: Array[ColumnStats] = shaped(2)  # The shorter, then the longer.
    blocked: Int16  # Column cards with nothing to build on, weighted by the cards under them.
    stranded: Int16  # Those for which the stock has no card of the rank above.
    waste_stats: WasteStats
    runs: RunStats

    # How high the foundations could get in all, until they need a card that is…
    rise_to_waiting: Int16
    rise_to_waiting_pair: Int16
    rise_to_missing_pair: Int16
    rise_to_waste_pair: Int16
    waste_suit_skew: Int16  # How much one suit fills it.


SEARCH_NETWORK = "backbone-search"
SEARCH_ROWS = FIRST_FEATURE + Stats.DTYPE.itemsize // 2
"""For speed, the search's network reads these stats alone."""
