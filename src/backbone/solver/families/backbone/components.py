"""The arrangements of one suit that can be turned into each other: a connected *component*.

A move between rows can always be undone, since the card left the rank above or an empty row. With
`take_back` so can a move to or from a foundation, but for a safe one, which loses nothing. These
moves are *reversible*, and the search takes a whole series of them as part of one step.
"""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import hash_int
from backbone.kernels.structs import Array
from backbone.solver.families.backbone.workspace import MAX_COMPONENT, Component, MacroWorkspace
from backbone.solver.families.rows.card_sets import KING
from backbone.solver.families.rows.packed_suit import (
    LOW,
    apply_move,
    higher_height,
    list_suit_moves,
    lower_height,
    rows_used,
    unpack_move,
)

_ROWS_SHIFT = 60


@kernel
def list_moves(workspace: MacroWorkspace, packed: int, rows: int, moves: Array[int]) -> int:
    """List the moves within a suit. `safe_move` proves that low cards needn't come back."""
    lowest_taken_back = lower_height(packed) + 2 if workspace.pruned else 1
    return list_suit_moves(
        packed, rows, lowest_taken_back if workspace.take_back else KING + 1, moves
    )


@kernel
def is_reversible(workspace: MacroWorkspace, move: int) -> bool:
    return workspace.take_back or unpack_move(move).target < LOW


@kernel
def explore(
    workspace: MacroWorkspace, component: Component, start: int, rows: int, limit: int, goal: int
) -> bool:
    """Fill `component` with what `start` can become within `rows` rows, and say if it is whole.

    It ends early at `limit` members, or with one that takes fewer than `goal` rows.
    """
    component.epoch += MAX_COMPONENT
    component.size = 0
    _add_member(component, start, 0, 0)
    member = 0
    while member < component.size:
        packed = component.members[member]
        count = list_moves(workspace, packed, rows, workspace.component_moves)
        workspace.work += count + 1
        for index in range(count):
            move = workspace.component_moves[index]
            if is_reversible(workspace, move):
                if component.size >= limit:
                    return False
                reached = apply_move(packed, move)
                _add_member(component, reached, member, move)
                if rows_used(reached) < goal:
                    return False
        member += 1
    return True


@kernel
def best_member(workspace: MacroWorkspace, packed: int, rows: int) -> int:
    """Explore the component, and return its member with the fewest rows, then most cards home.

    Pruning: a suit is replaced by the best that it can become within the rows that it takes.

    Proof: the best takes no more rows, so the other suits lose no move. A win that next touches
    this suit has at least the old number of rows for it at that time, which is enough to turn it
    back. That holds for any member, so the component needn't be whole.

    Given more rows than the suit takes, it returns the first member to take fewer, if any. That
    may not be able to turn back, so only `heuristics` asks for it.
    """
    component, taken = workspace.equivalents, rows_used(packed)
    if rows > taken:
        explore(workspace, component, packed, rows, MAX_COMPONENT, taken)
        last = component.size - 1
        return last if rows_used(component.members[last]) < taken else 0
    explore(workspace, component, packed, rows, workspace.component_limit, 0)
    best = 0
    for member in range(1, component.size):
        if _preference(workspace, component.members[member]) > _preference(
            workspace, component.members[best]
        ):
            best = member
    return best


@kernel
def best_within(workspace: MacroWorkspace, packed: int, rows: int) -> int:
    """Return the packed suit that `best_member` finds, from the memo if possible."""
    key = memo_key(packed, rows)
    memo = workspace.best_memo[hash_int(key) & workspace.memo_mask]
    if memo.key != key:
        memo.key = key
        memo.best = workspace.equivalents.members[best_member(workspace, packed, rows)]
    return memo.best


@kernel
def memo_key(packed: int, rows: int) -> int:
    """Return a key that is never 0, as that of an unused memo is."""
    return ~(packed | rows << _ROWS_SHIFT)


@kernel
def _preference(workspace: MacroWorkspace, packed: int) -> tuple[int, int, int]:
    return -rows_used(packed), higher_height(packed), packed if workspace.breaks_ties else 0


@kernel
def _add_member(component: Component, packed: int, parent: int, move: int) -> None:
    slot = hash_int(packed) & (len(component.index) - 1)
    while component.index[slot] >= component.epoch:
        if component.members[component.index[slot] - component.epoch] == packed:
            return
        slot = (slot + 1) & (len(component.index) - 1)
    component.index[slot] = component.epoch + component.size
    component.members[component.size] = packed
    component.parents[component.size] = parent
    component.moves[component.size] = move
    component.size += 1
