"""Describes a Casket state to the network. Cards are named by how soon they are wanted."""

from backbone.kernels.jit import kernel
from backbone.kernels.network import GLOBAL, Features, RowAllocator, add_feature
from backbone.kernels.structs import Array, Int8, shaped
from backbone.solver.blanks import BLANK_CODE
from backbone.solver.families.casket.model import (
    CODES,
    FIRST_LID,
    LIDS,
    RANKS,
    RESERVE,
    RESERVES,
    ROWS,
    SUITS,
    WASTE,
    Context,
    State,
    higher_height,
    lower_height,
)
from backbone.solver.families.locations import HOME, record_location
from backbone.solver.families.stacks import MAX_CARDS, card_at, size_of, total_size

# Where a card may lie, from the easiest place to reach to the hardest.
(
    _ROW_TOP,
    _ROW_BASE,
    _IN_ROW,
    _ON_WASTE,
    _ON_LID,
    _RESERVE_TOP,
    _COVERED,  # Under a few cards of a reserve.
    _BURIED,
    _UNSEEN,
) = range(HOME + 1, HOME + 10)
_LOCATIONS = _UNSEEN + 1


class SimulatorContext(Context):
    locations: Array[Array[Int8]] = shaped(CODES, 2)  # See `families.locations`.
    dealt_stock: Array[Int8] = shaped(MAX_CARDS)  # What the blanks stand for.
    dealt_jewels: Array[Int8] = shaped(MAX_CARDS)


_STAGES, _SIZES, _FAR, _MANY = 23, 5, 7, 31
_rows = RowAllocator()
_STOCK = _rows.allocate(_STAGES)
_JEWELS = _rows.allocate(21)
_LID = _rows.allocate(2 * (LIDS + 1))
_WASTE = _rows.allocate(2)
_SPACES = _rows.allocate(2 * (ROWS + 1))
_RESERVE_SIZE = _rows.allocate(_MANY)
_RESERVE_CARDS = _rows.allocate(_MANY)
_RESERVE_SOONEST = _rows.allocate(RANKS + 1)
_LOWER = _rows.allocate(RANKS + 1)
_HIGHER = _rows.allocate(RANKS + 1)
_CARD = _rows.allocate(3 * RANKS * _LOCATIONS)
_RUN_BASE = _rows.allocate(_SIZES * RANKS)
_RUN_NEXT = _rows.allocate(_LOCATIONS * _LOCATIONS)
_RUN_JOIN = _rows.allocate(_SIZES * (_FAR + 1))
_ROUTES = _rows.allocate(4 * _FAR * (_FAR + 1))
_BURYING = _rows.allocate(2 * RANKS)
_SUIT_ORDER = _rows.allocate(2 * (2 * _FAR + 1))
NETWORK_ROWS = _rows.size


@kernel
def add_features(state: State, context: SimulatorContext, features: Features) -> None:
    _locate(state, context)
    _add_global_features(state, context, features)
    for suit in range(SUITS):
        lower, higher = lower_height(state, suit), higher_height(state, suit)
        add_feature(features, suit, _LOWER + lower)
        add_feature(features, suit, _HIGHER + higher)
        for rank in range(lower, RANKS):
            copies = context.locations[suit * RANKS + rank]
            if rank < higher:
                add_feature(features, suit, _CARD + (rank - lower) * _LOCATIONS + copies[0])
            else:
                add_feature(
                    features, suit, _CARD + (RANKS + rank - higher) * _LOCATIONS + copies[0]
                )
                add_feature(
                    features, suit, _CARD + (2 * RANKS + rank - lower) * _LOCATIONS + copies[1]
                )
    for row in range(ROWS):
        if state.size[row]:
            _add_run_features(state, context, features, row)
    for pile in range(FIRST_LID, RESERVE):
        if state.top[pile] < CODES:
            _add_route_features(state, context, features, state.top[pile], int(pile == WASTE))
    for pile in range(RESERVES):
        _add_reserve_features(state, context, features, pile)


