"""Describes a Braid or Fort state to the network. Cards are named by how soon they are wanted."""

from backbone.kernels.bits import count_bits, highest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.network import TABLE, Features, Numbering, add_amounts, add_feature
from backbone.solver.families.braid.model import (
    CODES,
    FIELDS,
    MAX_CELLS,
    MAX_DECKS,
    MAX_PLAIT,
    PASS,
    RANKS,
    SUITS,
    SUMS,
    Context,
    Setup,
    State,
    height_of,
    in_talon,
)

# Where a card may lie, from the handiest place to the least.
(
    _EXPOSED,
    _PARKED,
    _WASTE_TOP,
    _SOON_DRAWN,
    _IN_STOCK,
    _PLAIT_SHALLOW,
    _WASTE_SHALLOW,
    _PLAIT_DEEP,
    _WASTE_DEEP,
    _HOME,
) = range(10)
_PLACES = _HOME + 1
# The sums: four of the cards in each place, and then these.
_FREE_CELLS, _DRAWS_LEFT = range(4 * _PLACES, SUMS)
_SHALLOW, _SOON = 4, 12
_ROUNDS, _STAGES, _FAR, _SIZES = 3, 8, 7, 24

_rows = Numbering()
_SUMS = _rows.block(SUMS)
_GAME = _rows.block(3)
_TIME = _rows.block((_ROUNDS + 1) * _STAGES * 2)
_TALON = _rows.block(_ROUNDS * _SIZES)
_WASTE = _rows.block(_ROUNDS * _SIZES)
_PLAIT = _rows.block(_ROUNDS * (MAX_PLAIT + 1))
_FREE = _rows.block(_ROUNDS * (MAX_CELLS + 1))
_HEIGHT = _rows.block(_ROUNDS * (RANKS + 1))
_CARD = _rows.block(2 * 2 * RANKS * _PLACES)
_WAY = _rows.block(2 * 2 * _PLACES * _FAR * 3)
NETWORK_ROWS = _rows.size


@kernel
def add_features(state: State, context: Context, features: Features) -> None:
    setup = context.setup
    waste, stock = _locate(state, setup)
    redeals = setup.redeals - state.now // PASS
    rounds, plait = min(redeals, _ROUNDS - 1), count_bits(state.plait)
    stage = (stock * (_STAGES - 1) + max(waste + stock - 1, 0)) // max(waste + stock, 1)
    time = (min(redeals, _ROUNDS) * _STAGES + stage) * 2 + _is_unseen(state, setup)
    add_feature(features, TABLE, _GAME + setup.alike * (setup.decks - 1))
    add_feature(features, TABLE, _TIME + time)
    add_feature(features, TABLE, _TALON + rounds * _SIZES + min((waste + stock) // 4, _SIZES - 1))
    add_feature(features, TABLE, _WASTE + rounds * _SIZES + min((waste + 2) // 3, _SIZES - 1))
    add_feature(features, TABLE, _PLAIT + rounds * (MAX_PLAIT + 1) + plait)
    add_feature(features, TABLE, _FREE + rounds * (MAX_CELLS + 1) + state.free)
    for index in range(SUMS):
        setup.sums[index] = 0
    setup.sums[_FREE_CELLS], setup.sums[_DRAWS_LEFT] = state.free, stock + redeals * (waste + stock)
    for foundation in range(SUITS * setup.decks):
        height = height_of(state.heights, foundation)
        add_feature(features, foundation // setup.decks, _HEIGHT + rounds * (RANKS + 1) + height)
        _describe_way(state, setup, features, foundation, redeals == 0)
    add_amounts(features, _SUMS, setup.sums)


@kernel
def _is_unseen(state: State, setup: Setup) -> bool:
    return setup.is_stock_unseen and state.now < PASS


@kernel
def _locate(state: State, setup: Setup) -> tuple[int, int]:
    """Fill in `setup.places`. Return the sizes of the waste and the stock."""
    for code in range(CODES):
        for copy in range(MAX_DECKS):
            setup.places[code, copy] = _PARKED if copy < state.held[code] else _HOME
    plait, depth = state.plait, -FIELDS
    while plait:
        top = highest_bit(plait)
        place = _EXPOSED if depth <= 0 else _PLAIT_SHALLOW if depth <= _SHALLOW else _PLAIT_DEEP
        _note(setup, setup.plait_cards[top], place)
        plait, depth = plait ^ 1 << top, depth + 1
    waste = stock = 0
    for at in range(state.now % PASS - 1, -1, -1):
        if in_talon(state, at):
            place = _WASTE_DEEP if waste > _SHALLOW else _WASTE_SHALLOW if waste else _WASTE_TOP
            _note(setup, setup.talon_cards[at], place)
            waste += 1
    soon = 0 if _is_unseen(state, setup) else _SOON
    for at in range(state.now % PASS, setup.talon_size):
        if in_talon(state, at):
            _note(setup, setup.talon_cards[at], _SOON_DRAWN if stock < soon else _IN_STOCK)
            stock += 1
    return waste, stock


@kernel
def _note(setup: Setup, code: int, place: int) -> None:
    """Add a copy's place, keeping the handier first."""
    for copy in range(MAX_DECKS):
        other = setup.places[code, copy]
        setup.places[code, copy], place = min(other, place), max(other, place)


@kernel
def _describe_way(
    state: State, setup: Setup, features: Features, foundation: int, is_last_round: bool
) -> None:
    """Each card that a foundation lacks, and for those that block a place, what comes before it.

    A card's handiest copy is allotted to the foundation that is nearest to it.
    """
    suit, height = foundation // setup.decks, height_of(state.heights, foundation)
    to_draw = out_of_reach = 0
    for wait in range(RANKS - height):
        code = setup.wanted[state.direction, foundation, height + wait]
        nearer = 0
        for other in range(suit * setup.decks, (suit + 1) * setup.decks):
            rival = setup.height_for[state.direction, other, code] - height_of(state.heights, other)
            nearer += 0 <= rival < wait + (other < foundation)
        place, kind = setup.places[code, nearer], is_last_round * 2 + (nearer > 0)
        add_feature(features, suit, _CARD + (kind * RANKS + wait) * _PLACES + place)
        if place not in (_SOON_DRAWN, _IN_STOCK, _WASTE_DEEP):
            way = min(to_draw, _FAR - 1) * 3 + min(out_of_reach, 2)
            add_feature(features, suit, _WAY + (kind * _PLACES + place) * _FAR * 3 + way)
        for index, amount in enumerate((1, wait, to_draw, out_of_reach)):
            setup.sums[index * _PLACES + place] += amount
        to_draw += place in (_SOON_DRAWN, _IN_STOCK)
        out_of_reach += place > _IN_STOCK
