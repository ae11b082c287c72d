"""Describes a Well state to the network. Cards are named by how soon they are wanted."""

from backbone.coach.fair.learned.network import TABLE, Marks, Numbering, mark
from backbone.solver.jit import kernel
from backbone.solver.records import Array, Int8, shaped
from backbone.solver.stacks import NO_CARD, card_at, size_of, top_of, total_size
from backbone.solver.well.model import (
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
    Context,
    State,
    Table,
    above,
    below,
    reserve_cards,
    row_class,
    table_card,
    wait,
    wanted,
    wastes_in_use,
)

BLANK = CODES

# Where a card may lie, from the handiest place to the least.
(
    _DIGGING,  # A reserve's top card, or a lone row card that the reserve would replace.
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
    _HOME,
) = range(14)
_PLACES = _HOME + 1
_BY_DEPTH = (_WASTE_TOP, _WASTE_SECOND, _WASTE_SHALLOW, _WASTE_SHALLOW, _WASTE_DEEP)
_BY_DRAWS = (_NEXT_DRAW, *[_SOON_DRAWN] * 2, *[_LATER_DRAWN] * 6, _LAST_DRAWN)


class MarkingContext(Context):
    places: Array[Array[Int8]] = shaped(CODES + 1, 2)  # Of each card's copies, the handier first.
    gaps: Array[Int8] = shaped(CODES)  # The unseen cards due before it.


_ROUNDS, _STAGES, _SIZES, _FAR, _MANY = 5, 8, 4, 6, 16
_rows = Numbering()
_TIME = _rows.block(_ROUNDS * _STAGES)
_WASTES = _rows.block(7)
_TALON = _rows.block(_ROUNDS * 16)
_RESERVE_SIZE = _rows.block(MAX_RESERVE + 1)
_RESERVE_CARDS = _rows.block(_ROUNDS * 16)
_OUTER_ROWS = _rows.block(MAX_ROWS - RESERVES + 1)
_SPACES = _rows.block(4 * 3)
_NEW_CARDS = _rows.block(2 * 3)
_HEIGHT = _rows.block(FULL_FOUNDATION + 1)
_CARD = _rows.block(2 * FULL_FOUNDATION * _PLACES)
_RUN = _rows.block(3 * _SIZES * RANKS)
_RUN_FUTURE = _rows.block(3 * _SIZES * 4)
_RUN_NEXT = _rows.block(2 * _PLACES)
_RUN_GAPS = _rows.block(3 * _FAR)
_DIG_WAIT = _rows.block(2 * _SIZES * RANKS)
_DIG_ROUTES = _rows.block(2 * 3 * (_FAR + 1))
_KNOWN_RUN = _rows.block(FULL_FOUNDATION + 1)
_OPENINGS = _rows.block(2 * _MANY)
_ALL_OPENINGS = _rows.block(2 * _MANY)
_WAYS_IN = _rows.block(_ROUNDS * _FAR)
_UNCOVERS = _rows.block(_FAR * _FAR)
NETWORK_ROWS = _rows.size


@kernel
def describe(state: State, context: MarkingContext, marks: Marks) -> None:
    table = state.table
    _locate(state, context)
    _mark_table(state, context, marks)
    openings = ways_in = 0
    for suit in range(SUITS):
        openings += _mark_suit(state, context, marks, suit)
    for row in range(context.rows):
        if table.top[row] < CODES:
            _mark_run(table, context, marks, row)
    for pile in range(RESERVES):
        if table.reserve[pile]:
            ways_in += _mark_digging(table, context, marks, RESERVE + pile)
            if table.size[pile] == 1:
                ways_in += _mark_digging(table, context, marks, pile)
    mark(marks, TABLE, _ALL_OPENINGS + 2 * min(openings, _MANY - 1) + _is_stock_unseen(state))
    mark(marks, TABLE, _WAYS_IN + (context.rounds - state.round) * _FAR + min(ways_in, _FAR - 1))
    _mark_wastes(state, context, marks)


@kernel
def _is_stock_unseen(state: State) -> bool:
    return size_of(state.talon, STOCK) > 0 and card_at(state.talon, STOCK, 0) == BLANK


