"""Arithmetic on a whole row of float32. In compiled code each of these uses vector instructions.

Each lane is computed apart and nothing is fused, so every machine gets the same result.
"""

from typing import Any

import numpy as np

WIDTH = 32
"""The number of float32 in a row."""


def set_row(target: Any, source: Any, factor: float) -> None:
    np.asarray(target)[:] = np.asarray(source) * np.float32(factor)


def add_row(target: Any, source: Any, factor: float) -> None:
    np.asarray(target)[:] += np.asarray(source) * np.float32(factor)


def add_positives(target: Any, source: Any, factor: float) -> None:
    np.asarray(target)[:] += np.maximum(source, np.float32(0)) * np.float32(factor)
