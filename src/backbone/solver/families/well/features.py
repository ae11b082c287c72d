"""Describes a Well state to the network. Cards are named by how soon they are wanted."""

import numpy as np

from backbone.kernels.jit import kernel
from backbone.kernels.network import GLOBAL, Features, RowAllocator, add_amounts, add_feature
from backbone.kernels.structs import Array, Int8, Int16, Struct, shaped
from backbone.solver.blanks import BLANK_CODE
from backbone.solver.families.locations import HOME, record_location
from backbone.solver.families.stacks import MAX_CARDS, NO_CARD, card_at, size_of, top_of, total_size
from backbone.solver.families.well.model import (
    CODES,
    FULL_FOUNDATION,
    MAX_RESERVE,
    MAX_ROWS,
    RANKS,
    RESERVE,
    RESERVES,
    STOCK,
    SUITS,
    TAKES_ACE,
    Board,
    Context,
    State,
    above,
    below,
    board_card,
    cards_due_before,
    reserve_cards,
    row_class,
    wanted,
    wastes_in_use,
)
from backbone.solver.families.well.timing import Counts, Timing

# Where a card may lie, from the easiest place to reach to the hardest.
(
    _COVERS_RESERVE,  # A reserve's top card, or a lone row card that the reserve would replace.
    _ROW_TOP,
    _WASTE_TOP,
    _IN_ROW,
    _NEXT_DRAW,
    _WASTE_SECOND,
    _SOON_DRAWN,
    _WASTE_SHALLOW,
    _LATER_DRAWN,
    _LAST_DRAWN,
    _WASTE_DEEP,
    _UNSEEN_IN_PLAY,  # In the stock, perhaps.
    _UNSEEN_IN_RESERVE,
) = range(HOME + 1, HOME + 14)
_LOCATIONS = _UNSEEN_IN_RESERVE + 1
_BY_DEPTH = (_WASTE_TOP, _WASTE_SECOND, _WASTE_SHALLOW, _WASTE_SHALLOW, _WASTE_DEEP)
_BY_DRAWS = (_NEXT_DRAW, *[_SOON_DRAWN] * 2, *[_LATER_DRAWN] * 6, _LAST_DRAWN)


class Totals(Struct):
    """Features that are amounts. The network learns from these soonest."""

    reserve_cards: Int16
    talon_cards: Int16
    row_cards: Int16
    redeals: Int16
    draws_left: Int16
    openings: Int16
    reachable_covers: Int16
    spaces: Int16
    covering_waits: Int16
    row_waits: Int16


FORECASTS = 4
"""How many things `memory_features` counts ahead."""


class SimulatorContext(Context):
    has_memory: bool
    totals: Array[Totals] = shaped(1)  # An array, so that it can be viewed as numbers.
    locations: Array[Array[Int8]] = shaped(CODES + 1, 2)  # See `families.locations`.
    gaps: Array[Int8] = shaped(CODES)  # The unseen cards due before it.
    timing: Timing  # This and the next are for `memory_features`.
    forecast: Array[Counts] = shaped(FORECASTS)
    dealt_stock: Array[Int8] = shaped(MAX_CARDS)  # What the blanks stand for.
    dealt_reserves: Array[Array[Int8]] = shaped(RESERVES, MAX_RESERVE)


