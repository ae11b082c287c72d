"""Describes a Braid or Fort state to the network. Cards are named by how soon they are wanted."""

from backbone.kernels.bits import count_bits, highest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.network import GLOBAL, Features, RowAllocator, add_amounts, add_feature
from backbone.solver.families.braid.model import (
    CODES,
    FIELDS,
    MAX_CELLS,
    MAX_DECKS,
    MAX_RESERVE,
    RANKS,
    ROUND,
    SUITS,
    SUMS,
    Context,
    Setup,
    State,
    height_of,
    in_talon,
)

# Where a card may lie, from the easiest place to reach to the hardest.
(
    _EXPOSED,
    _PARKED,
    _WASTE_TOP,
    _SOON_DRAWN,
    _IN_STOCK,
    _RESERVE_SHALLOW,
    _WASTE_SHALLOW,
    _RESERVE_DEEP,
    _WASTE_DEEP,
    _HOME,
) = range(10)
_LOCATIONS = _HOME + 1
# The sums: four of the cards in each place, and then these.
_FREE_CELLS, _DRAWS_LEFT = range(4 * _LOCATIONS, SUMS)
_SHALLOW, _SOON = 4, 12
ROUND_CLASSES = 3
"""Rounds are told apart by the redeals left: none, one, or more."""
_STAGES, _FAR, _SIZES = 8, 7, 24

_rows = RowAllocator()
_SUMS = _rows.allocate(SUMS)
_GAME = _rows.allocate(3)
_TIME = _rows.allocate((ROUND_CLASSES + 1) * _STAGES * 2)
_TALON = _rows.allocate(ROUND_CLASSES * _SIZES)
_WASTE = _rows.allocate(ROUND_CLASSES * _SIZES)
_RESERVE = _rows.allocate(ROUND_CLASSES * (MAX_RESERVE + 1))
_FREE = _rows.allocate(ROUND_CLASSES * (MAX_CELLS + 1))
_HEIGHT = _rows.allocate(ROUND_CLASSES * (RANKS + 1))
_CARD = _rows.allocate(2 * 2 * RANKS * _LOCATIONS)
_PATH = _rows.allocate(2 * 2 * _LOCATIONS * _FAR * 3)
_NO_MEMORY = _rows.allocate(ROUND_CLASSES * _STAGES)
TABLE_ROWS = _rows.size


@kernel
def add_table_features(state: State, context: Context, features: Features) -> None:
    setup = context.setup
    waste, stock = _locate(state, setup)
    redeals = setup.redeals - state.now // ROUND
    rounds, reserve = min(redeals, ROUND_CLASSES - 1), count_bits(state.reserve)
    stage = (stock * (_STAGES - 1) + max(waste + stock - 1, 0)) // max(waste + stock, 1)
    time = (min(redeals, ROUND_CLASSES) * _STAGES + stage) * 2 + is_order_unknown(state, setup)
    add_feature(features, GLOBAL, _GAME + setup.is_symmetric * (setup.decks - 1))
    add_feature(features, GLOBAL, _TIME + time)
    if not setup.has_memory:
        add_feature(features, GLOBAL, _NO_MEMORY + rounds * _STAGES + stage)
    add_feature(features, GLOBAL, _TALON + rounds * _SIZES + min((waste + stock) // 4, _SIZES - 1))
    add_feature(features, GLOBAL, _WASTE + rounds * _SIZES + min((waste + 2) // 3, _SIZES - 1))
    add_feature(features, GLOBAL, _RESERVE + rounds * (MAX_RESERVE + 1) + reserve)
    add_feature(features, GLOBAL, _FREE + rounds * (MAX_CELLS + 1) + state.free)
    for index in range(SUMS):
        setup.sums[index] = 0
    setup.sums[_FREE_CELLS], setup.sums[_DRAWS_LEFT] = state.free, stock + redeals * (waste + stock)
    for foundation in range(SUITS * setup.decks):
        height = height_of(state.heights, foundation)
        add_feature(features, foundation // setup.decks, _HEIGHT + rounds * (RANKS + 1) + height)
        _add_foundation_features(state, setup, features, foundation, redeals == 0)
    add_amounts(features, _SUMS, setup.sums)


@kernel
def is_order_unknown(state: State, setup: Setup) -> bool:
    return not setup.has_memory or (setup.is_stock_unseen and state.now < ROUND)


@kernel
def _locate(state: State, setup: Setup) -> tuple[int, int]:
    """Fill in `setup.locations`. Return the sizes of the waste and the stock."""
    for code in range(CODES):
        for copy in range(MAX_DECKS):
            setup.locations[code, copy] = _PARKED if copy < state.parked[code] else _HOME
    reserve, depth = state.reserve, -FIELDS
    while reserve:
        top = highest_bit(reserve)
        location = (
            _EXPOSED if depth <= 0 else _RESERVE_SHALLOW if depth <= _SHALLOW else _RESERVE_DEEP
        )
        _record_location(setup, setup.reserve_cards[top], location)
        reserve, depth = reserve ^ 1 << top, depth + 1
    waste = stock = 0
    for at in range(state.now % ROUND - 1, -1, -1):
        if in_talon(state, at):
            location = _WASTE_DEEP if waste > _SHALLOW else _WASTE_SHALLOW if waste else _WASTE_TOP
            _record_location(setup, setup.talon_cards[at], location)
            waste += 1
    soon = 0 if is_order_unknown(state, setup) else _SOON
    for at in range(state.now % ROUND, setup.talon_size):
        if in_talon(state, at):
            _record_location(
                setup, setup.talon_cards[at], _SOON_DRAWN if stock < soon else _IN_STOCK
            )
            stock += 1
    return waste, stock


@kernel
def _record_location(setup: Setup, code: int, location: int) -> None:
    """Add a copy's place, keeping the easier to reach first."""
    for copy in range(MAX_DECKS):
        other = setup.locations[code, copy]
        setup.locations[code, copy], location = min(other, location), max(other, location)


@kernel
def _add_foundation_features(
    state: State, setup: Setup, features: Features, foundation: int, is_last_round: bool
) -> None:
    """Each card that a foundation lacks, and for those that block a place, what comes before it.

    The copy that is easiest to reach is allotted to the foundation that is nearest to it.
    """
    suit, height = foundation // setup.decks, height_of(state.heights, foundation)
    to_draw = out_of_reach = 0
    for wait in range(RANKS - height):
        code = setup.wanted[state.direction, foundation, height + wait]
        nearer = 0
        for other in range(suit * setup.decks, (suit + 1) * setup.decks):
            other_wait = setup.height_for[state.direction, other, code] - height_of(
                state.heights, other
            )
            nearer += 0 <= other_wait < wait + (other < foundation)
        location, kind = setup.locations[code, nearer], is_last_round * 2 + (nearer > 0)
        add_feature(features, suit, _CARD + (kind * RANKS + wait) * _LOCATIONS + location)
        if location not in (_SOON_DRAWN, _IN_STOCK, _WASTE_DEEP):
            path = min(to_draw, _FAR - 1) * 3 + min(out_of_reach, 2)
            add_feature(features, suit, _PATH + (kind * _LOCATIONS + location) * _FAR * 3 + path)
        for index, amount in enumerate((1, wait, to_draw, out_of_reach)):
            setup.sums[index * _LOCATIONS + location] += amount
        to_draw += location in (_SOON_DRAWN, _IN_STOCK)
        out_of_reach += location > _IN_STOCK
