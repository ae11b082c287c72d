"""The steps of a Backbone search, and the single moves that each stands for."""

from backbone.solver.backbone.cardsets import load, rank_of, store, suit_of, without_card
from backbone.solver.backbone.codes import (
    COCCYX,
    FIRST_COLUMN,
    WASTE_PILE,
    foundation_code,
    run_code,
)
from backbone.solver.backbone.shifts import (
    NO_SPACE,
    REARRANGE,
    explore_inner,
    look_up,
    room_to_tidy,
    work_out,
)
from backbone.solver.backbone.suit import (
    LOW,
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
from backbone.solver.backbone.talon import holds, is_free, last_of, toggled, waste_of
from backbone.solver.family import DRAWN, REDEALT, Array, Record, note
from backbone.solver.jit import kernel
from backbone.solver.keys import NO_KEY, Key, absorb

# A step is an action, and which of its outcomes to take. Actions 0 to 3 rearrange a suit.
_COLUMN, _WASTE, TURN, _SAFE_MOVES = 4, 6, 7, 8
_ACTIONS = 16


@kernel
def list_steps(state: Record, context: Record, steps: Array) -> int:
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
            for outcome in range(look_up(context.shop, state.layouts[suit], rows, task)[1]):
                steps[count] = action + outcome * _ACTIONS
                count += 1
    return count


@kernel
def play(state: Record, context: Record, step: int, trail: Record) -> None:
    action, outcome = step % _ACTIONS, step // _ACTIONS
    if action == TURN:
        _turn(state, context, trail)
    elif action < TURN:
        suit, task = _task(state, context, action)
        layout, rows = state.layouts[suit], _rows_for(state, context, suit)
        start, _ = look_up(context.shop, layout, rows, task)
        result = context.shop.pool[start + outcome]
        if trail.is_kept:
            _note_step(state, context, step, result, trail)
        _change(state, context, action, suit, result)
    action = 0
    while context.shop.pruned and action < TURN:
        move = _safe_move(state, context, action)
        if move:
            suit, _ = _task(state, context, action)
            source = _source(state, context, action)
            layout = _note_move(trail, suit, state.layouts[suit], move, source)
            _change(state, context, action, suit, layout)
            action = 0
        else:
            action += 1


@kernel
def identify(state: Record, context: Record) -> Key:
    key = NO_KEY
    for suit in range(4):
        key = absorb(key, state.layouts[suit])
    key = absorb(key, state.left[0] << 12 | state.heights[0] << 6 | state.heights[1])
    return absorb(key, state.left[1] << 12 | state.redeals << 8 | state.cursor)


@kernel
def can_turn(state: Record, context: Record) -> bool:
    """Say whether a draw or a redeal is legal."""
    has_cards = state.left[0] | state.left[1] != 0
    return bool(state.cursor < context.talon_size or (state.redeals > 0 and has_cards))


@kernel
def _card(state: Record, context: Record, action: int) -> int:
    """Return the card that a column or the waste offers, or -1."""
    if action == _WASTE:
        top = last_of(waste_of(state))
        return int(context.talon[top]) if top >= 0 else -1
    column = action - _COLUMN
    if not is_free(context, column, state.heights[0], state.heights[1]):
        return -1
    return int(context.columns[column, state.heights[column] - 1])


@kernel
def _task(state: Record, context: Record, action: int) -> tuple[int, int]:
    """Return an action's suit, negative if it has no card, and its task."""
    if action < _COLUMN:
        return action, REARRANGE
    card = _card(state, context, action)
    may_use_space = action == _WASTE or context.reserve_to_space
    return suit_of(card), rank_of(card) + (0 if may_use_space else NO_SPACE)


@kernel
def _source(state: Record, context: Record, action: int) -> int:
    if action == _COLUMN and state.heights[0] > context.open_height:
        return COCCYX
    return WASTE_PILE if action == _WASTE else FIRST_COLUMN + action - _COLUMN


@kernel
def _rows_for(state: Record, context: Record, suit: int) -> int:
    return int(context.rows - state.rows + rows_of(state.layouts[suit]))


@kernel
def _safe_move(state: Record, context: Record, action: int) -> int:
    if action < _COLUMN:
        return safe_move(state.layouts[action])
    card = _card(state, context, action)
    if card >= 0 and rank_of(card) == low_of(state.layouts[suit_of(card)]) + 1:
        return pack_move(rank_of(card), OUTSIDE, LOW)
    return 0


@kernel
def _change(state: Record, context: Record, action: int, suit: int, layout: int) -> None:
    """Give a suit its new layout, and take away the card that the action played."""
    state.rows += rows_of(layout) - rows_of(state.layouts[suit])
    state.layouts[suit] = layout
    if action == _WASTE:
        top = last_of(waste_of(state))
        store(state.left, toggled(load(state.left), top))
        store(state.talon_cards, without_card(load(state.talon_cards), context.talon[top]))
    elif action >= _COLUMN:
        state.heights[action - _COLUMN] -= 1


@kernel
def _turn(state: Record, context: Record, trail: Record) -> None:
    if state.cursor < context.talon_size:
        note(trail, DRAWN, 0)
        state.cursor += 1
    else:
        note(trail, REDEALT, 0)
        state.redeals -= 1
        state.cursor = 0
        store(state.pass_cards, load(state.left))
    while state.cursor < context.talon_size and not holds(state.left, state.cursor):
        state.cursor += 1


@kernel
def _note_move(trail: Record, suit: int, layout: int, move: int, outside: int) -> int:
    """Note a move, whose card may come from the pile `outside`, and return the next layout."""
    rank, source, target = unpack_move(move)
    before = after = foundation_code(suit, rank)
    if source < SPACE:
        before = run_code(suit, base_of(layout, rank, source), rank)
    if target <= SPACE:
        after = run_code(suit, base_of(layout, rank + 1, target) if target < SPACE else rank, rank)
    note(trail, outside if source == OUTSIDE else before, after)
    return apply_move(layout, move)


@kernel
def _note_way(context: Record, circle: Record, member: int, suit: int, trail: Record) -> None:
    """Note the moves from a circle's first layout to one of its members."""
    length = 0
    while member:
        context.way[length] = member
        member = circle.parents[member]
        length += 1
    for index in range(length - 1, -1, -1):
        member = context.way[index]
        _note_move(trail, suit, circle.layouts[circle.parents[member]], circle.moves[member], 0)


@kernel
def _note_step(state: Record, context: Record, step: int, result: int, trail: Record) -> None:
    """Work a step out again, this time keeping the way to its outcome."""
    action, outcome = step % _ACTIONS, step // _ACTIONS
    shop = context.shop
    suit, task = _task(state, context, action)
    rows = _rows_for(state, context, suit)
    work_out(shop, state.layouts[suit], rows, task)
    _note_way(context, shop.outer, shop.origins[outcome], suit, trail)
    layout, move = shop.outer.layouts[shop.origins[outcome]], shop.last_moves[outcome]
    if move:
        layout = _note_move(trail, suit, layout, move, _source(state, context, action))
    while shop.pruned and safe_move(layout):
        layout = _note_move(trail, suit, layout, safe_move(layout), 0)
    while layout != result:
        member = explore_inner(shop, layout, room_to_tidy(shop, layout, rows))
        _note_way(context, shop.inner, member, suit, trail)
        layout = shop.inner.layouts[member]