ROUNDS, _STAGES, SIZE_CLASSES = 5, 8, 4
LOW_CAP, HIGH_CAP = 6, 16  # The rows that a count has. Greater counts share the last.
_rows = RowAllocator()
_TOTALS = _rows.allocate(Totals.DTYPE.itemsize // 2)
_TIME = _rows.allocate(ROUNDS * _STAGES)
_WASTES = _rows.allocate(7)
_TALON = _rows.allocate(ROUNDS * 16)
_RESERVE_SIZE = _rows.allocate(MAX_RESERVE + 1)
_RESERVE_CARDS = _rows.allocate(ROUNDS * 16)
_OUTER_ROWS = _rows.allocate(MAX_ROWS - RESERVES + 1)
_SPACES = _rows.allocate(4 * 3)
_NEW_CARDS = _rows.allocate(RESERVES + 1)
_HEIGHT = _rows.allocate(FULL_FOUNDATION + 1)
_CARD = _rows.allocate(2 * FULL_FOUNDATION * _LOCATIONS)
_RUN = _rows.allocate(3 * SIZE_CLASSES * RANKS)
_RUN_FUTURE = _rows.allocate(3 * SIZE_CLASSES * 4)
_RUN_NEXT = _rows.allocate(2 * _LOCATIONS)
_RUN_GAPS = _rows.allocate(3 * LOW_CAP)
_COVER_WAIT = _rows.allocate(2 * SIZE_CLASSES * RANKS)
_COVER_ROUTES = _rows.allocate(2 * 3 * (LOW_CAP + 1))
_KNOWN_RUN = _rows.allocate(FULL_FOUNDATION + 1)
_OPENINGS = _rows.allocate(2 * HIGH_CAP)
_ALL_OPENINGS = _rows.allocate(2 * HIGH_CAP)
_REACHABLE_COVERS = _rows.allocate(ROUNDS * LOW_CAP)
_UNCOVERS = _rows.allocate(LOW_CAP * LOW_CAP)
_NO_MEMORY = _rows.allocate(ROUNDS * _STAGES)
TABLE_ROWS = _rows.size


@kernel
def add_table_features(state: State, context: SimulatorContext, features: Features) -> None:
    board, totals = state.board, context.totals[0]
    totals.row_cards = totals.covering_waits = totals.row_waits = 0
    _locate(state, context)
    _add_global_features(state, context, features)
    openings = reachable_covers = 0
    for suit in range(SUITS):
        openings += _add_suit_features(state, context, features, suit)
    for row in range(context.rows):
        if board.top[row] < CODES:
            _add_run_features(board, context, features, row)
    for pile in range(RESERVES):
        if board.reserve[pile]:
            reachable_covers += _add_covering_features(board, context, features, RESERVE + pile)
            if board.size[pile] == 1:
                reachable_covers += _add_covering_features(board, context, features, pile)
    add_feature(
        features,
        GLOBAL,
        _ALL_OPENINGS + 2 * min(openings, HIGH_CAP - 1) + has_unseen_stock(state, context),
    )
    add_feature(
        features,
        GLOBAL,
        _REACHABLE_COVERS
        + (context.rounds - state.round) * LOW_CAP
        + min(reachable_covers, LOW_CAP - 1),
    )
    _add_waste_features(state, context, features)
    totals.openings, totals.reachable_covers = openings, reachable_covers
    add_amounts(features, _TOTALS, context.totals.view(np.int16))


@kernel
def has_unseen_stock(state: State, context: SimulatorContext) -> bool:
    """Say whether the stock has cards, in an order that the player doesn't know."""
    if not size_of(state.talon, STOCK):
        return False
    return not context.has_memory or card_at(state.talon, STOCK, 0) == BLANK_CODE


@kernel
def _locate(state: State, context: SimulatorContext) -> None:
    board, talon = state.board, state.talon
    stock = size_of(talon, STOCK)
    is_stock_unseen = has_unseen_stock(state, context)
    unseen = _UNSEEN_IN_PLAY if is_stock_unseen else _UNSEEN_IN_RESERVE
    for suit in range(SUITS):
        for rank in range(RANKS):
            # Kings go home first.
            copies = context.locations[suit * RANKS + rank]
            copies[0] = unseen if board.home[suit] < FULL_FOUNDATION - rank else HOME
            copies[1] = unseen if board.home[suit] < RANKS - rank else HOME
    for row in range(context.rows):
        card, size = board.top[row], board.size[row]
        if card < CODES:
            shortens_reserve = row < RESERVES and size == 1 and board.reserve[row] > 0
            record_location(
                context.locations, card, _COVERS_RESERVE if shortens_reserve else _ROW_TOP
            )
            for _ in range(size - 1):
                card = below(card)
                record_location(context.locations, card, _IN_ROW)
    for pile in range(RESERVES):
        if board.reserve[pile]:
            record_location(
                context.locations, board_card(board, context, RESERVE + pile), _COVERS_RESERVE
            )
    for waste in range(context.wastes):
        size = size_of(talon, waste)
        for depth in range(size):
            location = _BY_DEPTH[min(depth, len(_BY_DEPTH) - 1)]
            record_location(context.locations, card_at(talon, waste, size - 1 - depth), location)
    if not is_stock_unseen:
        draws, left = 0, wastes_in_use(context, state.round)
        for height in range(stock - 1, -1, -1):
            record_location(
                context.locations,
                card_at(talon, STOCK, height),
                _BY_DRAWS[min(draws, len(_BY_DRAWS) - 1)],
            )
            left -= 1
            if not left:
                draws, left = draws + 1, wastes_in_use(context, state.round)


@kernel
def _add_global_features(state: State, context: SimulatorContext, features: Features) -> None:
    board, talon = state.board, total_size(state.talon)
    redeals = context.rounds - state.round
    stage = (size_of(state.talon, STOCK) * (_STAGES - 1) + max(talon - 1, 0)) // max(talon, 1)
    add_feature(features, GLOBAL, _TIME + redeals * _STAGES + stage)
    if not context.has_memory:
        add_feature(features, GLOBAL, _NO_MEMORY + redeals * _STAGES + stage)
    add_feature(features, GLOBAL, _WASTES + wastes_in_use(context, state.round))
    add_feature(features, GLOBAL, _TALON + redeals * 16 + min(talon // 4, 15))
    add_feature(
        features, GLOBAL, _RESERVE_CARDS + redeals * 16 + min((reserve_cards(board) + 2) // 3, 15)
    )
    add_feature(features, GLOBAL, _OUTER_ROWS + context.rows - RESERVES)
    spaces = ace_spaces = new_cards = 0
    for pile in range(RESERVES):
        add_feature(features, GLOBAL, _RESERVE_SIZE + board.reserve[pile])
        new_cards += board_card(board, context, RESERVE + pile) == BLANK_CODE
    for row in range(context.rows):
        if not board.size[row]:
            takes_ace = row_class(board, context, row) == TAKES_ACE
            spaces, ace_spaces = spaces + (not takes_ace), ace_spaces + takes_ace
    add_feature(features, GLOBAL, _SPACES + min(spaces, 3) * 3 + min(ace_spaces, 2))
    add_feature(features, GLOBAL, _NEW_CARDS + new_cards)
    totals = context.totals[0]
    totals.reserve_cards, totals.talon_cards, totals.spaces = reserve_cards(board), talon, spaces
    totals.redeals, totals.draws_left = redeals, size_of(state.talon, STOCK) + redeals * talon


@kernel
def _add_suit_features(
    state: State, context: SimulatorContext, features: Features, suit: int
) -> int:
    """Where each card lies. Returns the *openings*: unseen cards that known ones lead up to."""
    board, is_last_round = state.board, state.round == context.rounds
    home = board.home[suit]
    card = wanted(suit, home)
    gaps = known_run = reached = 0
    for due in range(FULL_FOUNDATION - home):
        location = context.locations[card, int(due >= RANKS)]
        add_feature(
            features, suit, _CARD + (is_last_round * FULL_FOUNDATION + due) * _LOCATIONS + location
        )
        if due < RANKS:
            context.gaps[card] = gaps
        reached |= (gaps == 0) << card
        gaps += location >= _UNSEEN_IN_PLAY
        known_run += gaps == 0
        card = below(card)
    for row in range(context.rows):
        card = _next_on_row(board, context, row, suit)
        if card < CODES:
            for _ in range(LOW_CAP):
                reached |= 1 << card
                if not HOME < context.locations[card, 0] < _UNSEEN_IN_PLAY:
                    break
                card = above(card)
    openings = 0
    for card in range(suit * RANKS, (suit + 1) * RANKS):
        openings += (reached >> card & 1) * unseen_copies(context, card)
    add_feature(features, suit, _HEIGHT + home)
    add_feature(features, suit, _KNOWN_RUN + known_run)
    add_feature(
        features,
        suit,
        _OPENINGS + 2 * min(openings, HIGH_CAP - 1) + has_unseen_stock(state, context),
    )
    return openings


@kernel
def unseen_copies(context: SimulatorContext, card: int) -> int:
    copies = context.locations[card]
    return int(copies[0] >= _UNSEEN_IN_PLAY) + int(copies[1] >= _UNSEEN_IN_PLAY)


@kernel
def run_kind(board: Board, row: int) -> int:
    """Class a row by the size of the reserve that it blocks, and then by its own."""
    size = board.size[row]
    blocked = min((board.reserve[row] + 4) // 5, 2) if row < RESERVES else 0
    return int(blocked * SIZE_CLASSES + min((size + 1) // 2 - (size == 1), SIZE_CLASSES - 1))


@kernel
def reserve_kind(board: Board, pile: int) -> int:
    """Class a reserve, or the row that it refills, by the reserve's size."""
    return int(min((board.reserve[pile % RESERVES] - 1) // 3, SIZE_CLASSES - 1))


@kernel
def _next_on_row(board: Board, context: SimulatorContext, row: int, suit: int) -> int:
    """The one card of this suit that a row takes, or NO_CARD."""
    if board.size[row]:
        return above(board.top[row]) if board.top[row] // RANKS == suit else NO_CARD
    return suit * RANKS if row_class(board, context, row) == TAKES_ACE else NO_CARD


@kernel
def _add_run_features(
    board: Board, context: SimulatorContext, features: Features, row: int
) -> None:
    """When a row can go home, what it blocks until then, and what it could take."""
    card, size = board.top[row], board.size[row]
    suit, due = card // RANKS, cards_due_before(board, card)
    kind = run_kind(board, row)
    blocked = kind // SIZE_CLASSES
    context.totals[0].row_cards += size
    context.totals[0].row_waits += due
    start = board.home[suit] + due
    # Its first chance ends in the first run, spans both, lies in the second, or never comes.
    future = (start + size > RANKS) + (start >= RANKS) + (start + size > FULL_FOUNDATION)
    add_feature(features, suit, _RUN + kind * RANKS + due)
    add_feature(features, suit, _RUN_FUTURE + kind * 4 + future)
    add_feature(
        features, suit, _RUN_NEXT + (blocked > 0) * _LOCATIONS + context.locations[above(card), 0]
    )
    add_feature(
        features, suit, _RUN_GAPS + blocked * LOW_CAP + min(context.gaps[card], LOW_CAP - 1)
    )


@kernel
def _add_covering_features(
    board: Board, context: SimulatorContext, features: Features, pile: int
) -> bool:
    """How far a card that covers a reserve is from a foundation or row. True if within reach."""
    card, is_row = board_card(board, context, pile), pile < RESERVE
    if card == BLANK_CODE:
        return False
    suit, size = card // RANKS, reserve_kind(board, pile)
    add_feature(
        features,
        suit,
        _COVER_WAIT + (is_row * SIZE_CLASSES + size) * RANKS + cards_due_before(board, card),
    )
    context.totals[0].covering_waits += cards_due_before(board, card)
    nearest = LOW_CAP
    for row in range(context.rows):
        link, chain = _next_on_row(board, context, row, suit), 0
        if row != pile and link < CODES:
            while link != card and chain < nearest and _may_come(context, link):
                link, chain = above(link), chain + 1
            nearest = chain if link == card else nearest
    routes = min(context.gaps[card], 2) * (LOW_CAP + 1) + nearest
    add_feature(features, suit, _COVER_ROUTES + is_row * 3 * (LOW_CAP + 1) + routes)
    return bool(nearest < LOW_CAP or context.gaps[card] == 0)


@kernel
def _may_come(context: SimulatorContext, card: int) -> bool:
    return HOME < context.locations[card, 0] <= _UNSEEN_IN_PLAY


@kernel
def _add_waste_features(state: State, context: SimulatorContext, features: Features) -> None:
    """How soon each waste's top card is wanted, against the card that it covers."""
    for waste in range(context.wastes):
        size = size_of(state.talon, waste)
        if size > 1 and top_of(state.talon, waste) != BLANK_CODE:
            top, under = (
                card_at(state.talon, waste, size - 1),
                card_at(state.talon, waste, size - 2),
            )
            first = min(cards_due_before(state.board, top), LOW_CAP - 1)
            second = min(cards_due_before(state.board, under), LOW_CAP - 1)
            add_feature(features, under // RANKS, _UNCOVERS + first * LOW_CAP + second)
