"""The weights that training starts from, in the layout of `kernels.network`."""

import numpy as np

from backbone.kernels.network import FIRST_BIAS, OUTPUT, SECOND_BIAS, SECOND_LAYER, stored_network
from backbone.kernels.vectors import WIDTH
from backbone.solver.families.simulator import Simulator

_FEATURE_SPREAD = 0.02


def first_weights(simulator: Simulator, network: str, *, fine_tune: bool) -> dict[str, np.ndarray]:
    """Return them for a network, and for those that learn from its games."""
    rng, table = np.random.default_rng(0), simulator.network(memory=False)

    def stored(name: str, rows: int) -> np.ndarray:
        return padded(widened(stored_network(name), WIDTH, rng), rows)

    if network != table:
        return {network: stored(network if fine_tune else table, simulator.networks[table])}
    return {
        name: stored(name, rows) if fine_tune else random_weights(rows, WIDTH, rng)
        for name, rows in simulator.networks.items()
    }


def random_weights(rows: int, width: int, rng: np.random.Generator) -> np.ndarray:
    weights = rng.normal(0, _FEATURE_SPREAD, (rows, width)).astype(np.float32)
    dense = [OUTPUT, SECOND_BIAS, *range(SECOND_LAYER, SECOND_LAYER + width)]
    weights[dense] = rng.uniform(-(width**-0.5), width**-0.5, (len(dense), width))
    weights[FIRST_BIAS] = 0
    return weights


def padded(weights: np.ndarray, rows: int) -> np.ndarray:
    """Add rows of zeros, for features that were appended since the network was trained."""
    return np.pad(weights, ((0, rows - len(weights)), (0, 0)))


def widened(weights: np.ndarray, width: int, rng: np.random.Generator) -> np.ndarray:
    """Add units to both layers, without changing what the network computes (Net2Net).

    Each new unit copies an old one's inputs, and takes over a random part of its outputs.
    """
    old = weights.shape[1]
    originals = np.arange(width) % old

    def split(outputs: np.ndarray) -> np.ndarray:
        """Share each unit's row of outgoing weights among its copies."""
        parts = rng.exponential(size=(width, *outputs.shape[1:]))
        totals = np.zeros(outputs.shape)
        np.add.at(totals, originals, parts)
        return outputs[originals] * parts / totals[originals]

    head, second, features = np.split(weights[:, originals], [SECOND_LAYER, SECOND_LAYER + old])
    head[OUTPUT] = split(weights[OUTPUT])
    return np.concatenate([head, split(second), features]).astype(np.float32)
