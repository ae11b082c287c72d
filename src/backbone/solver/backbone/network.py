"""A small neural network that turns a state's traits into the log-odds of a good ending.

It works in whole numbers, so that every machine gets the same result. `scripts/train_backbone.py`
makes its weights.
"""

import json
from functools import cache
from importlib import resources

import numpy as np

from backbone.solver.backbone.traits import TRAITS
from backbone.solver.family import Array, Record, new_record
from backbone.solver.jit import kernel

INPUTS = TRAITS.itemsize // 2
UNITS = 32
ONE = 4096
"""The stored form of a weight of 1."""

NETWORK = np.dtype(
    [
        ("weights", np.int16, (UNITS, INPUTS)),
        ("thresholds", np.int64, UNITS),
        ("votes", np.int64, UNITS),
        ("offset", np.int64),
    ]
)


@cache
def stored_network() -> Record:
    """Read `network.json`."""
    network = new_record(NETWORK)
    text = (resources.files(__package__) / "network.json").read_text(encoding="utf-8")
    for name, numbers in json.loads(text).items():
        network[name] = numbers
    return network


@kernel
def log_odds(network: Record, inputs: Array) -> float:
    total = network.offset * ONE
    for unit in range(UNITS):
        # Kept to 32 bits, the sum compiles to vector instructions.
        signal = np.int32(0)
        for index in range(INPUTS):
            signal = np.int32(signal + network.weights[unit, index] * inputs[index])
        total += max(signal - network.thresholds[unit], 0) * network.votes[unit]
    return float(total / ONE**2)
