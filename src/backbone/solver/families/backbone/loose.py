"""Backbone with loose rows (see `rows.loose`). A step draws, plays a card, or commits a suit.

Pruning: after a draw, the only steps are to play the waste's card and to draw again. So a card
that has no place is drawn past at once.

Proof: any other step could have been taken before the draw, with the same result. Of the winnable
states that are reached, take one with the fewest cards waiting, then the most commitments. If its
win began with a step left out, taking that step before the draws would reach a better one.
"""

from backbone.kernels.bits import lowest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.keys import NO_KEY, Key
from backbone.kernels.structs import Array, Struct
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.rating import decide
from backbone.solver.families.backbone.supplies import (
    COLUMN,
    TURN,
    WASTE,
    absorb_supplies,
    can_turn,
    card_of,
    may_use_space,
    source_of,
    take_card,
    turn,
)
from backbone.solver.families.rows.cardsets import suit_of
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
from backbone.solver.families.rows.suitsets import NO_SET, SetStore
from backbone.solver.search.contract import LOST, Evaluation, MoveLog

_ACTIONS = 8
"""A step is an action, and the height to which its suit is then committed, or 0."""


class LooseState(Struct):
    table: State  # Its suits are not kept up.
    rows: LooseRows
    has_drawn: bool
    has_committed: bool


class LooseContext(Struct):
    table: Context
    store: SetStore
    expanded: int


@kernel
def list_steps(state: LooseState, context: LooseContext, steps: Array[int]) -> int:
    context.expanded += 1
    steps[0], count = TURN, int(can_turn(state.table, context.table))
    for action in range(WASTE if state.has_drawn else 0, TURN):
        number = _set_after(state, context, action)
        if number != NO_SET:
            heights = context.store.sets[number].savings | (action >= COLUMN)
            while heights:
                steps[count] = action + lowest_bit(heights) * _ACTIONS
                count += 1
                heights &= heights - 1
    return count


@kernel
def play(state: LooseState, context: LooseContext, step: int, log: MoveLog) -> None:
    action = step % _ACTIONS
    state.has_drawn = action == TURN
    state.has_committed = step >= _ACTIONS
    if action == TURN:
        turn(state.table, context.table, log)
        while _set_after(state, context, WASTE) == NO_SET and can_turn(state.table, context.table):
            turn(state.table, context.table, log)
    else:
        _act(state, context, action, step // _ACTIONS, log)
    action = COLUMN
    while action < TURN and not is_dropped(state.rows):
        card = card_of(state.table, context.table, action)
        if card >= 0 and is_safe(state.rows, context.store, card):
            _act(state, context, action, 0, log)
            state.has_drawn, action = False, COLUMN
        else:
            action += 1


@kernel
def transposition_key(state: LooseState, context: LooseContext) -> Key:
    return absorb_supplies(absorb_rows(NO_KEY, state.rows), state.table)


@kernel
def evaluate(state: LooseState, context: LooseContext, rating: Evaluation) -> int:
    """The search goes depth first: the tidiest play first, a commitment later, and a draw last.

    That keeps the tables of its wastes at hand, and finds wins that the network dislikes.
    """
    if is_dropped(state.rows):
        return LOST
    table = state.table
    table.rows = context.table.rows - state.rows.free
    status = decide(table, context.table, rating)
    rating.effort += take_effort(context.store)
    reluctance = 15 if state.has_drawn else table.rows + 3 * state.has_committed
    rating.cost = reluctance - 16 * context.expanded
    return status


@kernel
def _set_after(state: LooseState, context: LooseContext, action: int) -> int:
    """Return the set that an action gives its suit, before any commitment."""
    if action < COLUMN:
        return state.rows.sets[action]
    card = card_of(state.table, context.table, action)
    if card < 0:
        return NO_SET
    return with_card(state.rows, context.store, card, may_use_space(context.table, action))


@kernel
def _act(state: LooseState, context: LooseContext, action: int, height: int, log: MoveLog) -> None:
    suit, number = action, _set_after(state, context, action)
    if action >= COLUMN:
        card = card_of(state.table, context.table, action)
        source = source_of(state.table, context.table, action)
        note_card(log, source, card, may_use_space(context.table, action))
        take_card(state.table, action)
        suit = suit_of(card)
    replace_set(state.rows, context.store, suit, number, height)
