"""Adds to the table's features when each card would go home, as `forecast` finds it.

A card's *outcome* is the quarter rounds that it has to spare. For one that is late, so that it goes
only after the last round, it is the shortfall until then.
"""

from backbone.kernels.bits import count_bits
from backbone.kernels.jit import kernel
from backbone.kernels.network import GLOBAL, Features, RowAllocator, add_feature
from backbone.solver.families.braid.features import (
    ROUND_CLASSES,
    TABLE_ROWS,
    add_table_features,
    is_order_unknown,
)
from backbone.solver.families.braid.forecast import (
    MOMENTS_A_ROUND,
    RESERVE,
    STOCK,
    begin,
    next_foundation,
    take_card,
)
from backbone.solver.families.braid.model import (
    CODES,
    RANKS,
    ROUND,
    SUITS,
    Context,
    Forecast,
    State,
    cards_home,
)

_SPARES, _SHORTFALLS, _WAITS, _COUNTS = 13, 8, 20, 24
_OUTCOMES = _SPARES + _SHORTFALLS
# The totals: one of the whole forecast, and then those at the end of the last round.
_SHORTFALL, _RESERVE_LEFT, _FREE_CELLS, _TALON_LEFT, _EARLY_SHORTFALL, _TOTALS = range(6)

_rows = RowAllocator(TABLE_ROWS)
_OUTCOME = _rows.allocate(ROUND_CLASSES * (STOCK + 1) * _OUTCOMES)
_WAIT = _rows.allocate(ROUND_CLASSES * (RESERVE + 1) * _WAITS)
_LAST_OUTCOME = _rows.allocate(ROUND_CLASSES * _OUTCOMES)
_LATE_CARDS = _rows.allocate(ROUND_CLASSES * (RANKS + 1))
_TOTAL = _rows.allocate(ROUND_CLASSES * _TOTALS * _COUNTS)
NETWORK_ROWS = _rows.size


@kernel
def add_features(state: State, context: Context, features: Features) -> None:
    add_table_features(state, context, features)
    setup, forecast = context.setup, context.setup.forecast
    rounds, is_late = min(setup.redeals - state.now // ROUND, ROUND_CLASSES - 1), False
    begin(state, setup, forecast, is_order_unknown(state, setup))
    for foundation in range(SUITS * setup.decks):
        setup.late_cards[foundation] = 0
    for _ in range(CODES * setup.decks - cards_home(state, setup)):
        foundation = next_foundation(state, setup, forecast)
        if forecast.now == forecast.end and not is_late:
            is_late = True
            _add_what_is_left(features, forecast, rounds)
        outcome = min((forecast.end - forecast.now) * 4 // MOMENTS_A_ROUND, _SPARES - 1)
        wait = min((forecast.now - forecast.start) * 6 // MOMENTS_A_ROUND, _WAITS - 2)
        if is_late:
            outcome, wait = _SPARES + min(forecast.shortfall, _SHORTFALLS - 1), _WAITS - 1
            setup.late_cards[foundation] += 1
        suit, source = foundation // setup.decks, take_card(state, setup, forecast, foundation)
        kind = rounds * (STOCK + 1) + source
        add_feature(features, suit, _OUTCOME + kind * _OUTCOMES + outcome)
        if source <= RESERVE:  # It holds a cell or a field until then.
            add_feature(features, suit, _WAIT + (rounds * (RESERVE + 1) + source) * _WAITS + wait)
        if forecast.heights[foundation] == RANKS:
            late = setup.late_cards[foundation]
            add_feature(features, suit, _LAST_OUTCOME + rounds * _OUTCOMES + outcome)
            add_feature(features, suit, _LATE_CARDS + rounds * (RANKS + 1) + late)
    _add_total(features, rounds, _SHORTFALL, forecast.shortfall)


@kernel
def _add_what_is_left(features: Features, forecast: Forecast, rounds: int) -> None:
    _add_total(features, rounds, _RESERVE_LEFT, count_bits(forecast.reserve))
    _add_total(features, rounds, _FREE_CELLS, forecast.cells)
    _add_total(features, rounds, _TALON_LEFT, forecast.talon_left // 2)
    _add_total(features, rounds, _EARLY_SHORTFALL, forecast.shortfall)


@kernel
def _add_total(features: Features, rounds: int, total: int, count: int) -> None:
    first = _TOTAL + (rounds * _TOTALS + total) * _COUNTS
    add_feature(features, GLOBAL, first + min(count, _COUNTS - 1))
