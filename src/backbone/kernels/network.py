"""The network that gives a state its log odds of being won.

docs/developers/training.md draws it.

A *feature* names one row of the weights, has an amount, and belongs to one suit or is global. Each
suit's rows are summed with the global ones, and go through a ReLU. The four results are added up,
so what is learned of one suit holds for all, and one more layer gives the log odds.
"""

from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable
from typing import cast

import numpy as np

from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array, Float32, Int16, Struct, shaped
from backbone.kernels.vectors import WIDTH, add_rows

SUITS = 4
GLOBAL = SUITS
"""The group of the features that belong to no suit."""
OUTPUT, FIRST_BIAS, SECOND_BIAS, SECOND_LAYER = range(4)
FIRST_FEATURE = SECOND_LAYER + WIDTH
"""The rows of the weights. The second layer has one for each pooled number."""
MOST_FEATURES = 256
"""Of one group."""

Network = Array[Array[Float32]]

_ZERO = cast("float", np.float32(0))  # A plain 0.0 would widen the sums.
_SECOND_LAYER_ROWS = np.arange(SECOND_LAYER, FIRST_FEATURE, dtype=np.int16)


class Features(Struct):
    """A sparse input: for each group, the rows of the weights and their amounts."""

    counts: Array[int] = shaped(SUITS + 1)
    rows: Array[Array[Int16]] = shaped(SUITS + 1, MOST_FEATURES)
    amounts: Array[Array[Float32]] = shaped(SUITS + 1, MOST_FEATURES)


class Layers(Struct):
    """Scratch for `log_odds`."""

    shared: Array[Float32] = shaped(WIDTH)
    suit: Array[Float32] = shaped(WIDTH)
    pooled: Array[Float32] = shaped(WIDTH)
    second: Array[Float32] = shaped(WIDTH)


class RowAllocator:
    """Hands out blocks of rows to a family's kinds of feature."""

    def __init__(self, taken: int = FIRST_FEATURE) -> None:
        self.size = taken

    def allocate(self, rows: int) -> int:
        """Return the first of this many new rows."""
        self.size += rows
        return self.size - rows


def network_file(name: str) -> Traversable:
    return resources.files("backbone.kernels") / "networks" / f"{name}.npy"


@cache
def stored_network(name: str) -> Network:
    with network_file(name).open("rb") as file:
        return cast("Network", np.load(file).astype(np.float32))


@kernel
def clear_features(features: Features) -> None:
    for group in range(SUITS + 1):
        features.counts[group] = 0


@kernel
def add_feature(features: Features, group: int, row: int) -> None:
    count = features.counts[group]
    features.rows[group, count], features.amounts[group, count] = row, 1.0
    features.counts[group] = count + 1


@kernel
def add_amounts(features: Features, first_row: int, amounts: Array[int]) -> None:
    """Add a run of global features, leaving out those whose amount is 0."""
    count = features.counts[GLOBAL]
    for index in range(len(amounts)):
        features.rows[GLOBAL, count] = first_row + index
        features.amounts[GLOBAL, count] = amounts[index]
        count += amounts[index] != 0
    features.counts[GLOBAL] = count


@kernel
def log_odds(network: Network, features: Features, layers: Layers) -> float:
    rows, amounts, counts = features.rows, features.amounts, features.counts
    for unit in range(WIDTH):
        layers.shared[unit], layers.pooled[unit] = network[FIRST_BIAS, unit], 0.0
        layers.second[unit] = network[SECOND_BIAS, unit]
    add_rows(layers.shared, network, rows[GLOBAL], amounts[GLOBAL], counts[GLOBAL])
    for suit in range(SUITS):
        for unit in range(WIDTH):
            layers.suit[unit] = layers.shared[unit]
        add_rows(layers.suit, network, rows[suit], amounts[suit], counts[suit])
        for unit in range(WIDTH):
            layers.pooled[unit] += layers.suit[unit] if layers.suit[unit] > 0 else _ZERO
    add_rows(layers.second, network, _SECOND_LAYER_ROWS, layers.pooled, WIDTH)
    for unit in range(WIDTH):
        signal = layers.second[unit] if layers.second[unit] > 0 else _ZERO
        layers.second[unit] = signal * network[OUTPUT, unit]
    odds = _ZERO
    for unit in range(WIDTH):
        odds += layers.second[unit]
    return float(odds)


@kernel
def sigmoid(odds: float) -> float:
    """Turn log odds into a chance. Squaring stands in for `exp`, which varies by machine."""
    power = 1 - min(max(odds, -64.0), 64.0) / 4096
    for _ in range(12):
        power *= power
    return 1 / (1 + power)
