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
HOME, BUILDING, PARKING, WASTE, SUPPLY = range(5)


class Place(Struct):
    """The rules of one pile. Its *case* is a foundation's height, or else the top card."""

    role: int
    suit: int
    is_source: bool
    refill: int  # The pile that it draws on when emptied.
    blocker: int  # A pile that must be empty before this one may be played from.
    codes: Array[Array[int]] = shaped(len(DIRECTIONS), EMPTY + 1)  # A bit for each card taken.
    sources: Array[int] = shaped(EMPTY + 1)  # A bit for each pile that the card may come from.


class Rulebook(Struct):
    piles: int
    cards: int
    rounds: int
    stock: int
    first_waste: int
    draws_onto_cards: bool
    wastes: Array[int] = shaped(MAX_ROUNDS + 1)  # How many are dealt to in each round.
    places: Array[Place] = shaped(MAX_PILES)


class Table(Struct):
    round: int
    direction: int
    score: int
    sizes: Array[Int16] = shaped(MAX_PILES)
    cards: Array[Array[Int8]] = shaped(MAX_PILES, MAX_CARDS)


@kernel
def top_of(table: Table, pile: int) -> int:
    return int(table.cards[pile, table.sizes[pile] - 1]) if table.sizes[pile] else EMPTY


@kernel
def case_of(table: Table, book: Rulebook, pile: int) -> int:
    return int(table.sizes[pile]) if book.places[pile].role == HOME else top_of(table, pile)


@kernel
def is_free(table: Table, book: Rulebook, pile: int) -> bool:
    """Say whether a pile has a card that may be played. None is ever taken back."""
    place = book.places[pile]
    is_blocked = place.blocker != NO_PILE and table.sizes[place.blocker] > 0
    return place.is_source and table.sizes[pile] > 0 and not is_blocked


@kernel
def wait_of(table: Table, book: Rulebook, card: int, lowest: int) -> int:
    """Count the cards that must precede this one on a foundation of `lowest` cards or more."""
    least = 2 * RANKS
    for pile in range(book.piles):
        place = book.places[pile]
        if place.role == HOME and place.suit == card // RANKS and table.sizes[pile] >= lowest:
            for wait in range(least):
                if place.codes[table.direction, table.sizes[pile] + wait] >> card & 1:
                    least = wait
                    break
    return least


@kernel
def move_card(table: Table, book: Rulebook, source: int, target: int, log: MoveLog) -> None:
    place, card = book.places[target], top_of(table, source)
    if place.role == HOME:
        table.score += 1
        up, down = place.codes[UP, table.sizes[target]], place.codes[DOWN, table.sizes[target]]
        if table.direction == UNDECIDED and up != down:
            table.direction = UP if up >> card & 1 else DOWN
    _shift(table, source, target)
    refill = book.places[source].refill
    if refill != NO_PILE and table.sizes[refill] and not table.sizes[source]:
        _shift(table, refill, source)
    log_move(log, source, target)


@kernel
def can_turn(table: Table, book: Rulebook) -> bool:
    if table.sizes[book.stock]:
        return book.draws_onto_cards or table.sizes[book.first_waste] == 0
    waiting = 0
    for waste in range(book.first_waste, book.first_waste + book.wastes[1]):
        waiting += table.sizes[waste]
    return waiting > 0 and table.round < book.rounds


@kernel
def turn(table: Table, book: Rulebook, log: MoveLog) -> None:
    """Draw, or else redeal."""
    stock = table.sizes[book.stock]
    for waste in range(book.first_waste, book.first_waste + book.wastes[table.round]):
        while not stock and table.sizes[waste]:
            _shift(table, waste, book.stock)
        if stock and table.sizes[book.stock]:
            _shift(table, book.stock, waste)
    table.round += stock == 0
    log_move(log, DRAWN if stock else REDEALT, 0)


@kernel
def _shift(table: Table, source: int, target: int) -> None:
    table.sizes[source] -= 1
    table.cards[target, table.sizes[target]] = table.cards[source, table.sizes[source]]
    table.sizes[target] += 1
