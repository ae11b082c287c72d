"""Piles of cards under any rules, for compiled code. `encoding` fills these records."""

from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array, Int8, Int16, Struct, shaped
from backbone.solver.directions import DIRECTIONS, DOWN, UNDECIDED, UP
from backbone.solver.search.contract import DRAWN, REDEALT, MoveLog, log_move

CODES, RANKS = 52, 13
EMPTY = CODES
NO_PILE = -1
MAX_PILES, MAX_CARDS, MAX_ROUNDS = 32, 156, 5

# What a pile is for.
FOUNDATION, BUILDING, PARKING, WASTE, SUPPLY = range(5)


class PileRules(Struct):
    """The rules of one pile. Its *case* is a foundation's height, or else the top card."""

    role: int
    suit: int
    is_source: bool
    refill: int  # The pile that it draws on when emptied.
    blocker: int  # A pile that must be empty before this one may be played from.
    codes: Array[Array[int]] = shaped(len(DIRECTIONS), EMPTY + 1)  # A bit for each card taken.
    sources: Array[int] = shaped(EMPTY + 1)  # A bit for each pile that the card may come from.


class Rulebook(Struct):
    """One set of rules, as look-up tables."""

    piles: int
    cards: int
    rounds: int
    stock: int
    first_waste: int
    draws_onto_cards: bool
    wastes: Array[int] = shaped(MAX_ROUNDS + 1)  # How many are dealt to in each round.
    pile_rules: Array[PileRules] = shaped(MAX_PILES)


class Board(Struct):
    """A position. Piles are numbered in the engine's order, and list their cards bottom first."""

    round: int
    direction: int
    score: int
    sizes: Array[Int16] = shaped(MAX_PILES)
    cards: Array[Array[Int8]] = shaped(MAX_PILES, MAX_CARDS)


@kernel
def top_of(board: Board, pile: int) -> int:
    return int(board.cards[pile, board.sizes[pile] - 1]) if board.sizes[pile] else EMPTY


@kernel
def case_of(board: Board, book: Rulebook, pile: int) -> int:
    return (
        int(board.sizes[pile]) if book.pile_rules[pile].role == FOUNDATION else top_of(board, pile)
    )


@kernel
def is_free(board: Board, book: Rulebook, pile: int) -> bool:
    """Say whether a pile has a card that may be played. None is ever taken back."""
    place = book.pile_rules[pile]
    is_blocked = place.blocker != NO_PILE and board.sizes[place.blocker] > 0
    return place.is_source and board.sizes[pile] > 0 and not is_blocked


@kernel
def wait_of(board: Board, book: Rulebook, card: int, lowest: int) -> int:
    """Count the cards that must precede this one on a foundation of `lowest` cards or more."""
    least = 2 * RANKS
    for pile in range(book.piles):
        place = book.pile_rules[pile]
        if place.role == FOUNDATION and place.suit == card // RANKS and board.sizes[pile] >= lowest:
            for wait in range(least):
                if place.codes[board.direction, board.sizes[pile] + wait] >> card & 1:
                    least = wait
                    break
    return least


@kernel
def move_card(board: Board, book: Rulebook, source: int, target: int, log: MoveLog) -> None:
    place, card = book.pile_rules[target], top_of(board, source)
    if place.role == FOUNDATION:
        board.score += 1
        up, down = place.codes[UP, board.sizes[target]], place.codes[DOWN, board.sizes[target]]
        if board.direction == UNDECIDED and up != down:
            board.direction = UP if up >> card & 1 else DOWN
    _shift(board, source, target)
    refill = book.pile_rules[source].refill
    if refill != NO_PILE and board.sizes[refill] and not board.sizes[source]:
        _shift(board, refill, source)
    log_move(log, source, target)


@kernel
def can_turn(board: Board, book: Rulebook) -> bool:
    if board.sizes[book.stock]:
        return book.draws_onto_cards or board.sizes[book.first_waste] == 0
    waiting = 0
    for waste in range(book.first_waste, book.first_waste + book.wastes[1]):
        waiting += board.sizes[waste]
    return waiting > 0 and board.round < book.rounds


@kernel
def turn(board: Board, book: Rulebook, log: MoveLog) -> None:
    """Draw, or else redeal."""
    stock = board.sizes[book.stock]
    for waste in range(book.first_waste, book.first_waste + book.wastes[board.round]):
        while not stock and board.sizes[waste]:
            _shift(board, waste, book.stock)
        if stock and board.sizes[book.stock]:
            _shift(board, book.stock, waste)
    board.round += stock == 0
    log_move(log, DRAWN if stock else REDEALT, 0)


@kernel
def _shift(board: Board, source: int, target: int) -> None:
    board.sizes[source] -= 1
    board.cards[target, board.sizes[target]] = board.cards[source, board.sizes[source]]
    board.sizes[target] += 1
