"""Sums of whole rows of float32. Compiled code keeps the sum in vector registers.

Rows are added in order and nothing is fused, so every machine gets the same result.
"""

from typing import Any

import numpy as np

WIDTH = 64
"""The number of float32 in a row."""


def add_rows(target: Any, table: Any, rows: Any, amounts: Any, count: int) -> None:
    """Add to the target the first `count` of these rows of a table, each times its amount."""
    total, table = np.asarray(target), np.asarray(table)
    for index in range(count):
        total += table[rows[index]] * np.float32(amounts[index])
