"""Well for a player who can't see every card: the search's steps, with blanks."""

from collections.abc import Sequence

from backbone.engine import Card, Position
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array
from backbone.solver.blanks import BLANK_CODE
from backbone.solver.families.simulator import (
    DRAW_KNOWN,
    DRAW_UNKNOWN,
    SHOWS_BLANK,
    STOCK_SPENT,
    EncodedPosition,
    Simulator,
)
from backbone.solver.families.stacks import card_at, size_of, top_of
from backbone.solver.families.well.encoding import decode, encode, fill_context
from backbone.solver.families.well.features import SimulatorContext, has_unseen_stock
from backbone.solver.families.well.memory_features import NETWORK_ROWS, add_features
from backbone.solver.families.well.model import (
    FULL_FOUNDATION,
    RESERVE,
    RESERVES,
    STOCK,
    SUITS,
    State,
    board_card,
    wastes_in_use,
)
from backbone.solver.families.well.steps import (
    TURN,
    can_turn,
    list_steps,
    play,
    play_safe_moves,
    redeal,
    transposition_key,
)
from backbone.solver.search.contract import MoveLog


def encode_position(
    position: Position, unseen: Sequence[Card], old_context: object, memory: bool = True
) -> EncodedPosition:
    context = SimulatorContext.new()
    fill_context(context, position, pruned=True)
    context.has_memory = memory
    return EncodedPosition([encode(position)], context, decode)


@kernel
def phase(state: State, context: SimulatorContext) -> int:
    for pile in range(RESERVES):
        reserve_top = board_card(state.board, context, RESERVE + pile)
        if state.board.top[pile] == BLANK_CODE or reserve_top == BLANK_CODE:
            return SHOWS_BLANK
    if not can_turn(state, context):
        return STOCK_SPENT
    return (
        DRAW_KNOWN if context.has_memory and not has_unseen_stock(state, context) else DRAW_UNKNOWN
    )


@kernel
def cards_left(state: State, context: SimulatorContext) -> int:
    left = SUITS * FULL_FOUNDATION
    for suit in range(SUITS):
        left -= state.board.home[suit]
    return left


@kernel
def deal_unseen(root: State, context: SimulatorContext, pack: Array[int]) -> None:
    """This also covers up the reserves' cards that the deal before turned up."""
    dealt = size_of(root.talon, STOCK) * (top_of(root.talon, STOCK) == BLANK_CODE)
    for index in range(dealt):
        context.dealt_stock[dealt - 1 - index] = pack[index]
    for pile in range(RESERVES):
        for height in range(root.board.reserve[pile] - 1):
            context.reserves[pile, height] = BLANK_CODE
            context.dealt_reserves[pile, height] = pack[dealt]
            dealt += 1


@kernel
def reveal(state: State, context: SimulatorContext, log: MoveLog) -> None:
    board, talon = state.board, state.talon
    if phase(state, context) == DRAW_UNKNOWN:
        stock = size_of(talon, STOCK)
        for height in range(max(stock - wastes_in_use(context, state.round), 0), stock):
            if card_at(talon, STOCK, height) == BLANK_CODE:
                talon.cards[talon.starts[STOCK] + height] = context.dealt_stock[height]
        if stock:
            play(state, context, TURN, log)
        else:
            redeal(state, log)  # With no draw, as the player is asked again before that.
        return
    for pile in range(RESERVES):
        size = board.reserve[pile]
        if board.top[pile] == BLANK_CODE:
            board.top[pile] = context.dealt_reserves[pile, size]
        if board_card(board, context, RESERVE + pile) == BLANK_CODE:
            context.reserves[pile, size - 1] = context.dealt_reserves[pile, size - 1]


SIMULATOR = Simulator(
    networks={"well": NETWORK_ROWS},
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
    memory_network="well-memory",
)
