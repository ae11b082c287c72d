"""Backbone for a player who can't see every card. The unseen stock lies in any order."""

from collections.abc import Sequence
from functools import partial

from backbone.engine import Card, Position
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array
from backbone.solver.blanks import is_stock_unseen, with_blanks_filled
from backbone.solver.families.backbone.encoding import encode, new_context
from backbone.solver.families.backbone.features import NETWORK_ROWS, add_features
from backbone.solver.families.backbone.measures import SEARCH_NETWORK, SEARCH_ROWS
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.rating import cards_waiting
from backbone.solver.families.backbone.steps import (
    list_steps,
    play,
    play_safe_moves,
    transposition_key,
)
from backbone.solver.families.backbone.supplies import SUPPLIES, TURN, can_turn
from backbone.solver.families.backbone.workshop import Method
from backbone.solver.families.rows.cardsets import number_of
from backbone.solver.families.rows.decoding import decode
from backbone.solver.families.simulator import (
    BLIND_TURN,
    KNOWN_TURN,
    NO_TURN,
    EncodedPosition,
    Simulator,
)
from backbone.solver.search.contract import MoveLog

_METHOD = Method(joining_rows=2, reach=1, breaks_ties=False, fold_limit=32, memo_mask=(1 << 14) - 1)


def start(position: Position, unseen: Sequence[Card], spare: Context | None) -> EncodedPosition:
    context = new_context(_METHOD) if spare is None else spare
    context.is_stock_unseen = is_stock_unseen(position)
    position = with_blanks_filled(position, unseen)
    return EncodedPosition(
        [encode(position, context)], context, partial(decode, position, SUPPLIES)
    )


@kernel
def phase(state: State, context: Context) -> int:
    is_first_pass = state.redeals == context.redeals
    if context.is_stock_unseen and is_first_pass and state.cursor < context.talon_size:
        return BLIND_TURN
    return KNOWN_TURN if can_turn(state, context) else NO_TURN


@kernel
def cards_left(state: State, context: Context) -> int:
    """Once no card is waiting, the rows go home by themselves."""
    return cards_waiting(state)


@kernel
def deal_unseen(root: State, context: Context, pack: Array[int]) -> None:
    for index in range(len(pack)):
        context.talon[root.cursor + index] = number_of(pack[index])
    context.tabulated_pass.early = -1  # No pass is like this, so the stock is tabulated anew.


@kernel
def reveal(state: State, context: Context, log: MoveLog) -> None:
    play(state, context, TURN, log)


SIMULATOR = Simulator(
    {"backbone": NETWORK_ROWS, SEARCH_NETWORK: SEARCH_ROWS},
    start,
    TURN,
    list_steps,
    play,
    play_safe_moves,
    transposition_key,
    phase,
    cards_left,
    add_features,
    deal_unseen,
    reveal,
)
