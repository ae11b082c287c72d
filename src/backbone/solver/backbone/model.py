"""The records of a Backbone search.

The *talon* is the root's waste, bottom first, followed by its stock in the order of drawing. It
never changes order, so a state holds only which of its cards are left, and the next to be drawn.
The coccyx counts as the top card of the first column.
"""

import numpy as np

from backbone.solver.backbone.network import NETWORK
from backbone.solver.backbone.shifts import WORKSHOP
from backbone.solver.backbone.traits import TRAITS

MAX_TALON = 104
HEIGHTS = (17, 16)
WASTES_KEPT = 1 << 15

STATE = np.dtype(
    [
        ("layouts", np.int64, 4),
        ("left", np.int64, 2),  # A bit for each place in the talon.
        ("pass_cards", np.int64, 2),  # `left` as this pass began.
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
        ("waiting_cost", np.float64),  # Of each card not yet played, in log-odds.
        ("network", NETWORK),
        ("traits", TRAITS, (1,)),  # An array, so that it can be viewed as a row of numbers.
        ("buried", np.int64, MAX_TALON),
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