@kernel
def _locate(state: State, context: MarkingContext) -> None:
    table, talon = state.table, state.talon
    stock = size_of(talon, STOCK)
    is_stock_unseen = _is_stock_unseen(state)
    unseen = _UNSEEN_IN_PLAY if is_stock_unseen else _UNSEEN_IN_RESERVE
    for suit in range(SUITS):
        for rank in range(RANKS):
            # Kings go home first.
            copies = context.places[suit * RANKS + rank]
            copies[0] = unseen if table.home[suit] < FULL_FOUNDATION - rank else _HOME
            copies[1] = unseen if table.home[suit] < RANKS - rank else _HOME
    for row in range(context.rows):
        card, size = table.top[row], table.size[row]
        if card < CODES:
            digs = row < RESERVES and size == 1 and table.reserve[row] > 0
            _place(context, card, _DIGGING if digs else _ROW_TOP)
            for _ in range(size - 1):
                card = below(card)
                _place(context, card, _IN_ROW)
    for pile in range(RESERVES):
        if table.reserve[pile]:
            _place(context, table_card(table, context, RESERVE + pile), _DIGGING)
    for waste in range(context.wastes):
        size = size_of(talon, waste)
        for depth in range(size):
            place = _BY_DEPTH[min(depth, len(_BY_DEPTH) - 1)]
            _place(context, card_at(talon, waste, size - 1 - depth), place)
    if not is_stock_unseen:
        draws, left = 0, wastes_in_use(context, state.round)
        for height in range(stock - 1, -1, -1):
            _place(
                context, card_at(talon, STOCK, height), _BY_DRAWS[min(draws, len(_BY_DRAWS) - 1)]
            )
            left -= 1
            if not left:
                draws, left = draws + 1, wastes_in_use(context, state.round)


@kernel
def _place(context: MarkingContext, card: int, place: int) -> None:
    copies = context.places[card]
    if copies[1] != _HOME:
        copies[1] = max(copies[0], place)
    copies[0] = min(copies[0], place)


