"""Tells states apart, drops the hopeless and the outdone, and rates the rest."""

import math

import numpy as np

from backbone.kernels.bits import highest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.keys import NO_KEY, Key, absorb, hash_int
from backbone.kernels.structs import Array
from backbone.solver.directions import UNDECIDED
from backbone.solver.families.braid.burial import is_buried
from backbone.solver.families.braid.model import (
    CODES,
    MAX_DECKS,
    PASS,
    RANKS,
    SUITS,
    TALON_WORDS,
    Context,
    Rival,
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
_TIME_BITS, _TIMES_A_WORD = 12, 5


@kernel
def key_of_cards(state: State) -> Key:
    """The parked cards are those that are nowhere else, so they need no part in the key."""
    key = absorb(absorb(NO_KEY, state.heights), state.plait * (UNDECIDED + 1) + state.direction)
    for word in range(TALON_WORDS):
        key = absorb(key, state.talon[word])
    return key


@kernel
def transposition_key(state: State, context: Context) -> Key:
    key, times = key_of_cards(state), int(state.now)
    for cell in range(state.free):
        if (cell + 1) % _TIMES_A_WORD == 0:
            key, times = absorb(key, times), 0
        times = times << _TIME_BITS | state.free_since[cell]
    return absorb(key, times)


@kernel
def evaluate(state: State, context: Context, rating: Evaluation) -> int:
    setup = context.setup
    home = cards_home(state, setup)
    if home == CODES * setup.decks:
        return WON
    rating.stage, rating.cost = home, 0.0
    rating.crowd = state.heights << _TIME_BITS | state.now
    if state.direction == UNDECIDED or not setup.pruned:
        return OPEN
    if is_blocked(state, context, rating):
        if not setup.take_back:
            return LOST
        rating.cost += setup.weights.blocked
    if _is_outdone(state, context.rivals):
        return LOST
    is_last_round = state.now >= setup.redeals * PASS
    if setup.checks_burial and is_last_round and is_buried(state, setup, rating):
        if not could_have_lifted(state):
            return LOST
        rating.cost += setup.weights.buried
    rating.cost += _cell_cost(state, setup) + _plait_cost(state, setup)
    rating.cost += _foundation_cost(state, setup)
    return OPEN


@kernel
def _is_outdone(state: State, rivals: Array[Rival]) -> bool:
    """Say whether a queued state has the same cards, no later a clock and no younger cells.

    Pruning: that one can draw on to this one's time with its cells left empty, and is then at least
    as well off. It is searched or proved lost. If there is none, this one is filed.
    """
    first, second = key_of_cards(state)
    start = hash_int(first) % (len(rivals) // _WAYS) * _WAYS
    chosen = start + hash_int(state.now + int(np.int64(second))) % _WAYS
    for way in range(start, start + _WAYS):
        rival = rivals[way]
        if rival.key[0] == first and rival.key[1] == second:
            if _is_no_later(rival, state, state.free):
                return True
            if _is_no_later(state, rival, state.free):
                chosen = way
                break
        elif not rival.key[0]:
            chosen = way
            break
    rival = rivals[chosen]
    rival.key[0], rival.key[1], rival.now = first, second, state.now
    for cell in range(state.free):
        rival.free_since[cell] = state.free_since[cell]
    return False


@kernel
def _is_no_later(one: Rival | State, other: Rival | State, cells: int) -> bool:
    later = one.now > other.now
    for cell in range(cells):
        later |= one.free_since[cell] > other.free_since[cell]
    return not later


@kernel
def _rounds(setup: Setup, time: int) -> float:
    return time // PASS + time % PASS / (setup.talon_size + 1)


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
    weights, now = setup.weights, _rounds(setup, state.now)
    cost = weights.time * now
    for code in range(CODES):
        if state.held[code]:
            wait = _wait(state, setup, code)
            each = (
                weights.held + weights.held_wait * wait + weights.held_wait_root * math.sqrt(wait)
            )
            cost += state.held[code] * each
    for cell in range(state.free):
        age = now - _rounds(setup, state.free_since[cell])
        cost -= age * (weights.cell_age if cell else weights.oldest_cell_age)
    return cost


@kernel
def _plait_cost(state: State, setup: Setup) -> float:
    weights, left, playable = setup.weights, state.plait, exposed(state.plait)
    cost, nearest = 0.0, RANKS if left else 0
    while left:
        place = highest_bit(left)
        left ^= 1 << place
        wait = _wait(state, setup, setup.plait_cards[place])
        if playable >> place & 1:
            nearest = min(nearest, wait)
            cost += weights.plait + weights.field_wait * wait
        else:
            cost += weights.plait + weights.braid_wait * wait
    return cost + weights.nearest_field_wait * nearest


@kernel
def _foundation_cost(state: State, setup: Setup) -> float:
    """Foundations that lag, or whose next card is far off in the talon, will take the longest."""
    cost = 0.0
    for target in range(SUITS * setup.decks):
        height = height_of(state.heights, target)
        if height < RANKS:
            cost += setup.weights.spread * (RANKS - height) ** 2 / RANKS
            code, distance = setup.wanted[state.direction, target, height], PASS
            for copy in range(MAX_DECKS):
                place = setup.talon_copies[code, copy]
                if in_talon(state, place):
                    distance = min(distance, (place - state.now % PASS) % setup.talon_size)
            share = min(1.0, distance / (setup.talon_size + 1))
            cost += setup.weights.next_card_distance * share
    return cost
