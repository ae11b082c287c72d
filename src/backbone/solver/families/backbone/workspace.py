"""The records in which moves among the rows are worked out and remembered."""

from typing import NamedTuple

from backbone.kernels.structs import Array, Int16, Struct, shaped
from backbone.solver.families.rows.packed_suit import MAX_MOVES

EVERY_ROW = 12
MAX_COMPONENT = 256
COMPONENT_LIMIT = 64
MAX_OUTCOMES = 4 * COMPONENT_LIMIT  # A card has at most four places to go.
MEMO_SIZE = 1 << 17
POOL_SIZE = 1 << 19


class MacroSettings(NamedTuple):
    """How a search treats moves among the rows. The defaults leave out no win."""

    max_empty_rows: int = EVERY_ROW
    """The most empty rows that one step may use."""
    joining_rows: int = 0
    """The empty rows through which runs are joined for good. See `heuristics`."""
    breaks_ties: bool = True
    """Merges more states, at the price of moves that look pointless."""
    component_limit: int = COMPONENT_LIMIT
    """The most members of a component that one step may pass through."""
    pruned: bool = True
    memo_mask: int = MEMO_SIZE - 1

    @property
    def is_complete(self) -> bool:
        return self.max_empty_rows == EVERY_ROW and not self.joining_rows


class Component(Struct):
    """Packed suits, nearest to the first one first, and the way to each."""

    size: int
    epoch: int  # Index entries below this belong to earlier components.
    members: Array[int] = shaped(MAX_COMPONENT)
    parents: Array[Int16] = shaped(MAX_COMPONENT)
    moves: Array[Int16] = shaped(MAX_COMPONENT)  # From each member's parent.
    index: Array[int] = shaped(4 * MAX_COMPONENT)  # A hash table of `epoch` plus a member's number.


class BestMemo(Struct):
    key: int
    best: int


class TaskMemo(Struct):
    key: int
    task: int
    start: int  # The value of `pool_written` when its outcomes were written.
    count: int


class OutcomePath(Struct):
    """The way to an outcome: to a member of `MacroWorkspace.starts`, then one move or NO_MOVE."""

    member: int
    move: int


class MacroWorkspace(Struct):
    # The fields of MacroSettings.
    max_empty_rows: int
    joining_rows: int
    breaks_ties: bool
    component_limit: int
    pruned: bool
    memo_mask: int

    take_back: bool
    work: int  # Small operations not yet counted as nodes.
    starts: Component  # Where a task starts.
    equivalents: Component  # Where an outcome is normalised.
    component_moves: Array[int] = shaped(MAX_MOVES)
    task_moves: Array[int] = shaped(MAX_MOVES)
    paths: Array[OutcomePath] = shaped(MAX_OUTCOMES)  # Of the task worked out last.
    best_memo: Array[BestMemo] = shaped(MEMO_SIZE)
    task_memo: Array[TaskMemo] = shaped(MEMO_SIZE)
    pool_written: int  # How many outcomes were ever written. The pool is a ring of the latest.
    pool: Array[int] = shaped(POOL_SIZE + MAX_OUTCOMES)
