"""Describes a Well state to the network. Cards are named by how soon they are wanted."""

import numpy as np

from backbone.kernels.jit import kernel
from backbone.kernels.network import TABLE, Features, Numbering, add_amounts, add_feature
from backbone.kernels.structs import Array, Int8, Int16, Struct, shaped
from backbone.solver.blanks import BLANK_CODE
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
from backbone.solver.families.whereabouts import HOME, note_place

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
) = range(HOME + 1, HOME + 14)
_PLACES = _UNSEEN_IN_RESERVE + 1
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
    ways_in: Int16
    spaces: Int16
    digging_waits: Int16
    row_waits: Int16


class FairContext(Context):
    totals: Array[Totals] = shaped(1)  # An array, so that it can be viewed as numbers.
    places: Array[Array[Int8]] = shaped(CODES + 1, 2)  # Of each card's copies, the handier first.
    gaps: Array[Int8] = shaped(CODES)  # The unseen cards due before it.
    dealt_stock: Array[Int8] = shaped(MAX_CARDS)  # What the blanks stand for.
    dealt_reserves: Array[Array[Int8]] = shaped(RESERVES, MAX_RESERVE)


_ROUNDS, _STAGES, _SIZES, _FAR, _MANY = 5, 8, 4, 6, 16
_rows = Numbering()
_TOTALS = _rows.block(Totals.DTYPE.itemsize // 2)
_TIME = _rows.block(_ROUNDS * _STAGES)
_WASTES = _rows.block(7)
_TALON = _rows.block(_ROUNDS * 16)
_RESERVE_SIZE = _rows.block(MAX_RESERVE + 1)
_RESERVE_CARDS = _rows.block(_ROUNDS * 16)
_OUTER_ROWS = _rows.block(MAX_ROWS - RESERVES + 1)
_SPACES = _rows.block(4 * 3)
_NEW_CARDS = _rows.block(RESERVES + 1)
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
def add_features(state: State, context: FairContext, features: Features) -> None:
    table, totals = state.table, context.totals[0]
    totals.row_cards = totals.digging_waits = totals.row_waits = 0
    _locate(state, context)
    _describe_table(state, context, features)
    openings = ways_in = 0
    for suit in range(SUITS):
        openings += _describe_suit(state, context, features, suit)
    for row in range(context.rows):
        if table.top[row] < CODES:
            _describe_run(table, context, features, row)
    for pile in range(RESERVES):
        if table.reserve[pile]:
            ways_in += _describe_digging(table, context, features, RESERVE + pile)
            if table.size[pile] == 1:
                ways_in += _describe_digging(table, context, features, pile)
    add_feature(
        features, TABLE, _ALL_OPENINGS + 2 * min(openings, _MANY - 1) + has_unseen_stock(state)
    )
    add_feature(
        features, TABLE, _WAYS_IN + (context.rounds - state.round) * _FAR + min(ways_in, _FAR - 1)
    )
    _describe_wastes(state, context, features)
    totals.openings, totals.ways_in = openings, ways_in
    add_amounts(features, _TOTALS, context.totals.view(np.int16))


@kernel
def has_unseen_stock(state: State) -> bool:
    return size_of(state.talon, STOCK) > 0 and card_at(state.talon, STOCK, 0) == BLANK_CODE


@kernel
def _locate(state: State, context: FairContext) -> None:
    table, talon = state.table, state.talon
    stock = size_of(talon, STOCK)
    is_stock_unseen = has_unseen_stock(state)
    unseen = _UNSEEN_IN_PLAY if is_stock_unseen else _UNSEEN_IN_RESERVE
    for suit in range(SUITS):
        for rank in range(RANKS):
            # Kings go home first.
            copies = context.places[suit * RANKS + rank]
            copies[0] = unseen if table.home[suit] < FULL_FOUNDATION - rank else HOME
            copies[1] = unseen if table.home[suit] < RANKS - rank else HOME
    for row in range(context.rows):
        card, size = table.top[row], table.size[row]
        if card < CODES:
            digs = row < RESERVES and size == 1 and table.reserve[row] > 0
            note_place(context.places, card, _DIGGING if digs else _ROW_TOP)
            for _ in range(size - 1):
                card = below(card)
                note_place(context.places, card, _IN_ROW)
    for pile in range(RESERVES):
        if table.reserve[pile]:
            note_place(context.places, table_card(table, context, RESERVE + pile), _DIGGING)
    for waste in range(context.wastes):
        size = size_of(talon, waste)
        for depth in range(size):
            place = _BY_DEPTH[min(depth, len(_BY_DEPTH) - 1)]
            note_place(context.places, card_at(talon, waste, size - 1 - depth), place)
    if not is_stock_unseen:
        draws, left = 0, wastes_in_use(context, state.round)
        for height in range(stock - 1, -1, -1):
            note_place(
                context.places,
                card_at(talon, STOCK, height),
                _BY_DRAWS[min(draws, len(_BY_DRAWS) - 1)],
            )
            left -= 1
            if not left:
                draws, left = draws + 1, wastes_in_use(context, state.round)


@kernel
def _describe_table(state: State, context: FairContext, features: Features) -> None:
    table, talon = state.table, total_size(state.talon)
    redeals = context.rounds - state.round
    stage = (size_of(state.talon, STOCK) * (_STAGES - 1) + max(talon - 1, 0)) // max(talon, 1)
    add_feature(features, TABLE, _TIME + redeals * _STAGES + stage)
    add_feature(features, TABLE, _WASTES + wastes_in_use(context, state.round))
    add_feature(features, TABLE, _TALON + redeals * 16 + min(talon // 4, 15))
    add_feature(
        features, TABLE, _RESERVE_CARDS + redeals * 16 + min((reserve_cards(table) + 2) // 3, 15)
    )
    add_feature(features, TABLE, _OUTER_ROWS + context.rows - RESERVES)
    spaces = ace_spaces = new_cards = 0
    for pile in range(RESERVES):
        add_feature(features, TABLE, _RESERVE_SIZE + table.reserve[pile])
        new_cards += table_card(table, context, RESERVE + pile) == BLANK_CODE
    for row in range(context.rows):
        if not table.size[row]:
            takes_ace = row_class(table, context, row) == TAKES_ACE
            spaces, ace_spaces = spaces + (not takes_ace), ace_spaces + takes_ace
    add_feature(features, TABLE, _SPACES + min(spaces, 3) * 3 + min(ace_spaces, 2))
    add_feature(features, TABLE, _NEW_CARDS + new_cards)
    totals = context.totals[0]
    totals.reserve_cards, totals.talon_cards, totals.spaces = reserve_cards(table), talon, spaces
    totals.redeals, totals.draws_left = redeals, size_of(state.talon, STOCK) + redeals * talon


@kernel
def _describe_suit(state: State, context: FairContext, features: Features, suit: int) -> int:
    """Where each card lies. Returns the *openings*: unseen cards that known ones lead up to."""
    table, is_last_round = state.table, state.round == context.rounds
    home = table.home[suit]
    card = wanted(suit, home)
    gaps = known_run = reached = 0
    for due in range(FULL_FOUNDATION - home):
        place = context.places[card, int(due >= RANKS)]
        add_feature(
            features, suit, _CARD + (is_last_round * FULL_FOUNDATION + due) * _PLACES + place
        )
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
                if not HOME < context.places[card, 0] < _UNSEEN_IN_PLAY:
                    break
                card = above(card)
    openings = 0
    for card in range(suit * RANKS, (suit + 1) * RANKS):
        for copy in range(2):
            place = context.places[card, copy]
            openings += (reached >> card) & (place >= _UNSEEN_IN_PLAY)
    add_feature(features, suit, _HEIGHT + home)
    add_feature(features, suit, _KNOWN_RUN + known_run)
    add_feature(features, suit, _OPENINGS + 2 * min(openings, _MANY - 1) + has_unseen_stock(state))
    return openings


@kernel
def _next_on_row(table: Table, context: FairContext, row: int, suit: int) -> int:
    """The one card of this suit that a row takes, or NO_CARD."""
    if table.size[row]:
        return above(table.top[row]) if table.top[row] // RANKS == suit else NO_CARD
    return suit * RANKS if row_class(table, context, row) == TAKES_ACE else NO_CARD


@kernel
def _describe_run(table: Table, context: FairContext, features: Features, row: int) -> None:
    """When a row can go home, what it blocks until then, and what it could take."""
    card, size = table.top[row], table.size[row]
    suit, due = card // RANKS, wait(table, card)
    blocked = min((table.reserve[row] + 4) // 5, 2) if row < RESERVES else 0
    kind = blocked * _SIZES + min((size + 1) // 2 - (size == 1), _SIZES - 1)
    context.totals[0].row_cards += size
    context.totals[0].row_waits += due
    start = table.home[suit] + due
    # Its first chance ends in the first run, spans both, lies in the second, or never comes.
    future = (start + size > RANKS) + (start >= RANKS) + (start + size > FULL_FOUNDATION)
    add_feature(features, suit, _RUN + kind * RANKS + due)
    add_feature(features, suit, _RUN_FUTURE + kind * 4 + future)
    add_feature(
        features, suit, _RUN_NEXT + (blocked > 0) * _PLACES + context.places[above(card), 0]
    )
    add_feature(features, suit, _RUN_GAPS + blocked * _FAR + min(context.gaps[card], _FAR - 1))


@kernel
def _describe_digging(table: Table, context: FairContext, features: Features, pile: int) -> bool:
    """How far a card that covers a reserve is from a foundation or row. True if within reach."""
    card, is_row = table_card(table, context, pile), pile < RESERVE
    if card == BLANK_CODE:
        return False
    suit, size = card // RANKS, min((table.reserve[pile % RESERVES] - 1) // 3, _SIZES - 1)
    add_feature(features, suit, _DIG_WAIT + (is_row * _SIZES + size) * RANKS + wait(table, card))
    context.totals[0].digging_waits += wait(table, card)
    nearest = _FAR
    for row in range(context.rows):
        link, chain = _next_on_row(table, context, row, suit), 0
        if row != pile and link < CODES:
            while link != card and chain < nearest and _may_come(context, link):
                link, chain = above(link), chain + 1
            nearest = chain if link == card else nearest
    routes = min(context.gaps[card], 2) * (_FAR + 1) + nearest
    add_feature(features, suit, _DIG_ROUTES + is_row * 3 * (_FAR + 1) + routes)
    return bool(nearest < _FAR or context.gaps[card] == 0)


@kernel
def _may_come(context: FairContext, card: int) -> bool:
    return HOME < context.places[card, 0] <= _UNSEEN_IN_PLAY


@kernel
def _describe_wastes(state: State, context: FairContext, features: Features) -> None:
    """How soon each waste's top card is wanted, against the card that it covers."""
    for waste in range(context.wastes):
        size = size_of(state.talon, waste)
        if size > 1 and top_of(state.talon, waste) != BLANK_CODE:
            top, under = (
                card_at(state.talon, waste, size - 1),
                card_at(state.talon, waste, size - 2),
            )
            first = min(wait(state.table, top), _FAR - 1)
            second = min(wait(state.table, under), _FAR - 1)
            add_feature(features, under // RANKS, _UNCOVERS + first * _FAR + second)
