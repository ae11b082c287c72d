"""Casket with the rows of `rows.relaxation`. A step plays a card, parks one, or commits a suit.

Cards are drawn and safe ones played at once, and the last is never parked, as `steps` proves.
"""

from backbone.kernels.bits import count_bits, lowest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.keys import EMPTY_KEY, Key, extend_key, merge_keys
from backbone.kernels.structs import Array, Struct
from backbone.solver.families.casket.burial import Burial, is_buried
from backbone.solver.families.casket.model import (
    CODES,
    FIRST_LID,
    FOUNDATION,
    RESERVE,
    RESERVES,
    WASTE,
    Context,
    State,
    card_on,
)
from backbone.solver.families.casket.steps import can_draw, draw, move_card, take_card
from backbone.solver.families.rows.card_sets import KING, lower_ranks, number_of, rank_of, suit_of
from backbone.solver.families.rows.packed_suit import lower_height
from backbone.solver.families.rows.refinement import log_card_played
from backbone.solver.families.rows.relaxation import (
    RelaxedRows,
    has_lost_set,
    is_safe,
    key_with_rows,
    replace_set,
    set_with_card,
    take_extra_nodes,
)
from backbone.solver.families.rows.suit_sets import NO_SET, SetStore
from backbone.solver.families.stacks import card_at, key_with_pile, size_of, total_size
from backbone.solver.search.contract import LOST, OPEN, WON, Evaluation, MoveLog

# A step is an action, and the height to which its suit is then committed, or 0. An action is a
# suit, the number of a pile to play from, _PARK plus a reserve, or _DRAW.
_PARK = FOUNDATION
_DRAW = _PARK + RESERVES
_ACTIONS = 32
_FRAMES_PER_NODE = 8


class RelaxedState(Struct):
    base: State  # Its rows and foundations are not kept up.
    rows: RelaxedRows


class RelaxedWeights(Struct):
    """The weights of the terms of a state's cost."""

    lid: float
    row: float
    reserve: float
    buried: float
    over_lower: float


class RelaxedContext(Struct):
    base: Context
    weights: RelaxedWeights
    burial: Burial
    store: SetStore


@kernel
def list_steps(state: RelaxedState, context: RelaxedContext, steps: Array[int]) -> int:
    if can_draw(state.base):
        steps[0] = _DRAW
        return 1
    count = 0
    for action in range(_PARK):
        number = _set_after(state, context, action)
        heights = context.store.sets[number].commit_heights | (
            action >= FIRST_LID and number != NO_SET
        )
        while heights:
            steps[count] = action + lowest_bit(heights) * _ACTIONS
            count += 1
            heights &= heights - 1
    for pile in range(RESERVES if state.base.stock else 0):
        steps[count] = _PARK + pile
        count += 1
    return count


@kernel
def play(state: RelaxedState, context: RelaxedContext, step: int, log: MoveLog) -> None:
    action = step % _ACTIONS
    if action < _PARK:
        _play_or_commit(state, context, action, step // _ACTIONS, log)
    elif action < _DRAW:
        move_card(state.base, context.base, WASTE, RESERVE + action - _PARK, log)
    pile = FIRST_LID
    while pile < FOUNDATION and not has_lost_set(state.rows):
        if can_draw(state.base):
            draw(state.base, context.base, log)
        code = card_on(state.base, pile)
        if code < CODES and is_safe(state.rows, context.store, number_of(code)):
            _play_or_commit(state, context, pile, 0, log)
            pile = FIRST_LID
        else:
            pile += 1


@kernel
def transposition_key(state: RelaxedState, context: RelaxedContext) -> Key:
    """The cards in no other place are the lid's, so it needs no part in the key."""
    base = state.base
    word = (base.stock << 8 | base.jewels) << 8 | base.top[WASTE]
    key = key_with_rows(extend_key(EMPTY_KEY, ~word), state.rows)
    for pile in range(RESERVES):
        key = merge_keys(key, key_with_pile(EMPTY_KEY, base.reserves, pile))
    return key


@kernel
def evaluate(state: RelaxedState, context: RelaxedContext, evaluation: Evaluation) -> int:
    base, weights, burial = state.base, context.weights, context.burial
    is_lost = has_lost_set(state.rows) or is_buried(base, context.base, burial)
    evaluation.extra_nodes = take_extra_nodes(context.store) + burial.work // _FRAMES_PER_NODE
    burial.work %= _FRAMES_PER_NODE
    if is_lost:
        return LOST
    lid = int(base.jewels)
    for pile in range(FIRST_LID, WASTE):
        lid += base.top[pile] < CODES
    unplaced = base.stock + (base.top[WASTE] < CODES)
    waiting = lid + unplaced + total_size(base.reserves)
    evaluation.stage, evaluation.bucket = CODES * 2 - unplaced, waiting << 8 | unplaced
    evaluation.cost = weights.lid * lid - weights.row * state.rows.free
    for pile in range(RESERVES):
        evaluation.cost += _reserve_cost(state, context, pile)
    return OPEN if waiting else WON


@kernel
def _reserve_cost(state: RelaxedState, context: RelaxedContext, pile: int) -> float:
    """Charge for each card, and more where it lies over those that are wanted sooner."""
    cost, soonest, under, weights = 0.0, KING, 0, context.weights
    for height in range(size_of(state.base.reserves, pile)):
        card = number_of(card_at(state.base.reserves, pile, height))
        wait = rank_of(card) - lower_height(
            context.store.sets[state.rows.sets[suit_of(card)]].representative
        )
        soonest = min(soonest, wait)
        cost += weights.reserve + weights.buried * (wait - soonest)
        cost += weights.over_lower * count_bits(under & lower_ranks(card))
        under |= 1 << card
    return cost


@kernel
def _set_after(state: RelaxedState, context: RelaxedContext, action: int) -> int:
    """Return the set that an action gives its suit, before any commitment."""
    if action < FIRST_LID:
        return state.rows.sets[action] if action < len(state.rows.sets) else NO_SET
    code = card_on(state.base, action)
    if code >= CODES:
        return NO_SET
    return set_with_card(state.rows, context.store, number_of(code), action >= WASTE)


@kernel
def _play_or_commit(
    state: RelaxedState, context: RelaxedContext, action: int, height: int, log: MoveLog
) -> None:
    suit, number = action, _set_after(state, context, action)
    if action >= FIRST_LID:
        card = number_of(card_on(state.base, action))
        log_card_played(log, action, card, action >= WASTE)
        take_card(state.base, context.base, action)
        suit = suit_of(card)
    replace_set(state.rows, context.store, suit, number, height)
