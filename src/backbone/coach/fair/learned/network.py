"""The network that judges a state.

A state is described by *marks*. Each names one row of the weights, and belongs to one suit or to
the whole table. A suit's rows are summed with the table's and rectified. The four results are
pooled, so what is learned of one suit holds for all, and one more layer gives the log odds.
"""

import numpy as np

from backbone.solver.jit import kernel
from backbone.solver.lanes import WIDTH, add_positives, add_row, set_row
from backbone.solver.records import Array, Float32, Int8, Int16, Record, shaped

SUITS = 4
TABLE = SUITS
"""Owns the marks that belong to no suit."""
OUTPUT, BIAS, MIXING = 0, 1, 2
"""The first rows of the weights. MIXING has WIDTH of them, and the marks' rows follow."""
_MAX_MARKS = 432  # Casket with all its stock on the reserves needs the most.

Rows = Array[Array[Float32]]


class Marks(Record):
    count: Int16
    owners: Array[Int8] = shaped(_MAX_MARKS)
    rows: Array[Int16] = shaped(_MAX_MARKS)


class Layers(Record):
    sums: Rows = shaped(SUITS + 1, WIDTH)
    pooled: Array[Float32] = shaped(WIDTH)
    mixed: Array[Float32] = shaped(WIDTH)


class Numbering:
    """Hands out blocks of rows to a family's kinds of mark."""

    def __init__(self) -> None:
        self.size = MIXING + WIDTH

    def block(self, rows: int) -> int:
        """Return the first of this many new rows."""
        self.size += rows
        return self.size - rows


@kernel
def mark(marks: Marks, owner: int, row: int) -> None:
    marks.owners[marks.count] = owner
    marks.rows[marks.count] = row
    marks.count += 1


@kernel
def judge(weights: Rows, marks: Marks, layers: Layers) -> float:
    """Return the log odds of a good end."""
    bias = weights[BIAS]
    for owner in range(SUITS + 1):
        set_row(layers.sums[owner], bias, 0.0)
    for index in range(marks.count):
        add_row(layers.sums[marks.owners[index]], weights[marks.rows[index]], 1.0)
    set_row(layers.pooled, bias, 0.0)
    for suit in range(SUITS):
        add_row(layers.sums[suit], layers.sums[TABLE], 1.0)
        add_positives(layers.pooled, layers.sums[suit], 1.0)
    set_row(layers.mixed, bias, 1.0)
    for lane in range(WIDTH):
        add_row(layers.mixed, weights[MIXING + lane], layers.pooled[lane])
    odds = np.float32(0)
    for lane in range(WIDTH):
        odds += np.maximum(layers.mixed[lane], np.float32(0)) * weights[OUTPUT, lane]
    return float(odds)
