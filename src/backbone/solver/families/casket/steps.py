"""Casket's moves, and those that are forced."""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import EMPTY_KEY, Key, extend_key, merge_keys
from backbone.kernels.structs import Array
from backbone.solver.families.casket.model import (
    CODES,
    FIRST_LID,
    FOUNDATION,
    PILES,
    RANKS,
    RESERVE,
    RESERVES,
    ROWS,
    SUITS,
    WASTE,
    Context,
    State,
    card_on,
    higher_height,
    home_for,
    lower_height,
)
from backbone.solver.families.stacks import NO_CARD, key_with_pile, pop, push
from backbone.solver.search.contract import DRAWN, MoveLog, log_move

DRAW = PILES * PILES
"""Any other step is its source times PILES, plus its target."""
_RESERVE_KEY = (EMPTY_KEY[1], EMPTY_KEY[0])


@kernel
def transposition_key(state: State, context: Context) -> Key:
    """Rows, lid piles, reserves and a suit's foundations are each interchangeable."""
    word = (state.stock << 8 | state.jewels) << 8 | state.top[WASTE]
    for suit in range(SUITS):
        word = (word << 4 | lower_height(state, suit)) << 4 | higher_height(state, suit)
    # The cards in no other place are the lid's, so it needs no part in the key.
    key = extend_key(EMPTY_KEY, ~word)
    for row in range(ROWS):
        key = merge_keys(key, extend_key(EMPTY_KEY, state.size[row] << 8 | state.top[row]))
    for pile in range(RESERVES):
        key = merge_keys(key, key_with_pile(_RESERVE_KEY, state.reserves, pile))
    return key


@kernel
def list_steps(state: State, context: Context, steps: Array[int]) -> int:
    steps[0], count = DRAW, int(can_draw(state))
    return count if count and context.pruned else list_card_moves(state, context, steps, count)


@kernel
def can_draw(state: State) -> bool:
    return bool(state.stock > 0 and state.top[WASTE] == NO_CARD)


@kernel
def list_card_moves(state: State, context: Context, steps: Array[int], count: int) -> int:
    """Add to the steps. Only the first empty row is tried, and a lone card never moves to it.

    Pruning: the last card drawn never goes to a reserve.

    Proof: with no draw left, it hinders nothing on the waste, and can go wherever it could from a
    reserve. The reserve's other cards are only freer.
    """
    space = 0
    while space < ROWS and state.size[space]:
        space += 1
    for source in range(PILES if context.take_back else FOUNDATION):
        card = card_on(state, source)
        if card >= CODES:
            continue
        if source < FOUNDATION and home_for(state, card) < PILES:
            count = _add(steps, count, source, home_for(state, card))
        for row in range(ROWS):
            if state.top[row] == card + 1 and card % RANKS < RANKS - 1:
                count = _add(steps, count, source, row)
        is_alone = source < ROWS and state.size[source] == 1
        if space < ROWS and not is_alone and not FIRST_LID <= source < WASTE:
            count = _add(steps, count, source, space)
    if state.top[WASTE] < CODES and (state.stock or not context.pruned):
        for target in range(RESERVE, FOUNDATION):
            count = _add(steps, count, WASTE, target)
    return count


@kernel
def play_and_draw(state: State, context: Context, step: int, log: MoveLog) -> None:
    """Pruning: a card is drawn as soon as it may be.

    Proof: every win makes that draw, and no other move needs the waste to be empty.
    """
    play(state, context, step, log)
    while context.pruned and can_draw(state):
        play(state, context, DRAW, log)


@kernel
def play(state: State, context: Context, step: int, log: MoveLog) -> None:
    if step == DRAW:
        draw(state, context, log)
    else:
        move_card(state, context, step // PILES, step % PILES, log)
    play_safe_moves(state, context, log)


@kernel
def play_safe_moves(state: State, context: Context, log: MoveLog) -> None:
    while context.pruned and _play_safe_cards(state, context, log):
        pass


@kernel
def draw(state: State, context: Context, log: MoveLog) -> None:
    state.stock -= 1
    state.top[WASTE] = context.stock[state.stock]
    log_move(log, DRAWN, 0)


@kernel
def _add(steps: Array[int], count: int, source: int, target: int) -> int:
    steps[count] = source * PILES + target
    return count + 1


@kernel
def move_card(state: State, context: Context, source: int, target: int, log: MoveLog) -> None:
    card = card_on(state, source)
    take_card(state, context, source)
    if target < ROWS:
        state.top[target] = card
        state.size[target] += 1
    elif target < FOUNDATION:
        push(state.reserves, target - RESERVE, card)
    else:
        state.home[target - FOUNDATION] += 1
    log_move(log, source, target)


@kernel
def take_card(state: State, context: Context, pile: int) -> None:
    if pile < ROWS:
        state.size[pile] -= 1
        state.top[pile] = state.top[pile] + 1 if state.size[pile] else NO_CARD
    elif pile < WASTE and state.jewels:
        state.jewels -= 1
        state.top[pile] = context.jewels[state.jewels]
    elif pile < RESERVE:
        state.top[pile] = NO_CARD
    elif pile < FOUNDATION:
        pop(state.reserves, pile - RESERVE)
    else:
        state.home[pile - FOUNDATION] -= 1


@kernel
def _play_safe_cards(state: State, context: Context, log: MoveLog) -> bool:
    """Send home the cards that can do no good elsewhere, and say whether there were any.

    Pruning: a card that the lower foundation wants goes there at once.

    Proof: as for `rows.packed_suit.safe_move`. Besides, a jewel that comes up early takes only the
    place that the card left, and each later one is then in view no later than it was.
    """
    played = False
    for source in range(FOUNDATION):
        card = card_on(state, source)
        if card < CODES and lower_height(state, card // RANKS) == card % RANKS:
            move_card(state, context, source, home_for(state, card), log)
            played = True
    return played
