"""Casket with loose rows (see `rows.loose`). A step plays a card, parks one, or commits a suit.

Cards are drawn and safe ones played at once, and the last is never parked, as `steps` proves.
"""

from backbone.kernels.bits import count_bits, lowest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.keys import NO_KEY, Key, absorb, merge
from backbone.kernels.structs import Array, Struct
from backbone.solver.families.casket.burial import Burial, is_buried
from backbone.solver.families.casket.model import (
    CODES,
    FOUNDATION,
    LID,
    RESERVE,
    RESERVES,
    WASTE,
    Context,
    State,
    card_on,
)
from backbone.solver.families.casket.steps import can_draw, draw, move_card, take_card
from backbone.solver.families.rows.cardsets import KING, lower_ranks, number_of, rank_of, suit_of
from backbone.solver.families.rows.loose import (
    LooseRows,
    absorb_rows,
    is_dropped,
    is_safe,
    replace_set,
    take_effort,
    with_card,
)
from backbone.solver.families.rows.script import note_card
from backbone.solver.families.rows.suit import low_of
from backbone.solver.families.rows.suitsets import NO_SET, SetStore
from backbone.solver.families.stacks import absorb_pile, card_at, size_of, total_size
from backbone.solver.search.contract import LOST, OPEN, WON, Evaluation, MoveLog

# A step is an action, and the height to which its suit is then committed, or 0. An action is a
# suit, the number of a pile to play from, _PARK plus a reserve, or _DRAW.
_PARK = FOUNDATION
_DRAW = _PARK + RESERVES
_ACTIONS = 32
_DIGS_PER_NODE = 8


class LooseState(Struct):
    table: State  # Its rows and foundations are not kept up.
    rows: LooseRows


class LooseCosts(Struct):
    """The weights of the terms of a state's cost."""

    lid: float
    row: float
    reserve: float
    buried: float
    over_lower: float


class LooseContext(Struct):
    table: Context
    costs: LooseCosts
    burial: Burial
    store: SetStore


@kernel
def list_steps(state: LooseState, context: LooseContext, steps: Array[int]) -> int:
    if can_draw(state.table):
        steps[0] = _DRAW
        return 1
    count = 0
    for action in range(_PARK):
        number = _set_after(state, context, action)
        heights = context.store.sets[number].savings | (action >= LID and number != NO_SET)
        while heights:
            steps[count] = action + lowest_bit(heights) * _ACTIONS
            count += 1
            heights &= heights - 1
    for pile in range(RESERVES if state.table.stock else 0):
        steps[count] = _PARK + pile
        count += 1
    return count


@kernel
def play(state: LooseState, context: LooseContext, step: int, log: MoveLog) -> None:
    action = step % _ACTIONS
    if action < _PARK:
        _act(state, context, action, step // _ACTIONS, log)
    elif action < _DRAW:
        move_card(state.table, context.table, WASTE, RESERVE + action - _PARK, log)
    pile = LID
    while pile < FOUNDATION and not is_dropped(state.rows):
        if can_draw(state.table):
            draw(state.table, context.table, log)
        code = card_on(state.table, pile)
        if code < CODES and is_safe(state.rows, context.store, number_of(code)):
            _act(state, context, pile, 0, log)
            pile = LID
        else:
            pile += 1


@kernel
def transposition_key(state: LooseState, context: LooseContext) -> Key:
    """The cards in no other place are the lid's, so it needs no part in the key."""
    table = state.table
    word = (table.stock << 8 | table.jewels) << 8 | table.top[WASTE]
    key = absorb_rows(absorb(NO_KEY, ~word), state.rows)
    for pile in range(RESERVES):
        key = merge(key, absorb_pile(NO_KEY, table.reserves, pile))
    return key


@kernel
def evaluate(state: LooseState, context: LooseContext, rating: Evaluation) -> int:
    table, costs, burial = state.table, context.costs, context.burial
    is_lost = is_dropped(state.rows) or is_buried(table, context.table, burial)
    rating.effort = take_effort(context.store) + burial.work // _DIGS_PER_NODE
    burial.work %= _DIGS_PER_NODE
    if is_lost:
        return LOST
    lid = int(table.jewels)
    for pile in range(LID, WASTE):
        lid += table.top[pile] < CODES
    unplaced = table.stock + (table.top[WASTE] < CODES)
    waiting = lid + unplaced + total_size(table.reserves)
    rating.stage, rating.crowd = CODES * 2 - unplaced, waiting << 8 | unplaced
    rating.cost = costs.lid * lid - costs.row * state.rows.free
    for pile in range(RESERVES):
        rating.cost += _reserve_cost(state, context, pile)
    return OPEN if waiting else WON


@kernel
def _reserve_cost(state: LooseState, context: LooseContext, pile: int) -> float:
    """Charge for each card, and more where it lies over those that are wanted sooner."""
    cost, soonest, under, costs = 0.0, KING, 0, context.costs
    for height in range(size_of(state.table.reserves, pile)):
        card = number_of(card_at(state.table.reserves, pile, height))
        wait = rank_of(card) - low_of(context.store.sets[state.rows.sets[suit_of(card)]].leader)
        soonest = min(soonest, wait)
        cost += costs.reserve + costs.buried * (wait - soonest)
        cost += costs.over_lower * count_bits(under & lower_ranks(card))
        under |= 1 << card
    return cost


@kernel
def _set_after(state: LooseState, context: LooseContext, action: int) -> int:
    """Return the set that an action gives its suit, before any commitment."""
    if action < LID:
        return state.rows.sets[action] if action < len(state.rows.sets) else NO_SET
    code = card_on(state.table, action)
    if code >= CODES:
        return NO_SET
    return with_card(state.rows, context.store, number_of(code), action >= WASTE)


@kernel
def _act(state: LooseState, context: LooseContext, action: int, height: int, log: MoveLog) -> None:
    suit, number = action, _set_after(state, context, action)
    if action >= LID:
        card = number_of(card_on(state.table, action))
        note_card(log, action, card, action >= WASTE)
        take_card(state.table, context.table, action)
        suit = suit_of(card)
    replace_set(state.rows, context.store, suit, number, height)
