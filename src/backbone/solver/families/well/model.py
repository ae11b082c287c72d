"""The state of a Well search, and questions about it.

The *board* is the foundations, rows and reserves. The *talon* is the wastes and the stock. A row is
a run in one suit, so its top card and size describe it, and a reserve only ever shrinks.
"""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import EMPTY_KEY, Key, extend_key, merge_keys
from backbone.kernels.structs import Array, Int8, Struct, shaped
from backbone.solver.families.stacks import NO_CARD, Stacks

CODES, SUITS, RANKS = 52, 4, 13
FULL_FOUNDATION = 2 * RANKS
RESERVES, MAX_ROWS, MAX_WASTES, MAX_RESERVE = 4, 8, 6, 15

# Pile numbers. The rows come first, and row n refills from reserve n.
RESERVE = MAX_ROWS
WASTE = RESERVE + RESERVES
FOUNDATION = WASTE + MAX_WASTES
STOCK = MAX_WASTES
"""The stock's place in the talon, after the wastes."""

# What sets a row apart from others, if it has no reserve left.
TAKES_ANY, TAKES_ACE = RESERVES, RESERVES + 1


class Board(Struct):
    home: Array[Int8] = shaped(SUITS)
    reserve: Array[Int8] = shaped(RESERVES)  # Sizes.
    top: Array[Int8] = shaped(MAX_ROWS)
    size: Array[Int8] = shaped(MAX_ROWS)


class State(Struct):
    board: Board
    talon: Stacks
    round: Int8


class Context(Struct):
    """What the moves depend on. The search and the simulator each extend it."""

    pruned: bool
    outer_any: bool
    rows: int
    wastes: int
    rounds: int
    reserves: Array[Array[Int8]] = shaped(RESERVES, MAX_RESERVE)


@kernel
def above(card: int) -> int:
    """The card that builds on this one in a row."""
    return card + 1 if card % RANKS < RANKS - 1 else card - (RANKS - 1)


@kernel
def below(card: int) -> int:
    """The card that this one builds on, which is also the next to go home."""
    return card - 1 if card % RANKS else card + (RANKS - 1)


@kernel
def wanted(suit: int, height: int) -> int:
    """The card that a foundation of this height takes."""
    return suit * RANKS + (FULL_FOUNDATION - 1 - height) % RANKS


@kernel
def cards_due_before(board: Board, card: int) -> int:
    """Count the cards that must go home before this one can."""
    return int((FULL_FOUNDATION - 1 - board.home[card // RANKS] - card) % RANKS)


@kernel
def is_past_second_king(board: Board, suit: int) -> bool:
    """Say whether a foundation is past its second king. Each card then left is the only copy."""
    return bool(board.home[suit] > RANKS)


@kernel
def wastes_in_use(context: Context, round_number: int) -> int:
    return int(context.wastes - round_number + 1)


@kernel
def reserve_cards(board: Board) -> int:
    return int(board.reserve[0] + board.reserve[1] + board.reserve[2] + board.reserve[3])


@kernel
def row_class(board: Board, context: Context, row: int) -> int:
    """Rows of one class are interchangeable."""
    if row < RESERVES:
        return row if board.reserve[row] else TAKES_ANY
    return TAKES_ANY if context.outer_any else TAKES_ACE


@kernel
def board_card(board: Board, context: Context, pile: int) -> int:
    """The top card of a row or reserve."""
    if pile < RESERVE:
        return int(board.top[pile])
    size = board.reserve[pile - RESERVE]
    return int(context.reserves[pile - RESERVE, size - 1]) if size else NO_CARD


@kernel
def shortens_reserve(board: Board, pile: int) -> bool:
    """Say whether taking the top card of this row or reserve shortens a reserve."""
    return pile >= RESERVE or (
        pile < RESERVES and board.size[pile] == 1 and board.reserve[pile] > 0
    )


@kernel
def take(board: Board, context: Context, pile: int) -> None:
    """Remove the top card of a row or reserve, and refill the row."""
    if pile >= RESERVE:
        board.reserve[pile - RESERVE] -= 1
    elif shortens_reserve(board, pile):
        board.top[pile] = board_card(board, context, RESERVE + pile)
        board.reserve[pile] -= 1
    else:
        board.size[pile] -= 1
        board.top[pile] = below(board.top[pile]) if board.size[pile] else NO_CARD


@kernel
def put(board: Board, pile: int, card: int, count: int) -> None:
    """Add a run of `count` cards, ending with this one, to a row or foundation."""
    if pile >= FOUNDATION:
        board.home[pile - FOUNDATION] += count
    else:
        board.top[pile] = card
        board.size[pile] += count


@kernel
def is_redundant_space(board: Board, context: Context, source: int, row: int) -> bool:
    """Say whether a move to this empty row only mirrors another move, or no move.

    Pruning: rows of one class take the same cards and refill alike, so a line may swap them.
    """
    kind = row_class(board, context, row)
    if source < RESERVE and board.size[source] == 1 and row_class(board, context, source) == kind:
        return True
    for other in range(row):
        if board.size[other] == 0 and row_class(board, context, other) == kind:
            return True
    return False


@kernel
def heights(board: Board) -> int:
    """Pack the sizes of the foundations and reserves into one number."""
    word = 0
    for pile in range(SUITS):
        word = (word << 5 | board.home[pile]) << 4 | board.reserve[pile]
    return word


@kernel
def board_key(board: Board, context: Context) -> Key:
    key = extend_key(EMPTY_KEY, ~heights(board))
    for row in range(context.rows):
        word = (row_class(board, context, row) << 8 | board.size[row]) << 8 | board.top[row]
        key = merge_keys(key, extend_key(EMPTY_KEY, word))
    return key
