"""Rules of thumb that give each action a value. They know which cards the stock holds, not where.

Turning the stock is worth 0. The weights come from scripts/tune_fair_braid.py.
"""

import math

import numpy as np

from backbone.coach.fair.braid.table import (
    FROM_CELL,
    FROM_PLAIT,
    FROM_WASTE,
    KIND,
    PARK,
    RESIGN,
    TURN,
    Table,
    can_turn,
)
from backbone.solver.bits import count_bits, highest_bit
from backbone.solver.braid.model import (
    RANKS,
    SUITS,
    Context,
    Setup,
    follows_equal,
    foundations_of,
    height_of,
    raised,
    wait_for,
)
from backbone.solver.braid.relaxation import is_blocked
from backbone.solver.family import Rating
from backbone.solver.jit import kernel
from backbone.solver.records import Record

_CERTAIN = 1000.0
"""The value of a move home that costs nothing."""
_NEVER = 1e6


class Habits(Record):
    # Sending a card home ahead of its twin in the plait.
    overtake: float
    overtake_from_cell: float
    overtake_twin_depth: float
    overtake_twin_wait: float
    overtake_lateness: float
    # Parking a card.
    park: float
    park_room: float
    park_lateness: float
    park_twin_ahead: float
    park_twin_in_plait: float
    park_uncovers: float
    park_height: float
    park_for_field: float
    # Each card that the parked one would wait for, by where that is.
    gap_at_hand: float
    gap_ahead: float
    gap_twice_ahead: float
    gap_ahead_lateness: float
    gap_passed: float
    gap_buried: float
    gap_buried_depth: float


class Choice(Rating):
    """The best action so far, and the card that it moves. The relaxation adds to `effort`."""

    action: int
    code: int
    value: float


@kernel
def choose(table: Table, context: Context, habits: Habits, choice: Choice) -> None:
    """Find the best action that doesn't block the braid."""
    setup = context.setup
    choice.action, choice.value = RESIGN * KIND, -np.inf
    top = table.talon[table.waste_end - 1] if table.waste_end else -1
    for target in range(SUITS * setup.decks):
        height = height_of(table.heights, target)
        if height == RANKS:
            continue
        code = setup.wanted[table.direction, target, height]
        in_plait = table.exposed & setup.plait_copies[code]
        if not (in_plait or table.held[code] or code == top):
            continue
        if follows_equal(setup, table.heights, target):
            continue
        if in_plait and not _blocks(table, context, target, in_plait, choice):
            _offer(choice, FROM_PLAIT * KIND + target, code, 2 * _CERTAIN)
        if (table.held[code] or code == top) and not _blocks(table, context, target, 0, choice):
            kind = FROM_CELL if table.held[code] else FROM_WASTE
            _offer(choice, kind * KIND + target, code, _home_value(table, setup, habits, target))
    if table.free and table.waste_end:
        _offer(choice, PARK * KIND, top, _park_value(table, setup, habits, top))
    if can_turn(table):
        _offer(choice, TURN * KIND, 0, 0.0)


@kernel
def _offer(choice: Choice, action: int, code: int, value: float) -> None:
    if value > choice.value:
        choice.action, choice.code, choice.value = action, code, value


@kernel
def _blocks(table: Table, context: Context, target: int, copies: int, choice: Choice) -> bool:
    """Say whether the braid is blocked once one of these plait copies, or a free one, goes home."""
    setup, heights, plait = context.setup, table.heights, table.plait
    code = setup.wanted[table.direction, target, height_of(heights, target)]
    if table.is_lost or not plait & setup.plait_copies[code]:
        return False
    table.heights = raised(heights, target, 1)
    if copies:
        table.plait ^= 1 << highest_bit(copies)
    blocked = is_blocked(table, context, choice)
    table.heights, table.plait = heights, plait
    return blocked


@kernel
def _lateness(table: Table) -> float:
    return table.stock_start / (table.stock_end + 1)


@kernel
def _depth(table: Table, copies: int) -> int:
    """Count the plait cards above the highest of these."""
    return count_bits(table.plait >> highest_bit(copies)) - 1


@kernel
def _home_value(table: Table, setup: Setup, habits: Habits, target: int) -> float:
    """Value a card from a cell or the waste, whose twin in the plait must then wait longer."""
    code = setup.wanted[table.direction, target, height_of(table.heights, target)]
    twins = table.plait & setup.plait_copies[code]
    twin_wait = RANKS
    for other in foundations_of(setup, code):
        wait = wait_for(setup, table.direction, table.heights, other, code)
        if other != target and wait >= 0:
            twin_wait = min(twin_wait, wait)
    if not twins or not twin_wait:
        return _CERTAIN
    value = habits.overtake + habits.overtake_from_cell * (table.held[code] > 0)
    value += habits.overtake_twin_depth * _depth(table, twins)
    value += habits.overtake_lateness * _lateness(table)
    return value - habits.overtake_twin_wait * twin_wait


@kernel
def _park_value(table: Table, setup: Setup, habits: Habits, code: int) -> float:
    soonest, second = _NEVER, _NEVER
    for target in foundations_of(setup, code):
        delay = _delay(table, setup, habits, code, target)
        soonest, second = min(soonest, delay), min(second, max(soonest, delay))
    twins = table.plait & setup.plait_copies[code]
    value = habits.park - (second if table.held[code] or twins & table.exposed else soonest)
    value += habits.park_room * math.log(table.free) + habits.park_lateness * _lateness(table)
    value += habits.park_twin_ahead * (table.ahead[code] > 0)
    value += habits.park_twin_in_plait * (twins & ~table.exposed != 0)
    if table.waste_end > 1 and _is_wanted(table, setup, table.talon[table.waste_end - 2]):
        value += habits.park_uncovers
    return float(value)


@kernel
def _is_wanted(table: Table, setup: Setup, code: int) -> bool:
    for target in foundations_of(setup, code):
        if wait_for(setup, table.direction, table.heights, target, code) == 0:
            return True
    return False


@kernel
def _delay(table: Table, setup: Setup, habits: Habits, code: int, target: int) -> float:
    """Guess how long a parked card would wait for this foundation, less what it would release."""
    wanted = setup.wanted[table.direction, target]
    height = height_of(table.heights, target)
    goal = setup.height_for[table.direction, target, code]
    if goal < height:
        return _NEVER
    delay = habits.park_height * goal
    for level in range(height, goal):
        gap = wanted[level]
        in_plait = table.plait & setup.plait_copies[gap]
        if table.held[gap] or in_plait & table.exposed:
            delay += habits.gap_at_hand
        elif table.ahead[gap]:
            delay += habits.gap_ahead if table.ahead[gap] == 1 else habits.gap_twice_ahead
            delay += habits.gap_ahead_lateness * _lateness(table)
        elif in_plait:
            delay += habits.gap_buried + habits.gap_buried_depth * _depth(table, in_plait)
        else:
            delay += habits.gap_passed
    for level in range(goal + 1, RANKS):
        if table.held[wanted[level]] or table.exposed & setup.plait_copies[wanted[level]]:
            delay -= habits.park_for_field / (level - goal)
    return delay
