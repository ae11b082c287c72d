"""Folds the shifting of cards among rows into single steps, one suit at a time.

A move between rows can always be undone, and with `take_back` so can one to or from a foundation.
The layouts that such moves connect, within some number of rows, form a *circle*.

Pruning: a layout is replaced by the best of the circle that fits in the rows it already takes.
The best one takes no more rows, and can turn back into the first whenever that would fit on the
table, so nothing is lost. Every other layout that spare rows allow stays in reach, as an outcome
of REARRANGE. A circle too large to list is walked one move a step instead, with no replacing.

A search that is only after wins may use fewer spare rows (`reach`), and may join runs through
spare rows without keeping the way back (`spare_rows`). It then never splits a run for its own
sake, and cuts a large circle down instead of walking it.
"""

import numpy as np

from backbone.solver.backbone.suit import (
    KING,
    LOW,
    MAX_MOVES,
    OUTSIDE,
    add_moves,
    apply_move,
    fewest_rows,
    high_of,
    list_shifts,
    low_of,
    pack_move,
    rows_of,
    safe_move,
    unpack_move,
)
from backbone.solver.family import Record
from backbone.solver.jit import kernel
from backbone.solver.keys import spread

REARRANGE = 0
"""A task. The others are the rank of a card to place, plus NO_SPACE if empty rows refuse it."""
NO_SPACE = 16

MAX_CIRCLE = 256
MAX_FOLDED = 64
MAX_OUTCOMES = 4 * MAX_FOLDED  # A card has at most four places to go.
MEMO_SIZE = 1 << 17
_POOL_SIZE = 1 << 19
_ROWS_SHIFT = 60

CIRCLE = np.dtype(
    [
        ("size", np.int64),
        ("epoch", np.int64),  # Index entries below this belong to earlier circles.
        ("layouts", np.int64, MAX_CIRCLE),
        ("parents", np.int16, MAX_CIRCLE),
        ("moves", np.int16, MAX_CIRCLE),
        ("index", np.int64, 4 * MAX_CIRCLE),
        ("scratch", np.int64, MAX_MOVES),
    ]
)
WORKSHOP = np.dtype(
    [
        ("take_back", np.int64),
        ("pruned", np.int64),
        ("fold_limit", np.int64),  # The largest circle to fold, up to MAX_FOLDED.
        ("spare_rows", np.int64),
        ("reach", np.int64),  # The most spare rows that a task may use.
        ("breaks_ties", np.int64),  # Merges more states, at the price of idle-looking moves.
        ("memo_mask", np.int64),
        ("work", np.int64),
        ("pooled", np.int64),
        ("outer", CIRCLE),
        ("inner", CIRCLE),
        ("scratch", np.int64, MAX_MOVES),
        ("origins", np.int64, MAX_OUTCOMES),  # For each outcome, its member of `outer`…
        ("last_moves", np.int64, MAX_OUTCOMES),  # …and the move from there, or 0.
        ("best_memo", np.int64, (MEMO_SIZE, 2)),
        ("task_memo", np.int64, (MEMO_SIZE, 4)),
        ("pool", np.int64, _POOL_SIZE + MAX_OUTCOMES),
    ]
)
_KEY, _BEST = 0, 1
_TASK, _START, _COUNT = 1, 2, 3


@kernel
def _list_moves(shop: Record, layout: int, rows: int, moves: Record) -> int:
    lowest_back = low_of(layout) + 2 if shop.pruned else 1
    return list_shifts(layout, rows, lowest_back if shop.take_back else KING + 1, moves)


@kernel
def _is_folded(shop: Record, move: int) -> bool:
    return bool(shop.take_back or unpack_move(move)[2] < LOW)


@kernel
def _add_member(circle: Record, layout: int, parent: int, move: int) -> None:
    slot = spread(layout) & (len(circle.index) - 1)
    while circle.index[slot] >= circle.epoch:
        if circle.layouts[circle.index[slot] - circle.epoch] == layout:
            return
        slot = (slot + 1) & (len(circle.index) - 1)
    circle.index[slot] = circle.epoch + circle.size
    circle.layouts[circle.size] = layout
    circle.parents[circle.size] = parent
    circle.moves[circle.size] = move
    circle.size += 1


@kernel
def _explore(shop: Record, circle: Record, start: int, rows: int, limit: int, goal: int) -> bool:
    """Fill `circle`, nearest layouts first, and say whether it is whole.

    It ends early at `limit` layouts, or with one that takes fewer than `goal` rows.
    """
    circle.epoch += MAX_CIRCLE
    circle.size = 0
    _add_member(circle, start, 0, 0)
    member = 0
    while member < circle.size:
        layout = circle.layouts[member]
        count = _list_moves(shop, layout, rows, circle.scratch)
        shop.work += count + 1
        for index in range(count):
            move = circle.scratch[index]
            if _is_folded(shop, move):
                if circle.size >= limit:
                    return False
                reached = apply_move(layout, move)
                _add_member(circle, reached, member, move)
                if rows_of(reached) < goal:
                    return False
        member += 1
    return True


