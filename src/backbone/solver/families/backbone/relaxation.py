"""Backbone with the rows of `rows.relaxation`. A step draws, plays a card, or commits a suit.

Pruning: after a draw, the only steps are to play the waste's card and to draw again. So a card
that has no place is drawn past at once.

Proof: any other step could have been taken before the draw, with the same result. Of the winnable
states that are reached, take one with the fewest cards waiting, then the most commitments. If its
win began with a step left out, taking that step before the draws would reach a better one.
"""

from backbone.kernels.bits import lowest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.keys import EMPTY_KEY, Key
from backbone.kernels.structs import Array, Struct
from backbone.solver.families.backbone.evaluation import status_of
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.sources import (
    COLUMN,
    TURN,
    WASTE,
    can_turn,
    card_of,
    key_with_sources,
    may_use_space,
    source_of,
    take_card,
    turn,
)
from backbone.solver.families.rows.card_sets import suit_of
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
from backbone.solver.search.contract import LOST, Evaluation, MoveLog

_ACTIONS = 8
"""A step is an action, and the height to which its suit is then committed, or 0."""


class RelaxedState(Struct):
    base: State  # Its suits are not kept up.
    rows: RelaxedRows
    has_drawn: bool
    has_committed: bool


class RelaxedContext(Struct):
    base: Context
    store: SetStore
    expanded: int


@kernel
def list_steps(state: RelaxedState, context: RelaxedContext, steps: Array[int]) -> int:
    context.expanded += 1
    steps[0], count = TURN, int(can_turn(state.base, context.base))
    for action in range(WASTE if state.has_drawn else 0, TURN):
        number = _set_after(state, context, action)
        if number != NO_SET:
            heights = context.store.sets[number].commit_heights | (action >= COLUMN)
            while heights:
                steps[count] = action + lowest_bit(heights) * _ACTIONS
                count += 1
                heights &= heights - 1
    return count


@kernel
def play(state: RelaxedState, context: RelaxedContext, step: int, log: MoveLog) -> None:
    action = step % _ACTIONS
    state.has_drawn = action == TURN
    state.has_committed = step >= _ACTIONS
    if action == TURN:
        turn(state.base, context.base, log)
        while _set_after(state, context, WASTE) == NO_SET and can_turn(state.base, context.base):
            turn(state.base, context.base, log)
    else:
        _play_or_commit(state, context, action, step // _ACTIONS, log)
    action = COLUMN
    while action < TURN and not has_lost_set(state.rows):
        card = card_of(state.base, context.base, action)
        if card >= 0 and is_safe(state.rows, context.store, card):
            _play_or_commit(state, context, action, 0, log)
            state.has_drawn, action = False, COLUMN
        else:
            action += 1


@kernel
def transposition_key(state: RelaxedState, context: RelaxedContext) -> Key:
    return key_with_sources(key_with_rows(EMPTY_KEY, state.rows), state.base)


@kernel
def evaluate(state: RelaxedState, context: RelaxedContext, evaluation: Evaluation) -> int:
    """The search goes depth first: plays that use fewest rows, then commitments, then a draw.

    That keeps its deadline tables in the cache, and finds wins that the network dislikes.
    """
    if has_lost_set(state.rows):
        return LOST
    base = state.base
    base.rows = context.base.rows - state.rows.free
    status = status_of(base, context.base, evaluation)
    evaluation.extra_nodes += take_extra_nodes(context.store)
    rank_among_siblings = 15 if state.has_drawn else base.rows + 3 * state.has_committed
    evaluation.cost = rank_among_siblings - 16 * context.expanded
    return status


@kernel
def _set_after(state: RelaxedState, context: RelaxedContext, action: int) -> int:
    """Return the set that an action gives its suit, before any commitment."""
    if action < COLUMN:
        return state.rows.sets[action]
    card = card_of(state.base, context.base, action)
    if card < 0:
        return NO_SET
    return set_with_card(state.rows, context.store, card, may_use_space(context.base, action))


@kernel
def _play_or_commit(
    state: RelaxedState, context: RelaxedContext, action: int, height: int, log: MoveLog
) -> None:
    suit, number = action, _set_after(state, context, action)
    if action >= COLUMN:
        card = card_of(state.base, context.base, action)
        source = source_of(state.base, context.base, action)
        log_card_played(log, source, card, may_use_space(context.base, action))
        take_card(state.base, action)
        suit = suit_of(card)
    replace_set(state.rows, context.store, suit, number, height)
