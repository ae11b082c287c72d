"""Packs the rows and foundations of a position, and starts their relaxed game."""

from backbone.engine import Kind, Position
from backbone.solver.families.rows.card_sets import KING
from backbone.solver.families.rows.packed_suit import HIGH_SHIFT, LOW_SHIFT, TRACK_BITS, canonical
from backbone.solver.families.rows.relaxation import RelaxedRows, init_relaxed_rows
from backbone.solver.families.rows.suit_sets import SetStore

_SET_LIMIT = 4096


def packed_suits(position: Position) -> tuple[int, ...]:
    return tuple(_packed(position, suit) for suit in range(4))


def start_relaxed(position: Position, rows: RelaxedRows, store: SetStore) -> None:
    """Fill in an empty store, and the relaxed rows of the root."""
    rules = position.rules
    store.take_back, store.limit = rules.take_back, _SET_LIMIT
    init_relaxed_rows(rows, store, packed_suits(position), len(rules.names(Kind.ROW)))


def _packed(position: Position, suit: int) -> int:
    low, high = sorted(len(position.piles[name]) for name in position.rules.foundations_of(suit))
    packed = low << LOW_SHIFT | high << HIGH_SHIFT
    rows = [position.piles[name] for name in position.rules.names(Kind.ROW)]
    # Taken in order of rank, a run that doesn't fit the first track always fits the second.
    for top, size in sorted(
        (row[-1].rank, len(row)) for row in rows if row and row[0].suit == suit
    ):
        cards = ((1 << size) - 1) << (top - 1)
        run = cards | (cards & cards >> 1) << KING
        packed |= run << TRACK_BITS if packed & cards else run
    return canonical(packed)
