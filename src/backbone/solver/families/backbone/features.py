"""Describes a Backbone state to the network: its `Stats`, and each card among its neighbours."""

from backbone.kernels.bits import count_bits, lowest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.network import GLOBAL, Features, RowAllocator, add_feature
from backbone.kernels.structs import Array
from backbone.solver.families.backbone.compute_stats import add_stats
from backbone.solver.families.backbone.model import Context, State
from backbone.solver.families.backbone.stats import SEARCH_ROWS
from backbone.solver.families.backbone.talon import column_cards, stock_cards
from backbone.solver.families.rows.card_sets import (
    EVERY_RANK,
    KING,
    NO_CARDS,
    SUIT_BITS,
    Cards,
    lower_ranks,
    rank_of,
    suit_of,
    union,
    with_card,
)
from backbone.solver.families.rows.gaps import count_gaps
from backbone.solver.families.rows.packed_suit import (
    TRACK_BITS,
    base_of,
    fewest_rows,
    higher_height,
    lower_height,
    rows_used,
    tops_of,
)

_PILES = 3  # A column, a waste in the last pass, and one before it.
_DEPTHS = (0, 1, 1, 2, 2, 2, 2, 3)
_LENGTHS = (0, 0, 1, 2, 2, 3)
_DISTRIBUTIONS = 3 * 3 * 3 + 1
"""The ways that two copies fall among three sets, and one more for a rank beyond the pack."""
_POSSIBLE = (*(n for n in range(27) if n // 9 + n // 3 % 3 + n % 3 <= 2), _DISTRIBUTIONS - 1)
_COMPACT = tuple(_POSSIBLE.index(n) if n in _POSSIBLE else 0 for n in range(_DISTRIBUTIONS))
"""Numbers the distributions that can occur, so that pairs of them take few rows."""
_COMPACT_COUNT = len(_POSSIBLE)
_REAL_RANK_COUNT = _COMPACT_COUNT - 1  # without the one for a rank beyond the pack
_FEW, _SIZES = 6, 27

_rows = RowAllocator(SEARCH_ROWS)
_RANK = _rows.allocate(KING * _DISTRIBUTIONS * 2)
_ROWS_TAKEN = _rows.allocate(_FEW * _FEW * _FEW)
_ABOVE = _rows.allocate(_PILES * 4 * _DISTRIBUTIONS)
_BELOW = _rows.allocate(_PILES * 3 * _DISTRIBUTIONS)
_WAY_HOME = _rows.allocate(_PILES * 3 * 4 * _FEW)
_RUN_BASE = _rows.allocate(4 * _DISTRIBUTIONS)
_RUN_TOP = _rows.allocate(_FEW * _DISTRIBUTIONS)
_RANK_PAIR = _rows.allocate(4 * _REAL_RANK_COUNT**2)
_BELOW_RUN = _rows.allocate(2 * _COMPACT_COUNT**2)
_SIZE = _rows.allocate(3 * _SIZES)
TABLE_ROWS = _rows.size


@kernel
def add_table_features(state: State, context: Context, features: Features) -> Cards:
    """Return the cards that are missing from play."""
    waste = add_stats(state, context, features)
    columns = column_cards(context, state.heights[0], state.heights[1])
    stock = stock_cards(context, state.cursor)
    for column in range(2):
        cards = context.columns[column]
        others = column_cards(context, state.heights[0] * column, state.heights[1] * (1 - column))
        _add_pile_features(features, 0, cards[: state.heights[column]], stock, union(others, waste))
    size = context.stats[0].waste_size
    _add_pile_features(
        features, 1 + (state.redeals > 0), context.buried[:size][::-1], stock, columns
    )
    for suit in range(4):
        _add_suit_features(features, state.suits[suit], suit, columns, waste, stock)
    add_feature(features, GLOBAL, _SIZE + context.stats[0].stock_size // 4)
    add_feature(features, GLOBAL, _SIZE + _SIZES + min(size // 3, _SIZES - 1))
    add_feature(features, GLOBAL, _SIZE + 2 * _SIZES + context.stats[0].column_size // 2)
    return union(union(columns, waste), stock)


@kernel
def _copies(cards: Cards, card: int) -> int:
    return (cards.once >> card & 1) + (cards.twice >> card & 1)


@kernel
def _distribution(card: int, offset: int, first: Cards, second: Cards, third: Cards) -> int:
    """Say how the copies of a card's neighbour fall among three sets. The others are in play."""
    if not 1 <= rank_of(card) + offset <= KING:
        return _DISTRIBUTIONS - 1
    card += offset
    return (_copies(first, card) * 3 + _copies(second, card)) * 3 + _copies(third, card)


@kernel
def _add_pile_features(
    features: Features, pile: int, cards: Array[int], stock: Cards, others: Cards
) -> None:
    """What each waiting card will find when those over it have gone. `cards` is bottom first."""
    under = NO_CARDS
    for height in range(len(cards)):
        card = cards[height]
        suit, depth = suit_of(card), _DEPTHS[min(len(cards) - 1 - height, len(_DEPTHS) - 1)]
        missing = union(union(under, others), stock)
        above, below = (
            _distribution(card, 1, under, others, stock),
            _distribution(card, -1, under, others, stock),
        )
        add_feature(features, suit, _ABOVE + (pile * 4 + depth) * _DISTRIBUTIONS + above)
        bases = 2 - _copies(missing, card + 1) if rank_of(card) < KING else 0
        add_feature(features, suit, _BELOW + (pile * 3 + bases) * _DISTRIBUTIONS + below)
        covered = min(count_bits(lower_ranks(card) & under.once), 3)
        lacking = min(count_bits(lower_ranks(card) & missing.twice), _FEW - 1)
        add_feature(features, suit, _WAY_HOME + ((pile * 3 + bases) * 4 + covered) * _FEW + lacking)
        under = with_card(under, card)


@kernel
def _add_suit_features(
    features: Features, packed: int, suit: int, columns: Cards, waste: Cards, stock: Cards
) -> None:
    ace, waiting, previous = suit * SUIT_BITS, union(columns, waste), 0
    for rank in range(lower_height(packed), KING):
        distribution = _distribution(ace + rank, 0, columns, waste, stock)
        add_feature(
            features,
            suit,
            _RANK + (rank * _DISTRIBUTIONS + distribution) * 2 + (rank < higher_height(packed)),
        )
        if rank:
            lower = ((rank + 1) // 4 * _REAL_RANK_COUNT + previous) * _REAL_RANK_COUNT
            add_feature(features, suit, _RANK_PAIR + lower + _COMPACT[distribution])
        previous = _COMPACT[distribution]
    own = EVERY_RANK << ace
    at_last = min(count_gaps(Cards(waiting.once & own, waiting.twice & own)), _FEW - 1)
    taken, needed = min(rows_used(packed), _FEW - 1), min(fewest_rows(packed), _FEW - 1)
    add_feature(features, suit, _ROWS_TAKEN + (taken * _FEW + needed) * _FEW + at_last)
    missing, tops = union(waiting, stock), tops_of(packed)
    while tops:
        track, top = divmod(lowest_bit(tops), TRACK_BITS)
        tops &= tops - 1
        base = base_of(packed, top + 1, track) - 1
        length = _LENGTHS[min(base - top + 1, len(_LENGTHS) - 1)]
        above, below = (
            _distribution(ace + base, 1, columns, waste, stock),
            _distribution(ace + top, -1, columns, waste, stock),
        )
        lacking = min(count_bits(lower_ranks(ace + top) & missing.twice), _FEW - 1)
        add_feature(features, suit, _RUN_BASE + length * _DISTRIBUTIONS + above)
        add_feature(features, suit, _RUN_TOP + lacking * _DISTRIBUTIONS + below)
        further = _COMPACT[_distribution(ace + top, -2, columns, waste, stock)]
        pair = ((base == top) * _COMPACT_COUNT + _COMPACT[below]) * _COMPACT_COUNT + further
        add_feature(features, suit, _BELOW_RUN + pair)
