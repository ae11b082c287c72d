"""Macro moves: a series of moves among the rows of one suit, taken as a single step.

A *task* is to place one card, or only to rearrange. Its *outcomes* are the packed suits that any
reversible moves and then one other move can make, each normalised.

Pruning: these are the only steps within a suit.

Proof: the next move of a win in this suit is reversible or not. If it is, its result is in the
start's component, and every member is an outcome of REARRANGE. If not, it is the task's last move,
made from the start, which is a member too. Normalising loses nothing (see `best_member`). A
component too large to list is walked one move a step instead. Those moves aren't normalised, which
could undo them.
"""

from typing import NamedTuple

from backbone.kernels.jit import kernel
from backbone.kernels.keys import hash_int
from backbone.solver.families.backbone.components import is_reversible, list_moves, memo_key
from backbone.solver.families.backbone.heuristics import (
    explore_starts,
    is_pointless_split,
    normalise,
)
from backbone.solver.families.backbone.workspace import MAX_OUTCOMES, POOL_SIZE, MacroWorkspace
from backbone.solver.families.rows.packed_suit import (
    NO_MOVE,
    OUTSIDE,
    add_moves,
    apply_move,
    pack_move,
    rows_used,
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
def outcomes_of(workspace: MacroWorkspace, packed: int, rows: int, task: Task) -> Outcomes:
    """Find a task's outcomes within `rows` rows, from the memo if possible."""
    key, number = memo_key(packed, rows), task.rank + (0 if task.may_use_space else 16)
    memo = workspace.task_memo[hash_int(key ^ hash_int(number)) & workspace.memo_mask]
    is_overwritten = workspace.pool_written - memo.start > POOL_SIZE - MAX_OUTCOMES
    if memo.key != key or memo.task != number or is_overwritten:
        memo.key, memo.task, memo.start = key, number, workspace.pool_written
        memo.count = compute_outcomes(workspace, packed, rows, task)
        workspace.pool_written += memo.count
    return Outcomes(memo.start % POOL_SIZE, memo.count)


@kernel
def compute_outcomes(workspace: MacroWorkspace, start: int, rows: int, task: Task) -> int:
    """Write a task's outcomes at the end of the pool, and their paths. Return how many."""
    allowed_rows, is_whole = explore_starts(workspace, start, rows)
    found = 0
    for member in range(workspace.starts.size if is_whole else 1):
        packed = workspace.starts.members[member]
        for index in range(
            _list_last_moves(workspace, packed, rows if task.rank else allowed_rows, task)
        ):
            move = workspace.task_moves[index]
            only_rearranges = not task.rank and move != NO_MOVE and is_reversible(workspace, move)
            if only_rearranges and is_whole:
                continue
            outcome = apply_move(packed, move) if move else packed
            if workspace.pruned:
                outcome = with_safe_moves(outcome)
            if not only_rearranges:
                outcome = normalise(workspace, outcome, rows)
            workspace.work += 1
            if outcome != start and not (
                move == NO_MOVE and is_pointless_split(workspace, start, outcome)
            ):
                found = _add_outcome(workspace, found, outcome, member, move)
    return found


@kernel
def _list_last_moves(workspace: MacroWorkspace, packed: int, rows: int, task: Task) -> int:
    """List the moves that could end a task. A rearrangement may also just stop."""
    if task.rank:
        has_space = task.may_use_space and rows_used(packed) < rows
        return add_moves(
            packed, pack_move(task.rank, OUTSIDE, 0), has_space, workspace.task_moves, 0
        )
    count = list_moves(workspace, packed, rows, workspace.task_moves)
    workspace.task_moves[count] = NO_MOVE
    return count + 1


@kernel
def _add_outcome(
    workspace: MacroWorkspace, found: int, outcome: int, member: int, move: int
) -> int:
    first = workspace.pool_written % POOL_SIZE
    for earlier in range(found):
        if workspace.pool[first + earlier] == outcome:
            return found
    workspace.pool[first + found] = outcome
    workspace.paths[found].member, workspace.paths[found].move = member, move
    return found + 1
