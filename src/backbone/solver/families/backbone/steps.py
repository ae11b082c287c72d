"""The steps of a Backbone search, and the single moves that each stands for."""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import NO_KEY, Key, absorb
from backbone.kernels.structs import Array
from backbone.solver.families.backbone.circles import best_member
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.shifts import REARRANGE, Task, look_up, work_out
from backbone.solver.families.backbone.shortcuts import room_to_tidy
from backbone.solver.families.backbone.supplies import (
    COLUMN,
    TURN,
    absorb_supplies,
    can_turn,
    card_of,
    may_use_space,
    source_of,
    take_card,
    turn,
)
from backbone.solver.families.backbone.workshop import Circle
from backbone.solver.families.rows.cardsets import rank_of, suit_of
from backbone.solver.families.rows.codes import note_move
from backbone.solver.families.rows.suit import (
    LOW,
    NO_MOVE,
    OUTSIDE,
    low_of,
    pack_move,
    rows_of,
    safe_move,
)
from backbone.solver.search.contract import MoveLog

# A step is an action, and which of its outcomes to take.
_SAFE_MOVES = TURN + 1
_ACTIONS = 16


@kernel
def list_steps(state: State, context: Context, steps: Array[int]) -> int:
    if context.shop.pruned:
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
            for outcome in range(look_up(context.shop, state.suits[suit], rows, task).size):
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
        result = context.shop.pool[look_up(context.shop, packed, rows, task).start + outcome]
        if log.is_recording:
            _note_step(state, context, step, result, log)
        _change(state, context, action, suit, result)
    play_safe_moves(state, context, log)


@kernel
def play_safe_moves(state: State, context: Context, log: MoveLog) -> None:
    action = 0
    while context.shop.pruned and action < TURN:
        move = _safe_move(state, context, action)
        if move:
            suit, _ = _task(state, context, action)
            source = source_of(state, context, action)
            packed = note_move(log, suit, state.suits[suit], move, source)
            _change(state, context, action, suit, packed)
            action = 0
        else:
            action += 1


@kernel
def transposition_key(state: State, context: Context) -> Key:
    key = NO_KEY
    for suit in range(4):
        key = absorb(key, state.suits[suit])
    return absorb_supplies(key, state)


@kernel
def _task(state: State, context: Context, action: int) -> tuple[int, Task]:
    """Return an action's suit, negative if it has no card, and its task."""
    if action < COLUMN:
        return action, REARRANGE
    card = card_of(state, context, action)
    return suit_of(card), Task(rank_of(card), may_use_space(context, action))


@kernel
def _rows_for(state: State, context: Context, suit: int) -> int:
    return context.rows - state.rows + rows_of(state.suits[suit])


@kernel
def _safe_move(state: State, context: Context, action: int) -> int:
    if action < COLUMN:
        return safe_move(state.suits[action])
    card = card_of(state, context, action)
    if card >= 0 and rank_of(card) == low_of(state.suits[suit_of(card)]) + 1:
        return pack_move(rank_of(card), OUTSIDE, LOW)
    return NO_MOVE


@kernel
def _change(state: State, context: Context, action: int, suit: int, packed: int) -> None:
    """Give a suit its new arrangement, and take away the card that the action played."""
    state.rows += rows_of(packed) - rows_of(state.suits[suit])
    state.suits[suit] = packed
    take_card(state, action)


@kernel
def _note_way(context: Context, circle: Circle, member: int, suit: int, log: MoveLog) -> None:
    """Note the moves from a circle's first member to another."""
    length = 0
    while member:
        context.way[length] = member
        member = circle.parents[member]
        length += 1
    for index in range(length - 1, -1, -1):
        member = context.way[index]
        note_move(log, suit, circle.members[circle.parents[member]], circle.moves[member], 0)


@kernel
def _note_step(state: State, context: Context, step: int, result: int, log: MoveLog) -> None:
    """Work a step out again, this time keeping the way to its outcome."""
    action, outcome = step % _ACTIONS, step // _ACTIONS
    shop = context.shop
    suit, task = _task(state, context, action)
    rows = _rows_for(state, context, suit)
    work_out(shop, state.suits[suit], rows, task)
    route = shop.routes[outcome]
    _note_way(context, shop.outer, route.member, suit, log)
    packed, move = shop.outer.members[route.member], route.move
    if move:
        packed = note_move(log, suit, packed, move, source_of(state, context, action))
    while shop.pruned and safe_move(packed):
        packed = note_move(log, suit, packed, safe_move(packed), 0)
    while packed != result:
        member = best_member(shop, packed, room_to_tidy(shop, packed, rows))
        _note_way(context, shop.inner, member, suit, log)
        packed = shop.inner.members[member]
