"""Sets of the ways that one suit's cards could lie. Each set is stored once, and has a number."""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import EMPTY_KEY, extend_key, hash_int, merge_keys
from backbone.kernels.structs import Array, Int32, Struct, shaped
from backbone.solver.families.rows.card_sets import KING
from backbone.solver.families.rows.packed_suit import MAX_MOVES, higher_height, rows_used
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
    representative: int  # The member that it is charged for: see `_preference`.
    rows: int  # That the representative takes.
    most_rows: int
    commit_heights: int  # A bit for each height of the higher foundation that needs fewer rows.


class OperationMemo(Struct):
    """A memo of the set that one operation makes of another."""

    key: int
    result: int


class SetStore(Struct):
    take_back: bool
    limit: int  # The most members of a closed set, up to a quarter of MAX_MEMBERS.
    has_overflowed: bool  # Whether something didn't fit, so that the search proves nothing.
    work: int  # Members handled and not yet counted as nodes.
    count: int
    pool_used: int
    draft_size: int  # Members of the set being made, which follows the others in the pool.
    epoch: int  # Entries of `draft_index` below this belong to earlier drafts.
    moves: Array[int] = shaped(MAX_MOVES)
    draft_index: Array[int] = shaped(2 * MAX_MEMBERS)
    index: Array[Int32] = shaped(2 * _MAX_SETS)
    memos: Array[OperationMemo] = shaped(1 << 17)
    sets: Array[SuitSet] = shaped(_MAX_SETS)
    pool: Array[int] = shaped(_POOL_SIZE + MAX_MEMBERS)


@kernel
def begin_set(store: SetStore) -> None:
    store.epoch += MAX_MEMBERS
    store.draft_size = 0


@kernel
def add_member(store: SetStore, packed: int) -> None:
    store.work += 1
    slot = hash_int(packed) & (len(store.draft_index) - 1)
    while store.draft_index[slot] >= store.epoch:
        if store.pool[store.pool_used + store.draft_index[slot] - store.epoch] == packed:
            return
        slot = (slot + 1) & (len(store.draft_index) - 1)
    if store.draft_size == MAX_MEMBERS:
        store.has_overflowed = True
    else:
        store.draft_index[slot] = store.epoch + store.draft_size
        store.pool[store.pool_used + store.draft_size] = packed
        store.draft_size += 1


@kernel
def end_set(store: SetStore) -> int:
    """Return the number of the set just made, or NO_SET if it is empty or the store is full."""
    if not store.draft_size:
        return NO_SET
    key = EMPTY_KEY
    for place in range(store.pool_used, store.pool_used + store.draft_size):
        key = merge_keys(key, extend_key(EMPTY_KEY, store.pool[place]))
    slot = hash_int(key[0]) & (len(store.index) - 1)
    while store.index[slot] != NO_SET:
        known = store.sets[store.index[slot]].key
        if known.high == key[0] and known.low == key[1]:
            return store.index[slot]
        slot = (slot + 1) & (len(store.index) - 1)
    if store.count + 1 == _MAX_SETS or store.pool_used + store.draft_size > _POOL_SIZE:
        store.has_overflowed = True
        return NO_SET
    store.count += 1
    store.index[slot] = store.count
    new = store.sets[store.count]
    new.key.high, new.key.low = key
    new.start, new.size = store.pool_used, store.draft_size
    store.pool_used += store.draft_size
    _summarise(store, new)
    return store.count


@kernel
def _preference(store: SetStore, packed: int) -> tuple[int, int]:
    """The representative takes the fewest rows, of those that have sent the least home for good."""
    return 0 if store.take_back else higher_height(packed), rows_used(packed)


@kernel
def _summarise(store: SetStore, new: SuitSet) -> None:
    new.representative = store.pool[new.start]
    fewest = store.moves  # The fewest rows at each height.
    fewest[: KING + 1] = 2 * KING
    for place in range(new.start, new.start + new.size):
        packed = store.pool[place]
        new.most_rows = max(new.most_rows, rows_used(packed))
        fewest[higher_height(packed)] = min(fewest[higher_height(packed)], rows_used(packed))
        if _preference(store, packed) < _preference(store, new.representative):
            new.representative = packed
    rows = new.rows = rows_used(new.representative)
    for height in range(KING + 1):
        if fewest[height] < rows:
            rows = fewest[height]
            new.commit_heights |= 1 << height
