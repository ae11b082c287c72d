"""The steps of a Backbone search, and the single moves that each stands for."""

from backbone.solver.backbone.cardsets import rank_of, suit_of
from backbone.solver.backbone.circles import best_member
from backbone.solver.backbone.codes import (
    COCCYX,
    FIRST_COLUMN,
    WASTE_PILE,
    foundation_code,
    run_code,
)
from backbone.solver.backbone.model import Context, State
from backbone.solver.backbone.places import (
    holds,
    is_empty,
    last_of,
    load_places,
    store_places,
    toggled,
)
from backbone.solver.backbone.shifts import REARRANGE, Task, look_up, work_out
from backbone.solver.backbone.shortcuts import room_to_tidy
from backbone.solver.backbone.suit import (
    LOW,
    NO_MOVE,
    OUTSIDE,
    SPACE,
    apply_move,
    base_of,
    low_of,
    pack_move,
    rows_of,
    safe_move,
    unpack_move,
)
from backbone.solver.backbone.talon import column_top, waste_of
from backbone.solver.backbone.workshop import Circle
from backbone.solver.family import DRAWN, REDEALT, Trail, note
from backbone.solver.jit import kernel
from backbone.solver.keys import NO_KEY, Key, absorb
from backbone.solver.records import Array

# A step is an action, and which of its outcomes to take. Actions 0 to 3 rearrange a suit.
_COLUMN, _WASTE, TURN, _SAFE_MOVES = 4, 6, 7, 8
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
def play(state: State, context: Context, step: int, trail: Trail) -> None:
    action, outcome = step % _ACTIONS, step // _ACTIONS
    if action == TURN:
        _turn(state, context, trail)
    elif action < TURN:
        suit, task = _task(state, context, action)
        packed, rows = state.suits[suit], _rows_for(state, context, suit)
        result = context.shop.pool[look_up(context.shop, packed, rows, task).start + outcome]
        if trail.is_kept:
            _note_step(state, context, step, result, trail)
        _change(state, context, action, suit, result)
    action = 0
    while context.shop.pruned and action < TURN:
        move = _safe_move(state, context, action)
        if move:
            suit, _ = _task(state, context, action)
            source = _source(state, context, action)
            packed = _note_move(trail, suit, state.suits[suit], move, source)
            _change(state, context, action, suit, packed)
            action = 0
        else:
            action += 1


@kernel
def identify(state: State, context: Context) -> Key:
    key = NO_KEY
    for suit in range(4):
        key = absorb(key, state.suits[suit])
    key = absorb(key, state.left.early << 12 | state.heights[0] << 6 | state.heights[1])
    return absorb(key, state.left.late << 12 | state.redeals << 8 | state.cursor)


@kernel
def can_turn(state: State, context: Context) -> bool:
    """Say whether a draw or a redeal is legal."""
    has_cards = not is_empty(load_places(state.left))
    return state.cursor < context.talon_size or (state.redeals > 0 and has_cards)


@kernel
def _card(state: State, context: Context, action: int) -> int:
    """Return the card that a column or the waste offers, or -1."""
    if action == _WASTE:
        top = last_of(waste_of(state))
        return context.talon[top] if top >= 0 else -1
    return column_top(context, action - _COLUMN, state.heights[0], state.heights[1])


@kernel
def _task(state: State, context: Context, action: int) -> tuple[int, Task]:
    """Return an action's suit, negative if it has no card, and its task."""
    if action < _COLUMN:
        return action, REARRANGE
    card = _card(state, context, action)
    may_use_space = action == _WASTE or context.reserve_to_space
    return suit_of(card), Task(rank_of(card), may_use_space)


@kernel
def _source(state: State, context: Context, action: int) -> int:
    if action == _COLUMN and state.heights[0] > context.open_height:
        return COCCYX
    return WASTE_PILE if action == _WASTE else FIRST_COLUMN + action - _COLUMN


@kernel
def _rows_for(state: State, context: Context, suit: int) -> int:
    return context.rows - state.rows + rows_of(state.suits[suit])


@kernel
def _safe_move(state: State, context: Context, action: int) -> int:
    if action < _COLUMN:
        return safe_move(state.suits[action])
    card = _card(state, context, action)
    if card >= 0 and rank_of(card) == low_of(state.suits[suit_of(card)]) + 1:
        return pack_move(rank_of(card), OUTSIDE, LOW)
    return NO_MOVE


@kernel
def _change(state: State, context: Context, action: int, suit: int, packed: int) -> None:
    """Give a suit its new arrangement, and take away the card that the action played."""
    state.rows += rows_of(packed) - rows_of(state.suits[suit])
    state.suits[suit] = packed
    if action == _WASTE:
        store_places(state.left, toggled(load_places(state.left), last_of(waste_of(state))))
    elif action >= _COLUMN:
        state.heights[action - _COLUMN] -= 1


@kernel
def _turn(state: State, context: Context, trail: Trail) -> None:
    if state.cursor < context.talon_size:
        note(trail, DRAWN, 0)
        state.cursor += 1
    else:
        note(trail, REDEALT, 0)
        state.redeals -= 1
        state.cursor = 0
        store_places(state.this_pass, load_places(state.left))
    while state.cursor < context.talon_size and not holds(state.left, state.cursor):
        state.cursor += 1


@kernel
def _note_move(trail: Trail, suit: int, packed: int, move: int, outside: int) -> int:
    """Note a move, whose card may come from the pile `outside`, and return the suit after it."""
    rank, source, target = unpack_move(move)
    before = after = foundation_code(suit, rank)
    if source < SPACE:
        before = run_code(suit, base_of(packed, rank, source), rank)
    if target <= SPACE:
        after = run_code(suit, base_of(packed, rank + 1, target) if target < SPACE else rank, rank)
    note(trail, outside if source == OUTSIDE else before, after)
    return apply_move(packed, move)


@kernel
def _note_way(context: Context, circle: Circle, member: int, suit: int, trail: Trail) -> None:
    """Note the moves from a circle's first member to another."""
    length = 0
    while member:
        context.way[length] = member
        member = circle.parents[member]
        length += 1
    for index in range(length - 1, -1, -1):
        member = context.way[index]
        _note_move(trail, suit, circle.members[circle.parents[member]], circle.moves[member], 0)


@kernel
def _note_step(state: State, context: Context, step: int, result: int, trail: Trail) -> None:
    """Work a step out again, this time keeping the way to its outcome."""
    action, outcome = step % _ACTIONS, step // _ACTIONS
    shop = context.shop
    suit, task = _task(state, context, action)
    rows = _rows_for(state, context, suit)
    work_out(shop, state.suits[suit], rows, task)
    route = shop.routes[outcome]
    _note_way(context, shop.outer, route.member, suit, trail)
    packed, move = shop.outer.members[route.member], route.move
    if move:
        packed = _note_move(trail, suit, packed, move, _source(state, context, action))
    while shop.pruned and safe_move(packed):
        packed = _note_move(trail, suit, packed, safe_move(packed), 0)
    while packed != result:
        member = best_member(shop, packed, room_to_tidy(shop, packed, rows))
        _note_way(context, shop.inner, member, suit, trail)
        packed = shop.inner.members[member]
