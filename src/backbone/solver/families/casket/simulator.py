"""Casket for a player who can't see every card: the search's moves, with blanks."""

import warnings
from collections.abc import Sequence

from backbone.engine import Card, Position
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array
from backbone.solver.blanks import BLANK_CODE
from backbone.solver.families.casket.encoding import decode, encode, fill_context
from backbone.solver.families.casket.features import NETWORK_ROWS, SimulatorContext, add_features
from backbone.solver.families.casket.model import CODES, FIRST_LID, WASTE, State, cards_home
from backbone.solver.families.casket.steps import (
    DRAW,
    can_draw,
    draw,
    list_card_moves,
    play,
    play_safe_moves,
    transposition_key,
)
from backbone.solver.families.simulator import (
    DRAW_KNOWN,
    DRAW_UNKNOWN,
    SHOWS_BLANK,
    STOCK_SPENT,
    EncodedPosition,
    Simulator,
)
from backbone.solver.search.contract import MoveLog

# Kernels written for a record take one that extends it, which the compiler remarks upon.
warnings.filterwarnings("ignore", r"(?s).*has been considered a subtype of Record")


def encode_position(
    position: Position, unseen: Sequence[Card], old_context: object, memory: bool = True
) -> EncodedPosition:
    context = SimulatorContext.new()
    fill_context(context, position, pruned=True)
    return EncodedPosition([encode(position)], context, decode)


@kernel
def list_steps(state: State, context: SimulatorContext, steps: Array[int]) -> int:
    """Unlike the search, a person finishes what a card allows before drawing the next."""
    steps[0] = DRAW
    return list_card_moves(state, context, steps, int(can_draw(state)))


@kernel
def phase(state: State, context: SimulatorContext) -> int:
    for pile in range(FIRST_LID, WASTE):
        if state.top[pile] == BLANK_CODE:
            return SHOWS_BLANK
    if not state.stock:
        return STOCK_SPENT
    # A card on the waste must go somewhere first, so that is no place for a line to end.
    is_unknown = can_draw(state) and context.stock[state.stock - 1] == BLANK_CODE
    return DRAW_UNKNOWN if is_unknown else DRAW_KNOWN


@kernel
def cards_left(state: State, context: SimulatorContext) -> int:
    return 2 * CODES - cards_home(state)


@kernel
def deal_unseen(root: State, context: SimulatorContext, pack: Array[int]) -> None:
    for index in range(root.stock):
        context.dealt_stock[root.stock - 1 - index] = pack[index]
    for index in range(root.jewels):
        context.dealt_jewels[index] = pack[root.stock + index]


@kernel
def reveal(state: State, context: SimulatorContext, log: MoveLog) -> None:
    jewel = state.jewels
    for pile in range(FIRST_LID, WASTE):
        if state.top[pile] == BLANK_CODE:
            state.top[pile] = context.dealt_jewels[jewel]
            jewel += 1
    if jewel == state.jewels:
        draw(state, context, log)
        state.top[WASTE] = context.dealt_stock[state.stock]


SIMULATOR = Simulator(
    networks={"casket": NETWORK_ROWS},
    encode=encode_position,
    turn_step=DRAW,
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
