"""The steps of a Backbone search, and the single moves that each stands for."""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import EMPTY_KEY, Key, extend_key
from backbone.kernels.structs import Array
from backbone.solver.families.backbone.components import best_member
from backbone.solver.families.backbone.heuristics import rows_to_normalise
from backbone.solver.families.backbone.macro_moves import (
    REARRANGE,
    Task,
    compute_outcomes,
    outcomes_of,
)
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.sources import (
    COLUMN,
    TURN,
    can_turn,
    card_of,
    key_with_sources,
    may_use_space,
    source_of,
    take_card,
    turn,
)
from backbone.solver.families.backbone.workspace import Component
from backbone.solver.families.rows.card_sets import rank_of, suit_of
from backbone.solver.families.rows.codes import log_and_apply
from backbone.solver.families.rows.packed_suit import (
    LOW,
    NO_MOVE,
    OUTSIDE,
    lower_height,
    pack_move,
    rows_used,
    safe_move,
)
from backbone.solver.search.contract import MoveLog

# A step is an action, and which of its outcomes to take.
_SAFE_MOVES = TURN + 1
_ACTIONS = 16


@kernel
def list_steps(state: State, context: Context, steps: Array[int]) -> int:
    if context.workspace.pruned:
        # Only the root can have a safe move left.
        for action in range(TURN):
            if _safe_move(state, context, action):
                steps[0] = _SAFE_MOVES
                return 1
    count = 0
    if can_turn(state, context):
        steps[0] = TURN
        count = 1
    for action in range(TURN):
        suit, task = _task(state, context, action)
        if suit >= 0:
            rows = _rows_for(state, context, suit)
            for outcome in range(
                outcomes_of(context.workspace, state.suits[suit], rows, task).size
            ):
                steps[count] = action + outcome * _ACTIONS
                count += 1
    return count


@kernel
def play(state: State, context: Context, step: int, log: MoveLog) -> None:
    action, outcome = step % _ACTIONS, step // _ACTIONS
    if action == TURN:
        turn(state, context, log)
    elif action < TURN:
        suit, task = _task(state, context, action)
        packed, rows = state.suits[suit], _rows_for(state, context, suit)
        result = context.workspace.pool[
            outcomes_of(context.workspace, packed, rows, task).start + outcome
        ]
        if log.is_recording:
            _log_step(state, context, step, result, log)
        _apply_outcome(state, context, action, suit, result)
    play_safe_moves(state, context, log)


@kernel
def play_safe_moves(state: State, context: Context, log: MoveLog) -> None:
    action = 0
    while context.workspace.pruned and action < TURN:
        move = _safe_move(state, context, action)
        if move:
            suit, _ = _task(state, context, action)
            source = source_of(state, context, action)
            packed = log_and_apply(log, suit, state.suits[suit], move, source)
            _apply_outcome(state, context, action, suit, packed)
            action = 0
        else:
            action += 1


@kernel
def transposition_key(state: State, context: Context) -> Key:
    key = EMPTY_KEY
    for suit in range(4):
        key = extend_key(key, state.suits[suit])
    return key_with_sources(key, state)


@kernel
def _task(state: State, context: Context, action: int) -> tuple[int, Task]:
    """Return an action's suit, negative if it has no card, and its task."""
    if action < COLUMN:
        return action, REARRANGE
    card = card_of(state, context, action)
    return suit_of(card), Task(rank_of(card), may_use_space(context, action))


@kernel
def _rows_for(state: State, context: Context, suit: int) -> int:
    return context.rows - state.rows + rows_used(state.suits[suit])


@kernel
def _safe_move(state: State, context: Context, action: int) -> int:
    if action < COLUMN:
        return safe_move(state.suits[action])
    card = card_of(state, context, action)
    if card >= 0 and rank_of(card) == lower_height(state.suits[suit_of(card)]) + 1:
        return pack_move(rank_of(card), OUTSIDE, LOW)
    return NO_MOVE


@kernel
def _apply_outcome(state: State, context: Context, action: int, suit: int, packed: int) -> None:
    """Give a suit its new arrangement, and take away the card that the action played."""
    state.rows += rows_used(packed) - rows_used(state.suits[suit])
    state.suits[suit] = packed
    take_card(state, action)


@kernel
def _log_path(context: Context, component: Component, member: int, suit: int, log: MoveLog) -> None:
    """Log the moves from a component's first member to another."""
    length = 0
    while member:
        context.path[length] = member
        member = component.parents[member]
        length += 1
    for index in range(length - 1, -1, -1):
        member = context.path[index]
        log_and_apply(
            log, suit, component.members[component.parents[member]], component.moves[member], 0
        )


@kernel
def _log_step(state: State, context: Context, step: int, result: int, log: MoveLog) -> None:
    """Work a step out again, this time keeping the way to its outcome."""
    action, outcome = step % _ACTIONS, step // _ACTIONS
    workspace = context.workspace
    suit, task = _task(state, context, action)
    rows = _rows_for(state, context, suit)
    compute_outcomes(workspace, state.suits[suit], rows, task)
    route = workspace.paths[outcome]
    _log_path(context, workspace.starts, route.member, suit, log)
    packed, move = workspace.starts.members[route.member], route.move
    if move:
        packed = log_and_apply(log, suit, packed, move, source_of(state, context, action))
    while workspace.pruned and safe_move(packed):
        packed = log_and_apply(log, suit, packed, safe_move(packed), 0)
    while packed != result:
        member = best_member(workspace, packed, rows_to_normalise(workspace, packed, rows))
        _log_path(context, workspace.equivalents, member, suit, log)
        packed = workspace.equivalents.members[member]
