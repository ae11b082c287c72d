"""Hasty players. Each has its own habits, sees only what shows, and never looks ahead."""

from functools import cache
from random import Random

from backbone.kernels.bits import lowest_bit
from backbone.kernels.jit import entry, kernel
from backbone.kernels.keys import hash_int
from backbone.kernels.structs import Array, Struct, shaped
from backbone.players.hasty.piles import (
    BUILDING,
    EMPTY,
    FOUNDATION,
    MAX_PILES,
    NO_PILE,
    PARKING,
    RANKS,
    SUPPLY,
    WASTE,
    Board,
    Rulebook,
    can_turn,
    case_of,
    is_free,
    move_card,
    top_of,
    turn,
    wait_of,
)
from backbone.solver.search.contract import MoveLog

PLAYERS = 128
_MOST_MOVES = 1500
# A move comes before a draw if its appeal is above _TO_TURN. Below that, it is a last resort.
_NEVER, _LAST_RESORT, _TO_TURN = -100.0, -1.0, 0.0


class Player(Struct):
    """The appeal of each kind of move, what adds to it, and what the player won't do."""

    home: float
    frees_row: float  # Moving a row's only card onto another row.
    builds: float
    fills_row: float
    parks: float
    digging: float  # Added for a card from a reserve rather than the waste.
    waste_first: float  # Added, on going home, for the waste's card.
    late_cards: float  # Added, on filling a row, for each card that must go home first.
    tidiness: float  # Added, on a stack of parked cards, if the card beneath is wanted later.
    noise: float  # The most that chance adds to an appeal.
    longest_wait: int  # A card is parked in a cell only if so few must go home first.
    lowest_home: int  # With 1, the player forgets the foundations that are not yet started.
    saves_rows: bool  # An empty row is kept for the reserves, while they have cards.
    uncovers: bool  # A row's top card is moved off one that can go home.
    blind_draw_rate: int  # In so many turns of 1,024, the player draws without looking.
    parks_at_last: bool  # With no draw left, any card is parked.
    idle_move_rate: int  # In so many turns of 1,024, any card of a row may be moved.
    reads_backwards: bool  # Of equal moves, the last is made.
    seed: int


class Playout(Struct):
    """A game in progress, with the cards that each pile now takes and the piles they may leave."""

    board: Board
    random_state: int
    codes: Array[int] = shaped(MAX_PILES)
    sources: Array[int] = shaped(MAX_PILES)


@cache
def hasty_players() -> Array[Player]:
    """The same players everywhere: only `random()` is promised not to change between Pythons."""
    players, chance = Player.array(PLAYERS), Random(0).random

    def between(low: float, high: float) -> float:
        return low + (high - low) * chance()

    for player in players:
        player.home, player.frees_row = between(9, 12), between(4, 8)
        player.builds, player.fills_row, player.parks = between(3, 7), between(1, 4), between(1, 3)
        player.digging = between(-0.5, 2.5)
        player.waste_first = between(-1, 2)
        player.late_cards = between(-0.03, 0.08) * (chance() < 0.5)
        player.tidiness = between(0, 2)
        player.noise = between(0, 5) * chance() ** 2
        player.longest_wait = int(between(1, 5 if chance() < 0.85 else RANKS))
        player.parks_at_last = chance() < 0.4
        player.blind_draw_rate = int(between(0, 80)) * (chance() < 0.3)
        player.lowest_home = chance() < 0.5
        player.saves_rows = chance() < 0.15
        player.uncovers = chance() < 0.4
        player.idle_move_rate = int(between(0, 200)) * (chance() < 0.3)
        player.reads_backwards = chance() < 0.4
        player.seed = int(chance() * 2**30)
    return players


@entry
def play_deal(
    start: Board, book: Rulebook, players: Array[Player], playout: Playout, log: MoveLog
) -> tuple[int, int, int]:
    """Let each player try, leaving the last one's moves in the log.

    Return the wins, the cards sent home, and the last winner's number.
    """
    wins, score, winner = 0, 0, 0
    for number in range(len(players)):
        playout.board = start
        playout.random_state, log.length = players[number].seed, 0
        while log.length < _MOST_MOVES and _make_move(playout, book, players[number], log):
            pass
        score += playout.board.score
        if playout.board.score == book.cards:
            wins, winner = wins + 1, number
    return wins, score, winner


