"""Braid and Fort for a player who can't see every card: the search's states, but no lifts.

A card is parked while it is on top or not at all, and none is taken back. The unseen stock lies in
the talon in any order.
"""

from collections.abc import Sequence

from backbone.engine import Card, Position
from backbone.kernels.bits import highest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.keys import Key, extend_key
from backbone.kernels.structs import Array
from backbone.solver.blanks import is_stock_unseen, with_blanks_filled
from backbone.solver.directions import DOWN, UNDECIDED, UP
from backbone.solver.families.braid.codes import ANY_CELL, CELL, CLOCK, RESERVE, TALON, pack, unpack
from backbone.solver.families.braid.encoding import Encoding
from backbone.solver.families.braid.evaluation import key_of_cards
from backbone.solver.families.braid.features import is_order_unknown
from backbone.solver.families.braid.forecast_features import NETWORK_ROWS, add_features
from backbone.solver.families.braid.model import (
    CODES,
    MAX_DECKS,
    NOWHERE,
    ROUND,
    SUITS,
    Context,
    State,
    cards_home,
    exposed,
    height_of,
    next_in_talon,
    waste_top,
)
from backbone.solver.families.braid.relaxation import is_blocked
from backbone.solver.families.braid.steps import is_open, move_card, play_safe_moves
from backbone.solver.families.simulator import (
    DRAW_KNOWN,
    DRAW_UNKNOWN,
    STOCK_SPENT,
    EncodedPosition,
    Simulator,
)
from backbone.solver.search.contract import MoveLog, log_move

_TURN = 1 << 30
_TABLE_SIZE = 1 << 11


def encode_position(
    position: Position, unseen: Sequence[Card], old_context: object, memory: bool = True
) -> EncodedPosition:
    encoding = Encoding(with_blanks_filled(position, unseen))
    context, roots = encoding.context(_TABLE_SIZE), [encoding.root()]
    context.setup.is_stock_unseen, context.setup.has_memory = is_stock_unseen(position), memory
    if roots[0].direction == UNDECIDED:
        roots.append(encoding.root())
        roots[0].direction, roots[1].direction = UP, DOWN
    return EncodedPosition(roots, context, encoding.decode)


@kernel
def list_steps(state: State, context: Context, steps: Array[int]) -> int:
    setup, top = context.setup, waste_top(state)
    steps[0], count = _TURN, int(phase(state, context) != STOCK_SPENT)
    for target in range(SUITS * setup.decks):
        if is_open(state, setup, target):
            code = setup.wanted[state.direction, target, height_of(state.heights, target)]
            copies = state.reserve & setup.reserve_copies[code]
            if copies and copies & exposed(state.reserve):
                steps[count], count = pack(RESERVE + highest_bit(copies), target, 0), count + 1
            if state.parked[code]:
                steps[count], count = pack(CELL + code, target, 0), count + 1
            if top != NOWHERE and setup.talon_cards[top] == code:
                steps[count], count = pack(TALON + top, target, 0), count + 1
    if top != NOWHERE and state.free:
        steps[count], count = pack(TALON + top, ANY_CELL, 0), count + 1
    return count


@kernel
def play(state: State, context: Context, step: int, log: MoveLog) -> None:
    setup, place = context.setup, state.now % ROUND
    if step == _TURN:
        is_draw = place < setup.talon_size
        round_start = state.now - place + ROUND * (not is_draw)
        state.now = round_start + next_in_talon(state, setup, (place + 1) * is_draw)
        log_move(log, CLOCK, state.now)
    else:
        source, target, _ = unpack(step)
        move_card(state, setup, source, target, log)
    play_safe_moves(state, context, log)


@kernel
def transposition_key(state: State, context: Context) -> Key:
    return extend_key(key_of_cards(state), state.now)


@kernel
def phase(state: State, context: Context) -> int:
    setup = context.setup
    if state.now % ROUND < setup.talon_size:
        return DRAW_UNKNOWN if is_order_unknown(state, setup) else DRAW_KNOWN
    if state.now // ROUND == setup.redeals or waste_top(state) == NOWHERE:
        return STOCK_SPENT
    return DRAW_KNOWN if setup.has_memory else DRAW_UNKNOWN


@kernel
def cards_left(state: State, context: Context) -> int:
    return CODES * context.setup.decks - cards_home(state, context.setup)


@kernel
def deal_unseen(root: State, context: Context, cards: Array[int]) -> None:
    setup = context.setup
    for code in range(CODES):
        for copy in range(MAX_DECKS):
            if 0 <= setup.talon_copies[code, copy] - root.now < len(cards):
                setup.talon_copies[code, copy] = NOWHERE
    for index in range(len(cards)):
        code, copy = cards[index], 0
        while setup.talon_copies[code, copy] != NOWHERE:
            copy += 1
        setup.talon_cards[root.now + index] = code
        setup.talon_copies[code, copy] = root.now + index


@kernel
def reveal(state: State, context: Context, log: MoveLog) -> None:
    play(state, context, _TURN, log)


@kernel
def is_hopeless(state: State, context: Context) -> bool:
    return is_blocked(state, context, context.setup.evaluation)


SIMULATOR = Simulator(
    networks={"braid": NETWORK_ROWS},
    encode=encode_position,
    turn_step=_TURN,
    list_steps=list_steps,
    play=play,
    play_safe_moves=play_safe_moves,
    transposition_key=transposition_key,
    phase=phase,
    cards_left=cards_left,
    add_features=add_features,
    deal_unseen=deal_unseen,
    reveal=reveal,
    is_hopeless=is_hopeless,
)
