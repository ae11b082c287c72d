"""The arrangements of one suit that can be turned into each other: a *circle*.

A move between rows can always be undone, since the card left the rank above or an empty row. With
`take_back` so can a move to or from a foundation, but for a safe one, which loses nothing. These
moves are *folded*: the search takes a whole series of them as part of one step.
"""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import hash_int
from backbone.kernels.structs import Array
from backbone.solver.families.backbone.workshop import MAX_CIRCLE, Circle, Workshop
from backbone.solver.families.rows.cardsets import KING
from backbone.solver.families.rows.suit import (
    LOW,
    apply_move,
    high_of,
    list_shifts,
    low_of,
    rows_of,
    unpack_move,
)

_ROWS_SHIFT = 60


@kernel
def list_moves(shop: Workshop, packed: int, rows: int, moves: Array[int]) -> int:
    """List the moves within a suit. `safe_move` proves that low cards needn't come back."""
    lowest_back = low_of(packed) + 2 if shop.pruned else 1
    return list_shifts(packed, rows, lowest_back if shop.take_back else KING + 1, moves)


@kernel
def is_folded(shop: Workshop, move: int) -> bool:
    return shop.take_back or unpack_move(move).target < LOW


@kernel
def explore(shop: Workshop, circle: Circle, start: int, rows: int, limit: int, goal: int) -> bool:
    """Fill `circle` with what `start` can become within `rows` rows, and say whether it is whole.

    It ends early at `limit` members, or with one that takes fewer than `goal` rows.
    """
    circle.epoch += MAX_CIRCLE
    circle.size = 0
    _add_member(circle, start, 0, 0)
    member = 0
    while member < circle.size:
        packed = circle.members[member]
        count = list_moves(shop, packed, rows, shop.circle_moves)
        shop.work += count + 1
        for index in range(count):
            move = shop.circle_moves[index]
            if is_folded(shop, move):
                if circle.size >= limit:
                    return False
                reached = apply_move(packed, move)
                _add_member(circle, reached, member, move)
                if rows_of(reached) < goal:
                    return False
        member += 1
    return True


@kernel
def best_member(shop: Workshop, packed: int, rows: int) -> int:
    """Explore the inner circle, and return its member with the fewest rows, then most cards home.

    Pruning: a suit is replaced by the best that it can become within the rows that it takes.

    Proof: the best takes no more rows, so the other suits lose no move. A win that next touches
    this suit has at least the old number of rows for it at that time, which is enough to turn it
    back. That holds for any member, so the circle needn't be whole.

    Given more rows than the suit takes, it returns the first member to take fewer, if any. That
    may not be able to turn back, so only `shortcuts` asks for it.
    """
    circle, taken = shop.inner, rows_of(packed)
    if rows > taken:
        explore(shop, circle, packed, rows, MAX_CIRCLE, taken)
        last = circle.size - 1
        return last if rows_of(circle.members[last]) < taken else 0
    explore(shop, circle, packed, rows, shop.fold_limit, 0)
    best = 0
    for member in range(1, circle.size):
        if _merit(shop, circle.members[member]) > _merit(shop, circle.members[best]):
            best = member
    return best


@kernel
def best_within(shop: Workshop, packed: int, rows: int) -> int:
    """Return the packed suit that `best_member` finds, from memory if possible."""
    key = memo_key(packed, rows)
    memo = shop.best_memo[hash_int(key) & shop.memo_mask]
    if memo.key != key:
        memo.key = key
        memo.best = shop.inner.members[best_member(shop, packed, rows)]
    return memo.best


@kernel
def memo_key(packed: int, rows: int) -> int:
    """Return a key that is never 0, as that of an unused memo is."""
    return ~(packed | rows << _ROWS_SHIFT)


@kernel
def _merit(shop: Workshop, packed: int) -> tuple[int, int, int]:
    return -rows_of(packed), high_of(packed), packed if shop.breaks_ties else 0


@kernel
def _add_member(circle: Circle, packed: int, parent: int, move: int) -> None:
    slot = hash_int(packed) & (len(circle.index) - 1)
    while circle.index[slot] >= circle.epoch:
        if circle.members[circle.index[slot] - circle.epoch] == packed:
            return
        slot = (slot + 1) & (len(circle.index) - 1)
    circle.index[slot] = circle.epoch + circle.size
    circle.members[circle.size] = packed
    circle.parents[circle.size] = parent
    circle.moves[circle.size] = move
    circle.size += 1
