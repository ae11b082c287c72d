"""Tells won and lost states from open ones, and says how promising those look."""

from backbone.solver.backbone.cardsets import load, rows_needed, union
from backbone.solver.backbone.deadlines import last_cursor, look_up_waste
from backbone.solver.backbone.model import column_cards, size_of, waste_of
from backbone.solver.backbone.suit import KING, high_of, low_of
from backbone.solver.family import LOST, OPEN, WON, Record
from backbone.solver.jit import kernel
from backbone.solver.keys import spread

_WORK_PER_NODE = 16
_SOON, _LATER = 4, 12


@kernel
def assess(state: Record, context: Record, rating: Record) -> int:
    status = _rate(state, context, rating)
    rating.effort = context.shop.work // _WORK_PER_NODE
    context.shop.work %= _WORK_PER_NODE
    return status


@kernel
def _rate(state: Record, context: Record, rating: Record) -> int:
    weights = context.weights
    low = high = 0
    for suit in range(4):
        low += low_of(state.layouts[suit])
        high += high_of(state.layouts[suit])
    if low == 4 * KING:
        return WON
    first, second = state.heights[0], state.heights[1]
    columns = column_cards(context, first, second)
    waste = waste_of(state)
    rating.stage = (context.redeals - state.redeals) * (context.talon_size + 1) + state.cursor
    rating.twin = spread(rating.stage << 16 | first << 8 | second) + size_of(waste)
    rating.cost = (
        weights.rows * state.rows
        + weights.tight_rows / (1 + context.rows - state.rows)
        + weights.rows_needed * rows_needed(union(columns, load(state.talon_cards)))
        - weights.home * low
        + weights.unsafe_home * (high - low)
        + weights.talon * size_of(load(state.left))
        + weights.columns * (first + second)
        + weights.column_depth * max(first, second)
    )
    if state.redeals or not context.shop.pruned:
        return OPEN
    return _rate_last_pass(state, context, rating)


@kernel
def _rate_last_pass(state: Record, context: Record, rating: Record) -> int:
    weights, end = context.weights, context.talon_size
    first, second = state.heights[0], state.heights[1]
    waste = look_up_waste(state, context)
    slack = last_cursor(int(waste.deadlines[first, second])) - state.cursor
    if slack < 0:
        return LOST
    ways_out = 0
    for height in range(first + 1):
        ways_out += waste.deadlines[height, second] > 2 * state.cursor
    for height in range(second + 1):
        ways_out += waste.deadlines[first, height] > 2 * state.cursor
    waiting = union(load(waste.cards), column_cards(context, first, second))
    soon = load(context.stock_cards[min(state.cursor + _SOON, end)])
    later = load(context.stock_cards[min(state.cursor + _LATER, end)])
    rating.cost += (
        waste.burden
        + weights.waste * size_of(waste_of(state))
        + weights.waste_gaps * rows_needed(load(waste.cards))
        + weights.column_gaps * rows_needed(waiting)
        + weights.gaps_soon * rows_needed(union(waiting, soon))
        + weights.gaps_later * rows_needed(union(waiting, later))
        + weights.slack * (end - state.cursor - slack) / 8
        + weights.least_slack * (state.cursor + slack < end)
        + weights.ways_out * (first + second + 2 - ways_out)
    )
    return OPEN
