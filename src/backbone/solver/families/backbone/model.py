"""The records of a Backbone search.

The *talon* is the root's waste, bottom first, followed by its stock in the order of drawing. It
never changes order, so a state holds only which of its *places* are left, and the *cursor*: the
next to be drawn. The coccyx counts as the top card of the first column.
"""

from backbone.kernels.network import Features, Layers, Network
from backbone.kernels.structs import Array, Int8, Int16, Struct, UInt8, UInt16, shaped
from backbone.kernels.vectors import WIDTH
from backbone.solver.families.backbone.places import MAX_TALON, StoredPlaces
from backbone.solver.families.backbone.stats import SEARCH_ROWS, Stats
from backbone.solver.families.backbone.workspace import MAX_COMPONENT, MacroWorkspace
from backbone.solver.families.rows.card_sets import StoredCards

HEIGHTS = (17, 16)
"""How many heights each column can have, counting 0."""
TABLES_KEPT = 1 << 15


class State(Struct):
    suits: Array[int] = shaped(4)  # Each is packed, see `rows.packed_suit`.
    left: StoredPlaces
    this_pass: StoredPlaces  # `left` as this pass began.
    heights: Array[Int8] = shaped(2)
    cursor: Int16
    redeals: Int16
    rows: Int16  # How many are in use.


class DeadlineTable(Struct):
    """One waste of one pass, and its deadline at each pair of heights up to `heights`."""

    places: StoredPlaces
    of_pass: StoredPlaces
    cards: StoredCards
    is_filled: bool
    heights: Array[Int8] = shaped(2)
    deadlines: Array[Array[UInt8]] = shaped(*HEIGHTS)


class Context(Struct):
    # The root's rules and cards.
    rows: int
    reserve_to_space: bool
    redeals: int
    is_stock_unseen: bool  # In the root's pass. Only the simulator reads this and the next.
    has_memory: bool
    talon_size: int
    talon: Array[int] = shaped(MAX_TALON)
    heights: Array[int] = shaped(2)
    open_height: int  # The second column is blocked while the first is higher.
    columns: Array[Array[int]] = shaped(2, max(HEIGHTS))
    column_cards: Array[Array[StoredCards]] = shaped(2, max(HEIGHTS))  # Up to each height.

    # What orders the search.
    waiting_cost: float  # Of each card not yet played, in log-odds.
    network: Network = shaped(SEARCH_ROWS, WIDTH)
    features: Features
    layers: Layers
    stats: Array[Stats] = shaped(1)  # An array, so that it can be viewed as numbers.

    # Scratch.
    buried: Array[int] = shaped(MAX_TALON)
    earliest: Array[Array[int]] = shaped(2, max(HEIGHTS))
    path: Array[int] = shaped(MAX_COMPONENT)

    # What is remembered from one state to the next.
    tabulated_pass: StoredPlaces
    stock_cards: Array[StoredCards] = shaped(MAX_TALON + 1)  # From each cursor on.
    clearing_size: int  # How many of the next two hold true. See the module `clearing`.
    clearing_tops: Array[Int8] = shaped(MAX_TALON + 1)
    clearing: Array[Array[Array[int]]] = shaped(MAX_TALON + 1, *HEIGHTS)
    tables_made: int
    table_index: Array[UInt16] = shaped(4 * TABLES_KEPT)
    workspace: MacroWorkspace
    deadline_tables: Array[DeadlineTable] = shaped(TABLES_KEPT)
