"""What one set of packed suits becomes. Each result is remembered, as few sets ever arise."""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import hash_int
from backbone.solver.families.rows.cardsets import KING
from backbone.solver.families.rows.suit import (
    OUTSIDE,
    add_moves,
    apply_move,
    high_of,
    list_shifts,
    low_of,
    pack_move,
    rows_of,
    with_safe_moves,
)
from backbone.solver.families.rows.suitsets import (
    NO_SET,
    Derivation,
    SetStore,
    add_member,
    begin_set,
    end_set,
)

_PLACE_ON_CARDS, _PLACE_ANYWHERE, _NARROW, _CLOSE = range(4)
_UNKNOWN = -1


@kernel
def placed(store: SetStore, number: int, rows: int, rank: int, may_use_space: bool) -> int:
    """Return the set of all ways to place a card on a member, within `rows` rows."""
    memo = _memo(store, number, rows, _PLACE_ANYWHERE if may_use_space else _PLACE_ON_CARDS, rank)
    if memo.result == _UNKNOWN:
        old = store.sets[number]
        begin_set(store)
        for packed in store.pool[old.start : old.start + old.size]:
            has_space = may_use_space and rows_of(packed) < rows
            count = add_moves(packed, pack_move(rank, OUTSIDE, 0), has_space, store.moves, 0)
            for move in store.moves[:count]:
                add_member(store, with_safe_moves(apply_move(packed, move)))
        memo.result = end_set(store)
    return memo.result


@kernel
def narrowed(store: SetStore, number: int, rows: int, height: int) -> int:
    """Return the set of the members that fit in `rows` rows, and have a foundation this high."""
    old = store.sets[number]
    if old.most_rows <= rows and not height:
        return number
    memo = _memo(store, number, rows, _NARROW, height)
    if memo.result == _UNKNOWN:
        begin_set(store)
        for packed in store.pool[old.start : old.start + old.size]:
            if rows_of(packed) <= rows and high_of(packed) >= height:
                add_member(store, packed)
        memo.result = end_set(store)
    return memo.result


@kernel
def closed(store: SetStore, number: int, rows: int) -> int:
    """Return the set of all that the members can become within `rows` rows.

    If that is too large it makes do with fewer rows, and notes that it has dropped some.
    """
    result = _closure(store, number, rows)
    while result == NO_SET and rows > store.sets[number].rows:
        rows -= 1
        result = _closure(store, narrowed(store, number, rows, 0), rows)
    return number if result == NO_SET else result


@kernel
def _closure(store: SetStore, number: int, rows: int) -> int:
    memo = _memo(store, number, rows, _CLOSE, 0)
    if memo.result == _UNKNOWN:
        old = store.sets[number]
        begin_set(store)
        for packed in store.pool[old.start : old.start + old.size]:
            add_member(store, packed)
        member = 0
        while member < store.drafted <= store.limit:
            packed = store.pool[store.pooled + member]
            lowest_back = low_of(packed) + 2 if store.take_back else KING + 1
            for move in store.moves[: list_shifts(packed, rows, lowest_back, store.moves)]:
                add_member(store, apply_move(packed, move))
            member += 1
        is_whole = member == store.drafted
        store.has_dropped |= not is_whole
        memo.result = end_set(store) if is_whole else NO_SET
    return memo.result


@kernel
def _memo(store: SetStore, number: int, rows: int, operation: int, detail: int) -> Derivation:
    """Return an operation's memo. Its result is _UNKNOWN if it is new."""
    key = ~(number << 24 | rows << 16 | operation << 8 | detail)
    memo = store.derivations[hash_int(key) & (len(store.derivations) - 1)]
    if memo.key != key:
        memo.key, memo.result = key, _UNKNOWN
    return memo
