"""How a trail names piles: by what they hold, since a state doesn't know which row is which.

A note gives its source as it was before the move, and its target as it is after.
"""

from backbone.solver.jit import kernel

EMPTY_ROW, WASTE_PILE, FIRST_COLUMN, SECOND_COLUMN, COCCYX = range(5)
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
