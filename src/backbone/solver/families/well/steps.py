"""Well's moves, and those that are forced."""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import Key, extend_key
from backbone.kernels.structs import Array
from backbone.solver.families.stacks import key_with_pile, pop, push, size_of, top_of, total_size
from backbone.solver.families.well.model import (
    CODES,
    FOUNDATION,
    MAX_WASTES,
    RANKS,
    STOCK,
    TAKES_ACE,
    WASTE,
    Board,
    Context,
    State,
    above,
    board_card,
    board_key,
    cards_due_before,
    is_past_second_king,
    is_redundant_space,
    put,
    row_class,
    take,
    wastes_in_use,
)
from backbone.solver.search.contract import DRAWN, REDEALT, MoveLog, log_move

PILES = 32
"""A step is its source times this, plus its target."""
TURN = PILES * PILES
"""The step that draws or redeals."""


@kernel
def transposition_key(state: State, context: Context) -> Key:
    key = extend_key(board_key(state.board, context), state.round)
    for pile in range(STOCK + 1):
        key = key_with_pile(key, state.talon, pile)
    return key


@kernel
def can_turn(state: State, context: Context) -> bool:
    may_redeal = state.round < context.rounds and total_size(state.talon) > 0
    return size_of(state.talon, STOCK) > 0 or may_redeal


@kernel
def list_steps(state: State, context: Context, steps: Array[int]) -> int:
    count = 0
    if can_turn(state, context):
        steps[0], count = TURN, 1
    for source in range(WASTE + context.wastes):
        card = _card_on(state, context, source)
        if card >= CODES:
            continue
        if cards_due_before(state.board, card) == 0:
            steps[count] = source * PILES + FOUNDATION + card // RANKS
            count += 1
        for row in range(context.rows):
            if row != source and _row_takes(state.board, context, source, card, row):
                steps[count] = source * PILES + row
                count += 1
    return count


@kernel
def play(state: State, context: Context, step: int, log: MoveLog) -> None:
    if step == TURN:
        _turn(state, context, log)
    else:
        _move(state, context, step // PILES, step % PILES, log)
    play_safe_moves(state, context, log)


@kernel
def play_safe_moves(state: State, context: Context, log: MoveLog) -> None:
    while context.pruned and _play_safe_cards(state, context, log):
        pass


@kernel
def _card_on(state: State, context: Context, pile: int) -> int:
    if pile < WASTE:
        return board_card(state.board, context, pile)
    return top_of(state.talon, pile - WASTE)


@kernel
def _row_takes(board: Board, context: Context, source: int, card: int, row: int) -> bool:
    if board.size[row]:
        return bool(board.top[row] < CODES and above(board.top[row]) == card)
    if card % RANKS and row_class(board, context, row) == TAKES_ACE:
        return False
    return not (context.pruned and is_redundant_space(board, context, source, row))


@kernel
def _move(state: State, context: Context, source: int, target: int, log: MoveLog) -> None:
    put(state.board, target, _card_on(state, context, source), 1)
    if source < WASTE:
        take(state.board, context, source)
    else:
        pop(state.talon, source - WASTE)
    log_move(log, source, target)


@kernel
def _turn(state: State, context: Context, log: MoveLog) -> None:
    """Draw or redeal.

    Pruning: a draw follows a redeal at once. The wastes are empty in between, and a move on the
    table can as well be made after the draw.
    """
    talon = state.talon
    if size_of(talon, STOCK) == 0:
        redeal(state, log)
        if not context.pruned:
            return
    for waste in range(min(wastes_in_use(context, state.round), size_of(talon, STOCK))):
        push(talon, waste, pop(talon, STOCK))
    log_move(log, DRAWN, 0)


@kernel
def redeal(state: State, log: MoveLog) -> None:
    for waste in range(MAX_WASTES):
        while size_of(state.talon, waste):
            push(state.talon, STOCK, pop(state.talon, waste))
    state.round += 1
    log_move(log, REDEALT, 0)


@kernel
def _play_safe_cards(state: State, context: Context, log: MoveLog) -> bool:
    """Send home the cards that can do no good elsewhere, and say whether there were any.

    Pruning: past the second king, a card that its foundation wants has no twin to yield to, and
    nothing is left to build on it. The refill that it may cause only moves a reserve's top card to
    where it is just as free. A waste card's absence shifts the next round's deal, so that is safe
    only if no later round has more than one waste.
    """
    keeps_order = state.round == context.rounds or wastes_in_use(context, state.round + 1) == 1
    played = False
    for source in range(WASTE + context.wastes if keeps_order else WASTE):
        card = _card_on(state, context, source)
        suit = card // RANKS
        if (
            card < CODES
            and is_past_second_king(state.board, suit)
            and not cards_due_before(state.board, card)
        ):
            _move(state, context, source, FOUNDATION + suit, log)
            played = True
    return played
