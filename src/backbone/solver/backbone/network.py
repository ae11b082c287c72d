"""A small neural network that turns a state's features into the log-odds of a good ending.

It works in whole numbers, so that every machine gets the same result. `scripts/train_backbone.py`
makes its weights.
"""

import json
from functools import cache
from importlib import resources

import numpy as np

from backbone.solver.backbone.features import Features
from backbone.solver.jit import kernel
from backbone.solver.records import Array, Int16, Record, shaped

INPUTS = Features.DTYPE.itemsize // 2
UNITS = 32
ONE = 4096
"""The stored form of a weight of 1."""


class Network(Record):
    weights: Array[Array[Int16]] = shaped(UNITS, INPUTS)
    thresholds: Array[int] = shaped(UNITS)
    votes: Array[int] = shaped(UNITS)
    offset: int


@cache
def stored_network() -> Network:
    """Read `network.json`."""
    network = Network.new()
    text = (resources.files(__package__) / "network.json").read_text(encoding="utf-8")
    for name, numbers in json.loads(text).items():
        setattr(network, name, numbers)
    return network


@kernel
def log_odds(network: Network, inputs: Array[int]) -> float:
    total = network.offset * ONE
    for unit in range(UNITS):
        # Kept to 32 bits, the sum compiles to vector instructions.
        signal = np.int32(0)
        for index in range(INPUTS):
            signal = np.int32(signal + network.weights[unit, index] * inputs[index])
        total += max(int(signal) - network.thresholds[unit], 0) * network.votes[unit]
    return float(total / ONE**2)
