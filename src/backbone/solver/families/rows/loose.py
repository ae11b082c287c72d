"""The *loose* game: a relaxation that never decides how the cards in play are arranged.

For each suit it keeps the set of all arrangements that could have been reached. The suit is
charged only the rows of the set's leader, and the rows charged to no suit are *free*. Every member
may use them, in all suits at once. That is all that is relaxed, so a loose win is mostly a real one
(see `script`). And as moves among the rows are no longer steps, there are far fewer states.

Relaxation: if the loose game is lost, so is the real one.

Proof: follow a real win, with its safe moves made at once. We keep it true that each suit's real
arrangement is in its set, and takes at least the rows that it is charged. The other suits then
leave it no more than its charge and the free rows, which is what its set is narrowed to and closed
within. So a real move among the rows stays in the set, and a card placed is in the set `placed`.
With `take_back` the charge is the least of the set. Without, it is the least at the set's lowest
height of the higher foundation, so that a suit can't lend a row by sending a card home and yet keep
the card. A step may *commit* it to a greater height. If the real suit takes fewer rows than its
charge, commit to the highest of the `savings` that its foundation has reached. That charges no more
than it takes, and keeps it in the set for good, as its foundation never falls.
"""

from backbone.kernels.jit import entry, kernel
from backbone.kernels.keys import Key, absorb
from backbone.kernels.structs import Array, Int32, Struct, shaped
from backbone.solver.families.rows.cardsets import rank_of, suit_of
from backbone.solver.families.rows.deriving import closed, narrowed, placed
from backbone.solver.families.rows.suit import low_of, with_safe_moves
from backbone.solver.families.rows.suitsets import NO_SET, SetStore, add_member, begin_set, end_set

_WORK_PER_NODE = 32


class LooseRows(Struct):
    sets: Array[Int32] = shaped(4)
    free: Int32


@entry
def loosen(loose: LooseRows, store: SetStore, suits: tuple[int, ...], rows: int) -> None:
    """Start from these packed suits, on a table of this many rows."""
    loose.free = rows
    for suit in range(4):
        begin_set(store)
        add_member(store, with_safe_moves(suits[suit]))
        loose.sets[suit] = end_set(store)
        loose.free -= store.sets[loose.sets[suit]].rows
    _close_all(loose, store)


@kernel
def with_card(loose: LooseRows, store: SetStore, card: int, may_use_space: bool) -> int:
    """Return the set that a card's suit would have with it, or NO_SET if it has no place."""
    number = loose.sets[suit_of(card)]
    return placed(store, number, store.sets[number].rows + loose.free, rank_of(card), may_use_space)


@kernel
def replace_set(loose: LooseRows, store: SetStore, suit: int, number: int, height: int) -> None:
    """Give a suit this set, committed to a height or 0, and bring the others into line."""
    before = store.sets[loose.sets[suit]].rows
    loose.sets[suit] = narrowed(store, number, before + loose.free, height)
    loose.free += before - store.sets[loose.sets[suit]].rows
    for each in range(4):
        number = loose.sets[each]
        loose.sets[each] = narrowed(store, number, store.sets[number].rows + loose.free, 0)
    _close_all(loose, store)


@kernel
def is_safe(loose: LooseRows, store: SetStore, card: int) -> bool:
    """Say whether the lower foundation wants a card. Safe moves leave it alike in all members."""
    return rank_of(card) == low_of(store.sets[loose.sets[suit_of(card)]].leader) + 1


@kernel
def is_dropped(loose: LooseRows) -> bool:
    """Say whether a set didn't fit the store."""
    return min(loose.sets[0], loose.sets[1], loose.sets[2], loose.sets[3]) == NO_SET


@kernel
def absorb_rows(key: Key, loose: LooseRows) -> Key:
    word = 0
    for suit in range(4):
        word = word << 16 | loose.sets[suit]
    return absorb(key, word)


@kernel
def take_effort(store: SetStore) -> int:
    """Return the nodes' worth of work done since the last call."""
    effort = store.work // _WORK_PER_NODE
    store.work %= _WORK_PER_NODE
    return effort


@kernel
def _close_all(loose: LooseRows, store: SetStore) -> None:
    """A row that one suit frees may let another free one."""
    free = -1
    while loose.free > free:
        free = loose.free
        for suit in range(4):
            before = store.sets[loose.sets[suit]].rows
            loose.sets[suit] = closed(store, loose.sets[suit], before + loose.free)
            loose.free += before - store.sets[loose.sets[suit]].rows
