"""What the network is told besides when the player recalls the stock: what will come in time.

A search stops where a reserve card turns up. These features stand in for the draws beyond that.
"""

import numpy as np

from backbone.kernels.jit import kernel
from backbone.kernels.network import GLOBAL, Features, RowAllocator, add_amounts, add_feature
from backbone.solver.families.well.features import (
    FORECASTS,
    HIGH_CAP,
    LOW_CAP,
    ROUNDS,
    SIZE_CLASSES,
    TABLE_ROWS,
    SimulatorContext,
    add_table_features,
    reserve_kind,
    run_kind,
    unseen_copies,
)
from backbone.solver.families.well.model import (
    CODES,
    RANKS,
    RESERVE,
    RESERVES,
    SUITS,
    Board,
    State,
    above,
    board_card,
)
from backbone.solver.families.well.timing import (
    LATER_ROUND,
    LONGEST_BUILD,
    NEVER,
    NEXT_ROUND,
    Counts,
    find_free_times,
    follow_build,
    follow_foundation,
)

_WAITS, _FEW_DRAWS = 6, 3
_rows = RowAllocator(TABLE_ROWS)
_TOTALS = _rows.allocate(FORECASTS * Counts.DTYPE.itemsize // 2)
_GOES_HOME = _rows.allocate(3 * 2 * (RANKS + 1))
_BUILDS = _rows.allocate(2 * 2 * (LONGEST_BUILD + 1))
_RUN_WAIT = _rows.allocate(3 * SIZE_CLASSES * _WAITS)
_COVER_WAITS = _rows.allocate(2 * _WAITS * _WAITS)
_COVER_LEAVES = _rows.allocate(ROUNDS * SIZE_CLASSES * _WAITS)
_ALL_OPENINGS = _rows.allocate(2 * ROUNDS * HIGH_CAP)
_OPENINGS = _rows.allocate(2 * LOW_CAP)
_ALL_COVERS = _rows.allocate(2 * ROUNDS * LOW_CAP)
NETWORK_ROWS = _rows.size

_HOME, _BUILT, _COVERS, _OPEN = range(FORECASTS)  # what each of `context.forecast` counts


@kernel
def add_features(state: State, context: SimulatorContext, features: Features) -> None:
    add_table_features(state, context, features)
    if not context.has_memory:
        return
    board, forecast, redeals = state.board, context.forecast, context.rounds - state.round
    for total in range(len(forecast)):
        forecast[total].this_round = forecast[total].by_next_round = 0
    find_free_times(state, context, context.timing)
    for suit in range(SUITS):
        now, soon = follow_foundation(board, context.timing, suit)
        _add_pair(features, suit, _GOES_HOME, min(redeals, 2), RANKS + 1, now, soon)
        _count(forecast[_HOME], now, soon)
    _add_run_features(board, context, features)
    for pile in range(RESERVES):
        if board.reserve[pile]:
            _add_covering_features(board, context, features, RESERVE + pile, redeals)
            if board.size[pile] == 1:
                _add_covering_features(board, context, features, pile, redeals)
    for suit in range(SUITS):
        _add_openings(context, features, suit)
    now, soon = forecast[_OPEN].this_round, forecast[_OPEN].by_next_round
    _add_pair(features, GLOBAL, _ALL_OPENINGS, redeals, HIGH_CAP, now, soon)
    now, soon = forecast[_COVERS].this_round, forecast[_COVERS].by_next_round
    _add_pair(features, GLOBAL, _ALL_COVERS, redeals, LOW_CAP, now, soon)
    add_amounts(features, _TOTALS, forecast.view(np.int16))


@kernel
def _add_run_features(board: Board, context: SimulatorContext, features: Features) -> None:
    """How far each row could be built, and when it could go home."""
    timing, has_space = context.timing, False
    for row in range(context.rows):
        card = board.top[row]
        has_space |= not board.size[row]
        if card < CODES:
            suit, kind = card // RANKS, run_kind(board, row)
            now, soon = follow_build(timing, above(card))
            _add_pair(
                features, suit, _BUILDS, int(kind >= SIZE_CLASSES), LONGEST_BUILD + 1, now, soon
            )
            add_feature(features, suit, _RUN_WAIT + kind * _WAITS + _wait(timing.home_ready[card]))
            _count(context.forecast[_BUILT], now, soon)
    if has_space:
        for suit in range(SUITS):
            follow_build(timing, suit * RANKS)


@kernel
def _add_covering_features(
    board: Board, context: SimulatorContext, features: Features, pile: int, redeals: int
) -> None:
    """When a card that covers a reserve could go to a foundation, and when to a row."""
    card = board_card(board, context, pile)
    if card < CODES:
        home, row = context.timing.home_ready[card], context.timing.row_ready[card]
        waits = ((pile < RESERVE) * _WAITS + _wait(home)) * _WAITS + _wait(row)
        add_feature(features, card // RANKS, _COVER_WAITS + waits)
        time, kind = min(home, row), redeals * SIZE_CLASSES + reserve_kind(board, pile)
        add_feature(features, card // RANKS, _COVER_LEAVES + kind * _WAITS + _wait(time))
        _count(context.forecast[_COVERS], int(time < NEXT_ROUND), int(time < LATER_ROUND))


@kernel
def _add_openings(context: SimulatorContext, features: Features, suit: int) -> None:
    """How many unseen cards would find a place in time."""
    now = soon = 0
    for card in range(suit * RANKS, (suit + 1) * RANKS):
        time = min(context.timing.home_ready[card], context.timing.row_ready[card])
        now += unseen_copies(context, card) * (time < NEXT_ROUND)
        soon += unseen_copies(context, card) * (time < LATER_ROUND)
    _add_pair(features, suit, _OPENINGS, 0, LOW_CAP, now, soon)
    _count(context.forecast[_OPEN], now, soon)


@kernel
def _add_pair(
    features: Features, group: int, first_row: int, kind: int, size: int, now: int, soon: int
) -> None:
    """Add a count for this round and one up to the end of the next. Each has `size` rows."""
    add_feature(features, group, first_row + 2 * kind * size + min(now, size - 1))
    add_feature(features, group, first_row + (2 * kind + 1) * size + min(soon, size - 1))


@kernel
def _count(total: Counts, now: int, soon: int) -> None:
    total.this_round += now
    total.by_next_round += soon


@kernel
def _wait(time: int) -> int:
    """Class a time: now, in a few draws, in this round, in the next, later, or never."""
    in_round = int(time > 0) + (time > _FEW_DRAWS)
    return in_round + (time >= NEXT_ROUND) + (time >= LATER_ROUND) + (time == NEVER)