@kernel
def _make_move(playout: Playout, book: Rulebook, player: Player, log: MoveLog) -> bool:
    """Make the move that appeals most, and say whether there was one."""
    board, wanted, wanted_home, targets = playout.board, 0, 0, 0
    for pile in range(book.piles):
        place, case = book.pile_rules[pile], case_of(board, book, pile)
        playout.codes[pile], playout.sources[pile] = (
            place.codes[board.direction, case],
            place.sources[case],
        )
        wanted |= playout.codes[pile]
        wanted_home |= playout.codes[pile] * (place.role == FOUNDATION)
        targets |= (playout.codes[pile] != 0) << pile
    may_turn = can_turn(board, book)
    if may_turn and _random_number(playout) < player.blind_draw_rate:
        wanted = 0
    moves_idly = _random_number(playout) < player.idle_move_rate
    best, best_source, best_target = _TO_TURN if may_turn else _NEVER, NO_PILE, NO_PILE
    for index in range(book.piles):
        source = book.piles - 1 - index if player.reads_backwards else index
        card = top_of(board, source)
        if not (wanted >> card & 1 and is_free(board, book, source)):
            continue
        left = targets & ~(1 << source)
        while left:
            target = lowest_bit(left)
            left &= left - 1
            if playout.codes[target] >> card & playout.sources[target] >> source & 1:
                appeal = _appeal(board, book, player, source, target, wanted_home, moves_idly)
                if appeal > _TO_TURN:
                    appeal += player.noise * _random_number(playout) / 1024
                if appeal > best:
                    best, best_source, best_target = appeal, source, target
    if best_source != NO_PILE:
        move_card(board, book, best_source, best_target, log)
    elif may_turn:
        turn(board, book, log)
    return best_source != NO_PILE or may_turn


@kernel
def _appeal(
    board: Board,
    book: Rulebook,
    player: Player,
    source: int,
    target: int,
    wanted_home: int,
    moves_idly: bool,
) -> float:
    leaves, joins = book.pile_rules[source].role, book.pile_rules[target].role
    card, under, size = top_of(board, source), top_of(board, target), board.sizes[source]
    refill = book.pile_rules[source].refill
    digs = refill != NO_PILE and size == 1 and board.sizes[refill] > 0
    digs |= leaves == SUPPLY or (leaves == PARKING and _is_stack(book, source))
    bonus = player.digging * digs
    if joins == FOUNDATION:
        return player.home + bonus + player.waste_first * (leaves == WASTE)
    if joins == PARKING:
        if leaves != WASTE:
            return _NEVER
        if not _is_stack(book, target):
            wait = wait_of(board, book, card, player.lowest_home)
            reluctance = _LAST_RESORT if player.parks_at_last else _NEVER
            return player.parks if wait <= player.longest_wait else reluctance
        fit = 0.5 if under == EMPTY else 1.0 * (under % RANKS >= card % RANKS)
        return _LAST_RESORT - 2 + player.tidiness * fit
    if leaves == BUILDING:
        if size == 1:
            return player.frees_row if under != EMPTY else _LAST_RESORT if digs else _NEVER
        if player.uncovers and wanted_home >> board.cards[source, size - 2] & 1:
            return player.builds
        return player.builds if moves_idly else _NEVER
    if under != EMPTY:
        return player.builds + bonus
    if player.saves_rows and not digs and _has_supplies(board, book):
        return _LAST_RESORT
    return (
        player.fills_row
        + bonus
        + player.late_cards * wait_of(board, book, card, player.lowest_home)
    )


@kernel
def _is_stack(book: Rulebook, pile: int) -> bool:
    """Say whether a parking place takes a card on top of another. Otherwise it is a cell."""
    return book.pile_rules[pile].codes[0, 0] != 0


@kernel
def _has_supplies(board: Board, book: Rulebook) -> bool:
    for pile in range(book.piles):
        if book.pile_rules[pile].role == SUPPLY and is_free(board, book, pile):
            return True
    return False


@kernel
def _random_number(playout: Playout) -> int:
    """Return a number below 1,024."""
    playout.random_state += 1
    return hash_int(playout.random_state) & 1023
