"""The *relaxed* game, which never decides how the cards in play are arranged.

For each suit it keeps the set of all arrangements that could have been reached. The suit is
charged only the rows of the set's representative, and the rows charged to no suit are *free*. Every
member may use them, in all suits at once. That is all that is relaxed, so a relaxed win is mostly a
real one (see `refinement`). As moves among the rows are no longer steps, states are far fewer.

Relaxation: if the relaxed game is lost, so is the real one.

Proof: follow a real win, with its safe moves made at once. We keep it true that each suit's real
arrangement is in its set, and takes at least the rows that it is charged. The other suits then
leave it no more than its charge and the free rows, which is what its set is narrowed to and closed
within. So a real move among the rows stays in the set, and a card placed is in the set
`with_card_placed`.
With `take_back` the charge is the least of the set. Without, it is the least at the set's lowest
height of the higher foundation, so that a suit can't lend a row by sending a card home and yet keep
the card. A step may *commit* it to a greater height. If the real suit takes fewer rows than its
charge, commit to the highest of the `commit_heights` that its foundation has reached. That charges
no more than it takes, and keeps it in the set for good, as its foundation never falls.
"""

from backbone.kernels.jit import entry, kernel
from backbone.kernels.keys import Key, extend_key
from backbone.kernels.structs import Array, Int32, Struct, shaped
from backbone.solver.families.rows.card_sets import rank_of, suit_of
from backbone.solver.families.rows.packed_suit import lower_height, with_safe_moves
from backbone.solver.families.rows.set_operations import closure, restricted, with_card_placed
from backbone.solver.families.rows.suit_sets import NO_SET, SetStore, add_member, begin_set, end_set

_WORK_PER_NODE = 32


class RelaxedRows(Struct):
    sets: Array[Int32] = shaped(4)
    free: Int32


@entry
def init_relaxed_rows(
    relaxed: RelaxedRows, store: SetStore, suits: tuple[int, ...], rows: int
) -> None:
    """Start from these packed suits, on a table of this many rows."""
    relaxed.free = rows
    for suit in range(4):
        begin_set(store)
        add_member(store, with_safe_moves(suits[suit]))
        relaxed.sets[suit] = end_set(store)
        relaxed.free -= store.sets[relaxed.sets[suit]].rows
    _close_all(relaxed, store)


@kernel
def set_with_card(relaxed: RelaxedRows, store: SetStore, card: int, may_use_space: bool) -> int:
    """Return the set that a card's suit would have with it, or NO_SET if it has no place."""
    number = relaxed.sets[suit_of(card)]
    return with_card_placed(
        store, number, store.sets[number].rows + relaxed.free, rank_of(card), may_use_space
    )


@kernel
def replace_set(relaxed: RelaxedRows, store: SetStore, suit: int, number: int, height: int) -> None:
    """Give a suit this set, committed to a height or 0, and bring the others into line."""
    before = store.sets[relaxed.sets[suit]].rows
    relaxed.sets[suit] = restricted(store, number, before + relaxed.free, height)
    relaxed.free += before - store.sets[relaxed.sets[suit]].rows
    for each in range(4):
        number = relaxed.sets[each]
        relaxed.sets[each] = restricted(store, number, store.sets[number].rows + relaxed.free, 0)
    _close_all(relaxed, store)


@kernel
def is_safe(relaxed: RelaxedRows, store: SetStore, card: int) -> bool:
    """Say whether the lower foundation wants a card. Safe moves leave it alike in all members."""
    return rank_of(card) == lower_height(store.sets[relaxed.sets[suit_of(card)]].representative) + 1


@kernel
def has_lost_set(relaxed: RelaxedRows) -> bool:
    """Say whether a set didn't fit the store."""
    return min(relaxed.sets[0], relaxed.sets[1], relaxed.sets[2], relaxed.sets[3]) == NO_SET


@kernel
def key_with_rows(key: Key, relaxed: RelaxedRows) -> Key:
    word = 0
    for suit in range(4):
        word = word << 16 | relaxed.sets[suit]
    return extend_key(key, word)


@kernel
def take_extra_nodes(store: SetStore) -> int:
    """Return the nodes' worth of work done since the last call."""
    extra_nodes = store.work // _WORK_PER_NODE
    store.work %= _WORK_PER_NODE
    return extra_nodes


@kernel
def _close_all(relaxed: RelaxedRows, store: SetStore) -> None:
    """A row that one suit frees may let another free one."""
    free = -1
    while relaxed.free > free:
        free = relaxed.free
        for suit in range(4):
            before = store.sets[relaxed.sets[suit]].rows
            relaxed.sets[suit] = closure(store, relaxed.sets[suit], before + relaxed.free)
            relaxed.free += before - store.sets[relaxed.sets[suit]].rows
