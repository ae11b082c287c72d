"""Gives states their keys, prunes the lost and the dominated, and gives the rest a cost."""

import math

import numpy as np

from backbone.kernels.bits import highest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.keys import EMPTY_KEY, Key, extend_key, hash_int
from backbone.kernels.structs import Array
from backbone.solver.directions import UNDECIDED
from backbone.solver.families.braid.burial import is_buried
from backbone.solver.families.braid.model import (
    CODES,
    MAX_DECKS,
    RANKS,
    ROUND,
    SUITS,
    TALON_WORDS,
    Context,
    DominanceEntry,
    Setup,
    State,
    cards_home,
    exposed,
    foundations_of,
    height_of,
    in_talon,
    wait_for,
)
from backbone.solver.families.braid.parking import could_have_lifted
from backbone.solver.families.braid.relaxation import is_blocked
from backbone.solver.search.contract import LOST, OPEN, WON, Evaluation

_WAYS = 4
_TIME_BITS, _TIMES_PER_WORD = 12, 5


@kernel
def key_of_cards(state: State) -> Key:
    """The parked cards are those that are nowhere else, so they need no part in the key."""
    key = extend_key(
        extend_key(EMPTY_KEY, state.heights), state.reserve * (UNDECIDED + 1) + state.direction
    )
    for word in range(TALON_WORDS):
        key = extend_key(key, state.talon[word])
    return key


@kernel
def transposition_key(state: State, context: Context) -> Key:
    key, times = key_of_cards(state), int(state.now)
    for cell in range(state.free):
        if (cell + 1) % _TIMES_PER_WORD == 0:
            key, times = extend_key(key, times), 0
        times = times << _TIME_BITS | state.free_since[cell]
    return extend_key(key, times)


@kernel
def evaluate(state: State, context: Context, evaluation: Evaluation) -> int:
    setup = context.setup
    home = cards_home(state, setup)
    if home == CODES * setup.decks:
        return WON
    evaluation.stage, evaluation.cost = home, 0.0
    evaluation.bucket = state.heights << _TIME_BITS | state.now
    if state.direction == UNDECIDED or not setup.pruned:
        return OPEN
    if is_blocked(state, context, evaluation):
        if not setup.take_back:
            return LOST
        evaluation.cost += setup.weights.blocked
    if _is_dominated(state, context.dominance_table):
        return LOST
    is_last_round = state.now >= setup.redeals * ROUND
    if setup.checks_burial and is_last_round and is_buried(state, setup, evaluation):
        if not could_have_lifted(state):
            return LOST
        evaluation.cost += setup.weights.buried
    evaluation.cost += _cell_cost(state, setup) + _reserve_cost(state, setup)
    evaluation.cost += _foundation_cost(state, setup)
    return OPEN


@kernel
def _is_dominated(state: State, dominance_table: Array[DominanceEntry]) -> bool:
    """Say whether a queued state has the same cards, no later a clock and no younger cells.

    Pruning: that one can draw on to this one's time with its cells left empty, and is then at least
    as well off. It is searched or proved lost. If there is none, this one is stored.
    """
    first, second = key_of_cards(state)
    start = hash_int(first) % (len(dominance_table) // _WAYS) * _WAYS
    chosen = start + hash_int(state.now + int(np.int64(second))) % _WAYS
    for way in range(start, start + _WAYS):
        stored = dominance_table[way]
        if stored.key[0] == first and stored.key[1] == second:
            if _is_no_later(stored, state, state.free):
                return True
            if _is_no_later(state, stored, state.free):
                chosen = way
                break
        elif not stored.key[0]:
            chosen = way
            break
    stored = dominance_table[chosen]
    stored.key[0], stored.key[1], stored.now = first, second, state.now
    for cell in range(state.free):
        stored.free_since[cell] = state.free_since[cell]
    return False


@kernel
def _is_no_later(one: DominanceEntry | State, other: DominanceEntry | State, cells: int) -> bool:
    later = one.now > other.now
    for cell in range(cells):
        later |= one.free_since[cell] > other.free_since[cell]
    return not later


@kernel
def _time_in_rounds(setup: Setup, time: int) -> float:
    return time // ROUND + time % ROUND / (setup.talon_size + 1)


@kernel
def _wait(state: State, setup: Setup, code: int) -> int:
    """Count the cards that must go home before this one can."""
    least = RANKS
    for target in foundations_of(setup, code):
        wait = wait_for(setup, state.direction, state.heights, target, code)
        if 0 <= wait < least:
            least = wait
    return least


@kernel
def _cell_cost(state: State, setup: Setup) -> float:
    weights, now = setup.weights, _time_in_rounds(setup, state.now)
    cost = weights.time * now
    for code in range(CODES):
        if state.parked[code]:
            wait = _wait(state, setup, code)
            each = (
                weights.parked
                + weights.parked_wait * wait
                + weights.parked_wait_root * math.sqrt(wait)
            )
            cost += state.parked[code] * each
    for cell in range(state.free):
        age = now - _time_in_rounds(setup, state.free_since[cell])
        cost -= age * (weights.cell_age if cell else weights.oldest_cell_age)
    return cost


@kernel
def _reserve_cost(state: State, setup: Setup) -> float:
    weights, left, playable = setup.weights, state.reserve, exposed(state.reserve)
    cost, nearest = 0.0, RANKS if left else 0
    while left:
        place = highest_bit(left)
        left ^= 1 << place
        wait = _wait(state, setup, setup.reserve_cards[place])
        if playable >> place & 1:
            nearest = min(nearest, wait)
            cost += weights.reserve + weights.field_wait * wait
        else:
            cost += weights.reserve + weights.braid_wait * wait
    return cost + weights.nearest_field_wait * nearest


@kernel
def _foundation_cost(state: State, setup: Setup) -> float:
    """Foundations that lag, or whose next card is far off in the talon, will take the longest."""
    cost = 0.0
    for target in range(SUITS * setup.decks):
        height = height_of(state.heights, target)
        if height < RANKS:
            cost += setup.weights.spread * (RANKS - height) ** 2 / RANKS
            code, distance = setup.wanted[state.direction, target, height], ROUND
            for copy in range(MAX_DECKS):
                place = setup.talon_copies[code, copy]
                if in_talon(state, place):
                    distance = min(distance, (place - state.now % ROUND) % setup.talon_size)
            share = min(1.0, distance / (setup.talon_size + 1))
            cost += setup.weights.next_card_distance * share
    return cost
