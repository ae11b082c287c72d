"""The records of a Backbone search.

The *talon* is the root's waste, bottom first, followed by its stock in the order of drawing. It
never changes order, so a state holds only which of its cards are left, and the next to be drawn.
The coccyx counts as the top card of the first column.
"""

import numpy as np

from backbone.solver.backbone.cardsets import Cards, load, union
from backbone.solver.backbone.shifts import WORKSHOP
from backbone.solver.bits import count_bits
from backbone.solver.family import Array, Record
from backbone.solver.jit import kernel

MAX_TALON = 104
HEIGHTS = (17, 16)
WASTES_KEPT = 1 << 15
_WORD = 52

WEIGHT_NAMES = (
    "rows",
    "tight_rows",
    "rows_needed",
    "home",
    "unsafe_home",
    "talon",
    "columns",
    "column_depth",
    "column_gaps",
    "waste",
    "waste_gaps",
    "buried_gaps",
    "buried_low",
    "buried_under_higher",
    "gaps_soon",
    "gaps_later",
    "slack",
    "least_slack",
    "ways_out",
)

STATE = np.dtype(
    [
        ("layouts", np.int64, 4),
        ("left", np.int64, 2),  # A bit for each place in the talon.
        ("pass_cards", np.int64, 2),  # `left` as the last pass began.
        ("talon_cards", np.int64, 2),
        ("heights", np.int8, 2),
        ("cursor", np.int16),
        ("redeals", np.int16),
        ("rows", np.int16),  # How many are in use.
    ]
)
WASTE = np.dtype(
    [
        ("places", np.int64, 2),
        ("pass_cards", np.int64, 2),
        ("cards", np.int64, 2),
        ("is_filled", np.int64),
        ("burden", np.float64),
        ("deadlines", np.uint8, HEIGHTS),
    ]
)
CONTEXT = np.dtype(
    [
        ("rows", np.int64),
        ("reserve_to_space", np.int64),
        ("redeals", np.int64),
        ("talon_size", np.int64),
        ("open_height", np.int64),  # The second column is blocked while the first is higher.
        ("heights", np.int64, 2),
        ("talon", np.int64, MAX_TALON),
        ("columns", np.int64, (2, max(HEIGHTS))),
        ("column_cards", np.int64, (2, max(HEIGHTS), 2)),  # The cards up to each height.
        ("weights", [(name, np.float64) for name in WEIGHT_NAMES]),
        ("stock_pass", np.int64, 2),  # The `pass_cards` that `stock_cards` was made for.
        ("stock_cards", np.int64, (MAX_TALON + 1, 2)),  # The cards from each cursor on.
        ("earliest", np.int64, (2, max(HEIGHTS))),
        ("way", np.int64, WORKSHOP["outer"]["layouts"].shape),
        ("wastes_made", np.int64),
        ("waste_index", np.uint16, 4 * WASTES_KEPT),
        ("shop", WORKSHOP),
        ("wastes", WASTE, WASTES_KEPT),
    ]
)

Places = tuple[int, int]


@kernel
def places_below(place: int) -> Places:
    """Return the set of the talon's places before this one."""
    return (1 << min(place, _WORD)) - 1, (1 << max(place - _WORD, 0)) - 1


@kernel
def toggled(places: Places, place: int) -> Places:
    if place < _WORD:
        return places[0] ^ 1 << place, places[1]
    return places[0], places[1] ^ 1 << (place - _WORD)


@kernel
def holds(places: Array, place: int) -> bool:
    return bool(places[place // _WORD] >> place % _WORD & 1)


@kernel
def waste_of(state: Record) -> Places:
    drawn = places_below(state.cursor)
    return state.left[0] & drawn[0], state.left[1] & drawn[1]


@kernel
def size_of(places: Places) -> int:
    return count_bits(places[0]) + count_bits(places[1])


@kernel
def last_of(places: Places) -> int:
    """Return the highest place of a set, or -1."""
    word = places[1] if places[1] else places[0]
    for shift in (1, 2, 4, 8, 16, 32):
        word |= word >> shift
    return count_bits(word) - 1 + (_WORD if places[1] else 0)


@kernel
def column_cards(context: Record, first: int, second: int) -> Cards:
    """Return the cards in the columns when they have these heights."""
    return union(load(context.column_cards[0, first]), load(context.column_cards[1, second]))


@kernel
def is_free(context: Record, column: int, first: int, second: int) -> bool:
    """Say whether a column, at these heights, has a card that may move."""
    return bool(second > 0 and first <= context.open_height if column else first > 0)
