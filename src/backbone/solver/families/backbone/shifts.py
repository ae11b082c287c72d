"""Folds the shifting of cards among rows into single steps, one suit at a time.

A *task* is to place one card, or only to rearrange. Its *outcomes* are the packed suits that any
folded moves and then one other move can make, each tidied.

Pruning: these are the only steps within a suit.

Proof: the next move of a win in this suit is folded or not. If it is, its result is a member of
the outer circle, and every member is an outcome of REARRANGE. If not, it is the task's last move,
made from the start, which is a member too. Tidying loses nothing (see `best_member`). A circle too
large to list is walked one move a step instead. Those moves aren't tidied, which could undo them.
"""

from typing import NamedTuple

from backbone.kernels.jit import kernel
from backbone.kernels.keys import hash_int
from backbone.solver.families.backbone.circles import is_folded, list_moves, memo_key
from backbone.solver.families.backbone.shortcuts import explore_outer, is_idle_split, tidy
from backbone.solver.families.backbone.workshop import MAX_OUTCOMES, POOL_SIZE, Workshop
from backbone.solver.families.rows.suit import (
    NO_MOVE,
    OUTSIDE,
    add_moves,
    apply_move,
    pack_move,
    rows_of,
    with_safe_moves,
)


class Task(NamedTuple):
    rank: int
    """Of the card to place, or 0."""
    may_use_space: bool


class Outcomes(NamedTuple):
    """A stretch of the pool."""

    start: int
    size: int


REARRANGE = Task(0, True)


@kernel
def look_up(shop: Workshop, packed: int, rows: int, task: Task) -> Outcomes:
    """Find a task's outcomes within `rows` rows, from memory if possible."""
    key, number = memo_key(packed, rows), task.rank + (0 if task.may_use_space else 16)
    memo = shop.task_memo[hash_int(key ^ hash_int(number)) & shop.memo_mask]
    is_overwritten = shop.pooled - memo.start > POOL_SIZE - MAX_OUTCOMES
    if memo.key != key or memo.task != number or is_overwritten:
        memo.key, memo.task, memo.start = key, number, shop.pooled
        memo.count = work_out(shop, packed, rows, task)
        shop.pooled += memo.count
    return Outcomes(memo.start % POOL_SIZE, memo.count)


@kernel
def work_out(shop: Workshop, start: int, rows: int, task: Task) -> int:
    """Write a task's outcomes at the end of the pool, and their routes. Return how many."""
    room, is_whole = explore_outer(shop, start, rows)
    found = 0
    for member in range(shop.outer.size if is_whole else 1):
        packed = shop.outer.members[member]
        for index in range(_list_last_moves(shop, packed, rows if task.rank else room, task)):
            move = shop.task_moves[index]
            is_shift = not task.rank and move != NO_MOVE and is_folded(shop, move)
            if is_shift and is_whole:
                continue
            outcome = apply_move(packed, move) if move else packed
            if shop.pruned:
                outcome = with_safe_moves(outcome)
            if not is_shift:
                outcome = tidy(shop, outcome, rows)
            shop.work += 1
            if outcome != start and not (move == NO_MOVE and is_idle_split(shop, start, outcome)):
                found = _add_outcome(shop, found, outcome, member, move)
    return found


@kernel
def _list_last_moves(shop: Workshop, packed: int, rows: int, task: Task) -> int:
    """List the moves that could end a task. A rearrangement may also just stop."""
    if task.rank:
        has_space = task.may_use_space and rows_of(packed) < rows
        return add_moves(packed, pack_move(task.rank, OUTSIDE, 0), has_space, shop.task_moves, 0)
    count = list_moves(shop, packed, rows, shop.task_moves)
    shop.task_moves[count] = NO_MOVE
    return count + 1


@kernel
def _add_outcome(shop: Workshop, found: int, outcome: int, member: int, move: int) -> int:
    first = shop.pooled % POOL_SIZE
    for earlier in range(found):
        if shop.pool[first + earlier] == outcome:
            return found
    shop.pool[first + found] = outcome
    shop.routes[found].member, shop.routes[found].move = member, move
    return found + 1
