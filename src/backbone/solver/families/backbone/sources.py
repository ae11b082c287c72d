"""The piles that bring cards into play: the two columns, the waste and the stock.

A step starts with an *action*. COLUMN and COLUMN + 1 take a column's card, WASTE the waste's, and
TURN draws or redeals. Actions 0 to 3 take no card, and only rearrange that suit.
"""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import Key, extend_key
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.places import (
    holds,
    is_empty,
    last_of,
    load_places,
    store_places,
    toggled,
)
from backbone.solver.families.backbone.talon import column_top, waste_of
from backbone.solver.search.contract import DRAWN, REDEALT, MoveLog, log_move

COLUMN, WASTE, TURN = 4, 6, 7
_COCCYX = 3
SOURCE_PILES = {COLUMN: "r1", COLUMN + 1: "r2", WASTE: "w", _COCCYX: "c"}
"""The pile that each source of a log entry stands for."""


@kernel
def card_of(state: State, context: Context, action: int) -> int:
    """Return the card that a column or the waste offers, or -1."""
    if action == WASTE:
        top = last_of(waste_of(state))
        return context.talon[top] if top >= 0 else -1
    return column_top(context, action - COLUMN, state.heights[0], state.heights[1])


@kernel
def may_use_space(context: Context, action: int) -> bool:
    return action == WASTE or context.reserve_to_space


@kernel
def source_of(state: State, context: Context, action: int) -> int:
    return _COCCYX if action == COLUMN and state.heights[0] > context.open_height else action


@kernel
def take_card(state: State, action: int) -> None:
    if action == WASTE:
        store_places(state.left, toggled(load_places(state.left), last_of(waste_of(state))))
    elif action >= COLUMN:
        state.heights[action - COLUMN] -= 1


@kernel
def can_turn(state: State, context: Context) -> bool:
    """Say whether a draw or a redeal is legal."""
    has_cards = not is_empty(load_places(state.left))
    return state.cursor < context.talon_size or (state.redeals > 0 and has_cards)


@kernel
def turn(state: State, context: Context, log: MoveLog) -> None:
    """Draw, or else redeal."""
    if state.cursor < context.talon_size:
        log_move(log, DRAWN, 0)
        state.cursor += 1
    else:
        log_move(log, REDEALT, 0)
        state.redeals -= 1
        state.cursor = 0
        store_places(state.this_pass, load_places(state.left))
    while state.cursor < context.talon_size and not holds(state.left, state.cursor):
        state.cursor += 1


@kernel
def key_with_sources(key: Key, state: State) -> Key:
    key = extend_key(key, state.left.low << 12 | state.heights[0] << 6 | state.heights[1])
    return extend_key(key, state.left.high << 12 | state.redeals << 8 | state.cursor)
