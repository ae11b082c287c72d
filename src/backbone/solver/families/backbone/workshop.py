"""The records in which moves among the rows are worked out and remembered."""

from typing import NamedTuple

from backbone.kernels.structs import Array, Int16, Struct, shaped
from backbone.solver.families.rows.suit import MAX_MOVES

EVERY_ROW = 12
MAX_CIRCLE = 256
MAX_FOLDED = 64
MAX_OUTCOMES = 4 * MAX_FOLDED  # A card has at most four places to go.
MEMO_SIZE = 1 << 17
POOL_SIZE = 1 << 19


class Method(NamedTuple):
    """How a search treats moves among the rows. As it stands, it leaves out no win."""

    reach: int = EVERY_ROW
    """The most empty rows that one step may use."""
    joining_rows: int = 0
    """The empty rows through which runs are joined for good. See `shortcuts`."""
    breaks_ties: bool = True
    """Merges more states, at the price of idle-looking moves."""
    fold_limit: int = MAX_FOLDED
    """The largest circle to fold."""
    pruned: bool = True
    memo_mask: int = MEMO_SIZE - 1

    @property
    def is_complete(self) -> bool:
        return self.reach == EVERY_ROW and not self.joining_rows


class Circle(Struct):
    """Packed suits, nearest to the first one first, and the way to each."""

    size: int
    epoch: int  # Index entries below this belong to earlier circles.
    members: Array[int] = shaped(MAX_CIRCLE)
    parents: Array[Int16] = shaped(MAX_CIRCLE)
    moves: Array[Int16] = shaped(MAX_CIRCLE)  # From each member's parent.
    index: Array[int] = shaped(4 * MAX_CIRCLE)  # A hash table of `epoch` plus a member's number.


class BestMemo(Struct):
    key: int
    best: int


class TaskMemo(Struct):
    key: int
    task: int
    start: int  # The value of `pooled` when its outcomes were written.
    count: int


class Route(Struct):
    """The way to an outcome: to a member of the outer circle, then one move or NO_MOVE."""

    member: int
    move: int


class Workshop(Struct):
    # The fields of Method.
    reach: int
    joining_rows: int
    breaks_ties: bool
    fold_limit: int
    pruned: bool
    memo_mask: int

    take_back: bool
    work: int  # Small operations not yet counted as nodes.
    outer: Circle  # Where a task starts.
    inner: Circle  # Where an outcome is tidied.
    circle_moves: Array[int] = shaped(MAX_MOVES)
    task_moves: Array[int] = shaped(MAX_MOVES)
    routes: Array[Route] = shaped(MAX_OUTCOMES)  # Of the task worked out last.
    best_memo: Array[BestMemo] = shaped(MEMO_SIZE)
    task_memo: Array[TaskMemo] = shaped(MEMO_SIZE)
    pooled: int  # How many outcomes were ever written. The pool is a ring of the latest.
    pool: Array[int] = shaped(POOL_SIZE + MAX_OUTCOMES)