@kernel
def _merit(shop: Record, layout: int) -> tuple[int, int, int]:
    return -rows_of(layout), high_of(layout), layout if shop.breaks_ties else 0


@kernel
def explore_inner(shop: Record, layout: int, rows: int) -> int:
    """Return the member of the inner circle that is best: fewest rows, then most cards home.

    With spare rows, only a layout that takes fewer rows counts as better.
    """
    circle, taken = shop.inner, rows_of(layout)
    if rows > taken:
        _explore(shop, circle, layout, rows, MAX_CIRCLE, taken)
        return int(circle.size - 1) if rows_of(circle.layouts[circle.size - 1]) < taken else 0
    _explore(shop, circle, layout, rows, shop.fold_limit, 0)
    best = 0
    for member in range(1, circle.size):
        if _merit(shop, circle.layouts[member]) > _merit(shop, circle.layouts[best]):
            best = member
    return best


@kernel
def _best(shop: Record, layout: int, rows: int) -> int:
    key = ~(layout | rows << _ROWS_SHIFT)
    remembered = shop.best_memo[spread(key) & shop.memo_mask]
    if remembered[_KEY] != key:
        remembered[_KEY] = key
        remembered[_BEST] = shop.inner.layouts[explore_inner(shop, layout, rows)]
    return int(remembered[_BEST])


@kernel
def room_to_tidy(shop: Record, layout: int, rows: int) -> int:
    """Return how many of the rows the next round of tidying uses."""
    taken = rows_of(layout)
    if shop.spare_rows and taken > fewest_rows(layout) and _best(shop, layout, taken) == layout:
        return int(min(rows, taken + shop.spare_rows))
    return taken


@kernel
def _tidy(shop: Record, layout: int, rows: int) -> int:
    """Return the layout that stands for this one."""
    while True:
        better = _best(shop, layout, room_to_tidy(shop, layout, rows))
        if better == layout or not shop.spare_rows:
            return better
        layout = better


@kernel
def work_out(shop: Record, start: int, rows: int, task: int) -> int:
    """Write the distinct outcomes of a task at the end of the pool, and return how many."""
    circle, moves = shop.outer, shop.scratch
    outcomes = shop.pool[shop.pooled % _POOL_SIZE :]
    room = min(rows, rows_of(start) + shop.reach)
    is_whole = _explore(shop, circle, start, room, shop.fold_limit, 0)
    while shop.spare_rows and not is_whole:
        is_whole = room == rows_of(start)
        if not is_whole:
            room -= 1
            is_whole = _explore(shop, circle, start, room, shop.fold_limit, 0)
    found = 0
    for member in range(circle.size if is_whole else 1):
        layout = circle.layouts[member]
        if task == REARRANGE:
            count = _list_moves(shop, layout, room, moves)
            moves[count] = 0
            count += 1
        else:
            has_space = task < NO_SPACE and rows_of(layout) < rows
            count = add_moves(layout, pack_move(task % NO_SPACE, OUTSIDE, 0), has_space, moves, 0)
        for index in range(count):
            move = moves[index]
            is_shift = task == REARRANGE and move != 0 and _is_folded(shop, move)
            if is_shift and is_whole:
                continue
            outcome = apply_move(layout, move) if move else layout
            while shop.pruned and safe_move(outcome):
                outcome = apply_move(outcome, safe_move(outcome))
            if not is_shift:
                outcome = _tidy(shop, outcome, rows)
            shop.work += 1
            is_split = shop.spare_rows and move == 0 and rows_of(outcome) > rows_of(start)
            is_new = outcome != start and not is_split
            for earlier in range(found):
                is_new &= outcomes[earlier] != outcome
            if is_new:
                outcomes[found] = outcome
                shop.origins[found] = member
                shop.last_moves[found] = move
                found += 1
    return found


@kernel
def look_up(shop: Record, layout: int, rows: int, task: int) -> tuple[int, int]:
    """Return where a task's outcomes start in the pool, and their number."""
    key = ~(layout | rows << _ROWS_SHIFT)
    memo = shop.task_memo[spread(key ^ spread(task)) & shop.memo_mask]
    is_overwritten = shop.pooled - memo[_START] > _POOL_SIZE - MAX_OUTCOMES
    if memo[_KEY] != key or memo[_TASK] != task or is_overwritten:
        memo[_KEY] = key
        memo[_TASK] = task
        memo[_START] = shop.pooled
        memo[_COUNT] = work_out(shop, layout, rows, task)
        shop.pooled += memo[_COUNT]
    return memo[_START] % _POOL_SIZE, memo[_COUNT]
