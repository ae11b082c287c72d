"""Sets of the ways that one suit's cards could lie. Each set is stored once, and has a number."""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import NO_KEY, absorb, hash_int, merge
from backbone.kernels.structs import Array, Int32, Struct, shaped
from backbone.solver.families.rows.cardsets import KING
from backbone.solver.families.rows.suit import MAX_MOVES, high_of, rows_of
from backbone.solver.search.tables import StoredKey

NO_SET = 0
MAX_MEMBERS = 1 << 14
_MAX_SETS = 1 << 15
_POOL_SIZE = 1 << 21


class SuitSet(Struct):
    """Packed suits of the same cards."""

    key: StoredKey
    start: int  # Of its members in the pool.
    size: int
    leader: int  # The member that it is charged for: see `_rank`.
    rows: int  # That the leader takes.
    most_rows: int
    savings: int  # A bit for each height of the higher foundation at which fewer rows will do.


class Derivation(Struct):
    """A memo of the set that one operation makes of another."""

    key: int
    result: int


class SetStore(Struct):
    take_back: bool
    limit: int  # The most members of a closed set, up to a quarter of MAX_MEMBERS.
    has_dropped: bool  # Whether something didn't fit, so that the search proves nothing.
    work: int  # Members handled and not yet counted as nodes.
    count: int
    pooled: int
    drafted: int  # Members of the set being made, which follows the others in the pool.
    epoch: int  # Entries of `draft_index` below this belong to earlier drafts.
    moves: Array[int] = shaped(MAX_MOVES)
    draft_index: Array[int] = shaped(2 * MAX_MEMBERS)
    index: Array[Int32] = shaped(2 * _MAX_SETS)
    derivations: Array[Derivation] = shaped(1 << 17)
    sets: Array[SuitSet] = shaped(_MAX_SETS)
    pool: Array[int] = shaped(_POOL_SIZE + MAX_MEMBERS)


@kernel
def begin_set(store: SetStore) -> None:
    store.epoch += MAX_MEMBERS
    store.drafted = 0


@kernel
def add_member(store: SetStore, packed: int) -> None:
    store.work += 1
    slot = hash_int(packed) & (len(store.draft_index) - 1)
    while store.draft_index[slot] >= store.epoch:
        if store.pool[store.pooled + store.draft_index[slot] - store.epoch] == packed:
            return
        slot = (slot + 1) & (len(store.draft_index) - 1)
    if store.drafted == MAX_MEMBERS:
        store.has_dropped = True
    else:
        store.draft_index[slot] = store.epoch + store.drafted
        store.pool[store.pooled + store.drafted] = packed
        store.drafted += 1


@kernel
def end_set(store: SetStore) -> int:
    """Return the number of the set just made, or NO_SET if it is empty or the store is full."""
    if not store.drafted:
        return NO_SET
    key = NO_KEY
    for place in range(store.pooled, store.pooled + store.drafted):
        key = merge(key, absorb(NO_KEY, store.pool[place]))
    slot = hash_int(key[0]) & (len(store.index) - 1)
    while store.index[slot] != NO_SET:
        known = store.sets[store.index[slot]].key
        if known.high == key[0] and known.low == key[1]:
            return store.index[slot]
        slot = (slot + 1) & (len(store.index) - 1)
    if store.count + 1 == _MAX_SETS or store.pooled + store.drafted > _POOL_SIZE:
        store.has_dropped = True
        return NO_SET
    store.count += 1
    store.index[slot] = store.count
    new = store.sets[store.count]
    new.key.high, new.key.low = key
    new.start, new.size = store.pooled, store.drafted
    store.pooled += store.drafted
    _describe(store, new)
    return store.count


@kernel
def _rank(store: SetStore, packed: int) -> tuple[int, int]:
    """The leader takes the fewest rows, of those that have sent the least home for good."""
    return 0 if store.take_back else high_of(packed), rows_of(packed)


@kernel
def _describe(store: SetStore, new: SuitSet) -> None:
    new.leader = store.pool[new.start]
    fewest = store.moves  # The fewest rows at each height.
    fewest[: KING + 1] = 2 * KING
    for place in range(new.start, new.start + new.size):
        packed = store.pool[place]
        new.most_rows = max(new.most_rows, rows_of(packed))
        fewest[high_of(packed)] = min(fewest[high_of(packed)], rows_of(packed))
        if _rank(store, packed) < _rank(store, new.leader):
            new.leader = packed
    rows = new.rows = rows_of(new.leader)
    for height in range(KING + 1):
        if fewest[height] < rows:
            rows = fewest[height]
            new.savings |= 1 << height
