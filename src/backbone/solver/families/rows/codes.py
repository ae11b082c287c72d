"""How the move log names piles: by what they hold, since a state doesn't know which row is which.

An entry gives its source as it was before the move, and its target as it is after. A family
numbers its other piles as it likes, above EMPTY_ROW and below FOUNDATION.
"""

from backbone.kernels.jit import kernel
from backbone.solver.families.rows.packed_suit import (
    OUTSIDE,
    SPACE,
    apply_move,
    base_of,
    unpack_move,
)
from backbone.solver.search.contract import MoveLog, log_move

EMPTY_ROW = 0
FOUNDATION, RUN = 1 << 8, 1 << 10


@kernel
def foundation_code(suit: int, height: int) -> int:
    return FOUNDATION | suit << 4 | height


@kernel
def run_code(suit: int, base: int, top: int) -> int:
    return RUN | suit << 8 | base << 4 | top


def without_top(code: int) -> int:
    """Return the code of a row or foundation once its top card has gone."""
    if code < RUN:
        return code - 1
    return EMPTY_ROW if code >> 4 & 15 == code & 15 else code + 1


@kernel
def log_and_apply(log: MoveLog, suit: int, packed: int, move: int, outside: int) -> int:
    """Log a move, whose card may come from the pile `outside`, and return the suit after it."""
    rank, source, target = unpack_move(move)
    before = after = foundation_code(suit, rank)
    if source < SPACE:
        before = run_code(suit, base_of(packed, rank, source), rank)
    if target <= SPACE:
        after = run_code(suit, base_of(packed, rank + 1, target) if target < SPACE else rank, rank)
    log_move(log, outside if source == OUTSIDE else before, after)
    return apply_move(packed, move)
