"""Backbone for a player who can't see every card. The unseen stock lies in any order."""

from collections.abc import Sequence
from functools import partial

from backbone.engine import Card, Position
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array
from backbone.solver.blanks import is_stock_unseen, with_blanks_filled
from backbone.solver.families.backbone.encoding import encode, new_context
from backbone.solver.families.backbone.evaluation import cards_waiting
from backbone.solver.families.backbone.forecast_features import NETWORK_ROWS, add_features
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.sources import SOURCE_PILES, TURN, can_turn
from backbone.solver.families.backbone.stats import SEARCH_NETWORK, SEARCH_ROWS
from backbone.solver.families.backbone.steps import (
    list_steps,
    play,
    play_safe_moves,
    transposition_key,
)
from backbone.solver.families.backbone.workspace import MacroSettings
from backbone.solver.families.rows.card_sets import number_of
from backbone.solver.families.rows.decoding import decode
from backbone.solver.families.simulator import (
    DRAW_KNOWN,
    DRAW_UNKNOWN,
    STOCK_SPENT,
    EncodedPosition,
    Simulator,
)
from backbone.solver.search.contract import MoveLog

_SETTINGS = MacroSettings(
    joining_rows=2, max_empty_rows=1, breaks_ties=False, component_limit=32, memo_mask=(1 << 14) - 1
)


def encode_position(
    position: Position, unseen: Sequence[Card], old_context: Context | None, memory: bool = True
) -> EncodedPosition:
    context = new_context(_SETTINGS) if old_context is None else old_context
    context.is_stock_unseen, context.has_memory = is_stock_unseen(position), memory
    position = with_blanks_filled(position, unseen)
    return EncodedPosition(
        [encode(position, context)], context, partial(decode, position, SOURCE_PILES)
    )


@kernel
def phase(state: State, context: Context) -> int:
    is_first_pass = state.redeals == context.redeals
    if context.is_stock_unseen and is_first_pass and state.cursor < context.talon_size:
        return DRAW_UNKNOWN
    if not can_turn(state, context):
        return STOCK_SPENT
    return DRAW_KNOWN if context.has_memory else DRAW_UNKNOWN


@kernel
def cards_left(state: State, context: Context) -> int:
    """Once no card is waiting, the rows go home by themselves."""
    return cards_waiting(state)


@kernel
def deal_unseen(root: State, context: Context, pack: Array[int]) -> None:
    for index in range(len(pack)):
        context.talon[root.cursor + index] = number_of(pack[index])
    context.tabulated_pass.low = -1  # No pass is like this, so the stock is tabulated anew.


@kernel
def reveal(state: State, context: Context, log: MoveLog) -> None:
    play(state, context, TURN, log)


SIMULATOR = Simulator(
    networks={"backbone": NETWORK_ROWS, SEARCH_NETWORK: SEARCH_ROWS},
    encode=encode_position,
    turn_step=TURN,
    list_steps=list_steps,
    play=play,
    play_safe_moves=play_safe_moves,
    transposition_key=transposition_key,
    phase=phase,
    cards_left=cards_left,
    add_features=add_features,
    deal_unseen=deal_unseen,
    reveal=reveal,
)
