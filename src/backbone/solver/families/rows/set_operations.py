"""What one set of packed suits becomes. Each result is remembered, as few sets ever arise."""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import hash_int
from backbone.solver.families.rows.card_sets import KING
from backbone.solver.families.rows.packed_suit import (
    OUTSIDE,
    add_moves,
    apply_move,
    higher_height,
    list_suit_moves,
    lower_height,
    pack_move,
    rows_used,
    with_safe_moves,
)
from backbone.solver.families.rows.suit_sets import (
    NO_SET,
    OperationMemo,
    SetStore,
    add_member,
    begin_set,
    end_set,
)

_PLACE_ON_CARDS, _PLACE_ANYWHERE, _RESTRICT, _CLOSE = range(4)
_UNKNOWN = -1


@kernel
def with_card_placed(
    store: SetStore, number: int, rows: int, rank: int, may_use_space: bool
) -> int:
    """Return the set of all ways to place a card on a member, within `rows` rows."""
    memo = _memo(store, number, rows, _PLACE_ANYWHERE if may_use_space else _PLACE_ON_CARDS, rank)
    if memo.result == _UNKNOWN:
        old = store.sets[number]
        begin_set(store)
        for packed in store.pool[old.start : old.start + old.size]:
            has_space = may_use_space and rows_used(packed) < rows
            count = add_moves(packed, pack_move(rank, OUTSIDE, 0), has_space, store.moves, 0)
            for move in store.moves[:count]:
                add_member(store, with_safe_moves(apply_move(packed, move)))
        memo.result = end_set(store)
    return memo.result


@kernel
def restricted(store: SetStore, number: int, rows: int, height: int) -> int:
    """Return the set of the members that fit in `rows` rows, and have a foundation this high."""
    old = store.sets[number]
    if old.most_rows <= rows and not height:
        return number
    memo = _memo(store, number, rows, _RESTRICT, height)
    if memo.result == _UNKNOWN:
        begin_set(store)
        for packed in store.pool[old.start : old.start + old.size]:
            if rows_used(packed) <= rows and higher_height(packed) >= height:
                add_member(store, packed)
        memo.result = end_set(store)
    return memo.result


@kernel
def closure(store: SetStore, number: int, rows: int) -> int:
    """Return the set of all that the members can become within `rows` rows.

    If that is too large it makes do with fewer rows, and notes that it has dropped some.
    """
    result = _try_closure(store, number, rows)
    while result == NO_SET and rows > store.sets[number].rows:
        rows -= 1
        result = _try_closure(store, restricted(store, number, rows, 0), rows)
    return number if result == NO_SET else result


@kernel
def _try_closure(store: SetStore, number: int, rows: int) -> int:
    memo = _memo(store, number, rows, _CLOSE, 0)
    if memo.result == _UNKNOWN:
        old = store.sets[number]
        begin_set(store)
        for packed in store.pool[old.start : old.start + old.size]:
            add_member(store, packed)
        member = 0
        while member < store.draft_size <= store.limit:
            packed = store.pool[store.pool_used + member]
            lowest_taken_back = lower_height(packed) + 2 if store.take_back else KING + 1
            for move in store.moves[
                : list_suit_moves(packed, rows, lowest_taken_back, store.moves)
            ]:
                add_member(store, apply_move(packed, move))
            member += 1
        is_whole = member == store.draft_size
        store.has_overflowed |= not is_whole
        memo.result = end_set(store) if is_whole else NO_SET
    return memo.result


@kernel
def _memo(store: SetStore, number: int, rows: int, operation: int, detail: int) -> OperationMemo:
    """Return an operation's memo. Its result is _UNKNOWN if it is new."""
    key = ~(number << 24 | rows << 16 | operation << 8 | detail)
    memo = store.memos[hash_int(key) & (len(store.memos) - 1)]
    if memo.key != key:
        memo.key, memo.result = key, _UNKNOWN
    return memo