@kernel
def _mark_table(state: State, context: MarkingContext, marks: Marks) -> None:
    table, talon = state.table, total_size(state.talon)
    redeals = context.rounds - state.round
    stage = (size_of(state.talon, STOCK) * (_STAGES - 1) + max(talon - 1, 0)) // max(talon, 1)
    mark(marks, TABLE, _TIME + redeals * _STAGES + stage)
    mark(marks, TABLE, _WASTES + wastes_in_use(context, state.round))
    mark(marks, TABLE, _TALON + redeals * 16 + min(talon // 4, 15))
    mark(marks, TABLE, _RESERVE_CARDS + redeals * 16 + min((reserve_cards(table) + 2) // 3, 15))
    mark(marks, TABLE, _OUTER_ROWS + context.rows - RESERVES)
    spaces = ace_spaces = new_cards = 0
    for pile in range(RESERVES):
        mark(marks, TABLE, _RESERVE_SIZE + table.reserve[pile])
        new_cards += table_card(table, context, RESERVE + pile) == BLANK
    for row in range(context.rows):
        if not table.size[row]:
            takes_ace = row_class(table, context, row) == TAKES_ACE
            spaces, ace_spaces = spaces + (not takes_ace), ace_spaces + takes_ace
    mark(marks, TABLE, _SPACES + min(spaces, 3) * 3 + min(ace_spaces, 2))
    mark(marks, TABLE, _NEW_CARDS + min(new_cards, 2) * 2 + (top_of(state.talon, 0) == BLANK))


@kernel
def _mark_suit(state: State, context: MarkingContext, marks: Marks, suit: int) -> int:
    """Where each card lies. Returns the *openings*: unseen cards that known ones lead up to."""
    table, is_last_round = state.table, state.round == context.rounds
    home = table.home[suit]
    card = wanted(suit, home)
    gaps = known_run = reached = 0
    for due in range(FULL_FOUNDATION - home):
        place = context.places[card, int(due >= RANKS)]
        mark(marks, suit, _CARD + (is_last_round * FULL_FOUNDATION + due) * _PLACES + place)
        if due < RANKS:
            context.gaps[card] = gaps
        reached |= (gaps == 0) << card
        gaps += place >= _UNSEEN_IN_PLAY
        known_run += gaps == 0
        card = below(card)
    for row in range(context.rows):
        card = _next_on_row(table, context, row, suit)
        if card < CODES:
            for _ in range(_FAR):
                reached |= 1 << card
                if context.places[card, 0] >= _UNSEEN_IN_PLAY:
                    break
                card = above(card)
    openings = 0
    for card in range(suit * RANKS, (suit + 1) * RANKS):
        for copy in range(2):
            place = context.places[card, copy]
            openings += (reached >> card) & (place >= _UNSEEN_IN_PLAY) & (place != _HOME)
    mark(marks, suit, _HEIGHT + home)
    mark(marks, suit, _KNOWN_RUN + known_run)
    mark(marks, suit, _OPENINGS + 2 * min(openings, _MANY - 1) + _is_stock_unseen(state))
    return openings


@kernel
def _next_on_row(table: Table, context: MarkingContext, row: int, suit: int) -> int:
    """The one card of this suit that a row takes, or NO_CARD."""
    if table.size[row]:
        return above(table.top[row]) if table.top[row] // RANKS == suit else NO_CARD
    return suit * RANKS if row_class(table, context, row) == TAKES_ACE else NO_CARD


@kernel
def _mark_run(table: Table, context: MarkingContext, marks: Marks, row: int) -> None:
    """When a row can go home, what it blocks until then, and what it could take."""
    card, size = table.top[row], table.size[row]
    suit, due = card // RANKS, wait(table, card)
    blocked = min((table.reserve[row] + 4) // 5, 2) if row < RESERVES else 0
    kind = blocked * _SIZES + min((size + 1) // 2 - (size == 1), _SIZES - 1)
    start = table.home[suit] + due
    # Its first chance ends in the first run, spans both, lies in the second, or never comes.
    future = (start + size > RANKS) + (start >= RANKS) + (start + size > FULL_FOUNDATION)
    mark(marks, suit, _RUN + kind * RANKS + due)
    mark(marks, suit, _RUN_FUTURE + kind * 4 + future)
    mark(marks, suit, _RUN_NEXT + (blocked > 0) * _PLACES + context.places[above(card), 0])
    mark(marks, suit, _RUN_GAPS + blocked * _FAR + min(context.gaps[card], _FAR - 1))


@kernel
def _mark_digging(table: Table, context: MarkingContext, marks: Marks, pile: int) -> bool:
    """How far a card that covers a reserve is from a foundation or row. True if within reach."""
    card, is_row = table_card(table, context, pile), pile < RESERVE
    if card == BLANK:
        return False
    suit, size = card // RANKS, min((table.reserve[pile % RESERVES] - 1) // 3, _SIZES - 1)
    mark(marks, suit, _DIG_WAIT + (is_row * _SIZES + size) * RANKS + wait(table, card))
    nearest = _FAR
    for row in range(context.rows):
        link, chain = _next_on_row(table, context, row, suit), 0
        if row != pile and link < CODES:
            while link != card and chain < nearest and context.places[link, 0] <= _UNSEEN_IN_PLAY:
                link, chain = above(link), chain + 1
            nearest = chain if link == card else nearest
    routes = min(context.gaps[card], 2) * (_FAR + 1) + nearest
    mark(marks, suit, _DIG_ROUTES + is_row * 3 * (_FAR + 1) + routes)
    return bool(nearest < _FAR or context.gaps[card] == 0)


@kernel
def _mark_wastes(state: State, context: MarkingContext, marks: Marks) -> None:
    """How soon each waste's top card is wanted, against the card that it covers."""
    for waste in range(context.wastes):
        size = size_of(state.talon, waste)
        if size > 1 and top_of(state.talon, waste) != BLANK:
            top, under = (
                card_at(state.talon, waste, size - 1),
                card_at(state.talon, waste, size - 2),
            )
            first = min(wait(state.table, top), _FAR - 1)
            second = min(wait(state.table, under), _FAR - 1)
            mark(marks, under // RANKS, _UNCOVERS + first * _FAR + second)