@kernel
def _locate(state: State, context: SimulatorContext) -> None:
    for suit in range(SUITS):
        lower, higher = lower_height(state, suit), higher_height(state, suit)
        for rank in range(RANKS):
            context.locations[suit * RANKS + rank, 0] = _UNSEEN if rank >= lower else HOME
            context.locations[suit * RANKS + rank, 1] = _UNSEEN if rank >= higher else HOME
    for row in range(ROWS):
        for depth in range(state.size[row]):
            location = _ROW_BASE if depth == state.size[row] - 1 else _IN_ROW
            record_location(
                context.locations, state.top[row] + depth, location if depth else _ROW_TOP
            )
    for pile in range(FIRST_LID, RESERVE):
        if state.top[pile] < CODES:
            record_location(
                context.locations, state.top[pile], _ON_WASTE if pile == WASTE else _ON_LID
            )
    for pile in range(RESERVES):
        size = size_of(state.reserves, pile)
        for depth in range(size):
            location = _RESERVE_TOP + (depth > 0) + (depth > 2)
            record_location(
                context.locations, card_at(state.reserves, pile, size - 1 - depth), location
            )


@kernel
def _add_global_features(state: State, context: SimulatorContext, features: Features) -> None:
    spaces = lids = new_cards = 0
    for row in range(ROWS):
        spaces += state.size[row] == 0
    for pile in range(FIRST_LID, WASTE):
        lids += state.top[pile] <= BLANK_CODE
        new_cards += state.top[pile] == BLANK_CODE
    add_feature(features, GLOBAL, _STOCK + min((state.stock + 3) // 4, _STAGES - 1))
    add_feature(features, GLOBAL, _JEWELS + state.jewels)
    add_feature(features, GLOBAL, _LID + 2 * lids + (new_cards > 0))
    add_feature(features, GLOBAL, _WASTE + (state.top[WASTE] <= BLANK_CODE))
    add_feature(features, GLOBAL, _SPACES + 2 * spaces + context.take_back)
    add_feature(features, GLOBAL, _RESERVE_CARDS + min(total_size(state.reserves), _MANY - 1))


@kernel
def _add_run_features(
    state: State, context: SimulatorContext, features: Features, row: int
) -> None:
    """What a row could take next, and how near it is to joining another."""
    top, size = state.top[row], min(state.size[row] - 1, _SIZES - 1)
    suit, base = top // RANKS, top + state.size[row] - 1
    next_card = context.locations[top - 1, 0] if top % RANKS > 0 else HOME
    after_that = context.locations[top - 2, 0] if top % RANKS > 1 else HOME
    add_feature(features, suit, _RUN_BASE + size * RANKS + base % RANKS)
    add_feature(features, suit, _RUN_NEXT + next_card * _LOCATIONS + after_that)
    add_feature(features, suit, _RUN_JOIN + size * (_FAR + 1) + _gap_to_row(state, base))


@kernel
def _gap_to_row(state: State, card: int) -> int:
    """Count the cards that must be built before this one can be, up to _FAR."""
    nearest, room = _FAR, RANKS - 1 - card % RANKS
    for row in range(ROWS):
        gap = state.top[row] - card - 1
        nearest = min(nearest, gap) if 0 <= gap < room else nearest
    return nearest


@kernel
def _wait(state: State, card: int) -> int:
    """Count the cards that must go home before this one can."""
    rank, higher = card % RANKS, higher_height(state, card // RANKS)
    return rank - (higher if rank >= higher else lower_height(state, card // RANKS))


@kernel
def _add_route_features(
    state: State, context: SimulatorContext, features: Features, card: int, kind: int
) -> int:
    """How far a card is from a foundation and from a row. Returns the lesser distance."""
    wait, gap = _wait(state, card), _gap_to_row(state, card)
    add_feature(
        features, card // RANKS, _ROUTES + (kind * _FAR + min(wait, _FAR - 1)) * (_FAR + 1) + gap
    )
    return min(wait, gap) if gap < _FAR else wait


@kernel
def _add_reserve_features(
    state: State, context: SimulatorContext, features: Features, pile: int
) -> None:
    """How each card lies against those under it: those wanted sooner, and those of its suit."""
    size, soonest = size_of(state.reserves, pile), RANKS
    for height in range(size):
        card = card_at(state.reserves, pile, height)
        suit = card // RANKS
        distance = _add_route_features(state, context, features, card, 2 + (height < size - 1))
        if height:
            add_feature(features, suit, _BURYING + RANKS + distance - soonest)
        soonest = min(soonest, distance)
        for under in range(height - 1, -1, -1):
            other = card_at(state.reserves, pile, under)
            if other // RANKS == suit:
                rise = min(max(card - other, -_FAR), _FAR) + _FAR
                add_feature(features, suit, _SUIT_ORDER + 2 * rise + (under == height - 1))
                break
    add_feature(features, GLOBAL, _RESERVE_SIZE + min(size, _MANY - 1))
    add_feature(features, GLOBAL, _RESERVE_SOONEST + soonest)
