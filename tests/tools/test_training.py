"""The trainer: short runs of its command, and its network against the kernels'."""

import json
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pytest

from backbone.kernels.network import FIRST_FEATURE, stored_network
from backbone.solver.families.registry import simulator_of
from tools import ROOT
from tools.training.networks.curricula import CURRICULA

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not find_spec("torch"), reason="needs PyTorch: run make test-all"),
]

RANDOM_EXAMPLES = f"""
import json
import numpy as np
from scipy.sparse import csr_array
from backbone.kernels.vectors import WIDTH
from tools.training.networks.initial_weights import random_weights, widened
from tools.training.networks.torch_network import TorchNetwork

rng, targets = np.random.default_rng(0), np.resize(np.float32([0.1, 0.9]), 20)
rows = rng.integers({FIRST_FEATURE}, 200, (20, 5, 6), np.int32)
amounts = rng.integers(1, 9, rows.shape).astype(np.float32)
starts = np.arange(0, 601, 6, np.int32)
examples = csr_array((amounts.ravel(), rows.ravel(), starts), (100, 200), copy=True)
network = TorchNetwork(random_weights(200, WIDTH, rng))
for _ in range(150):
    network.train_on(examples, targets, 0.003, rng)
"""

IN_THE_KERNEL = """
from backbone.kernels.jit import entry
from backbone.kernels.network import Features, Layers, log_odds

features, compiled, odds = Features.new(), entry(log_odds.py_func), []
for number in range(20):
    features.counts[:] = 6
    features.rows[:, :6], features.amounts[:, :6] = rows[number], amounts[number]
    odds.append(compiled(network.weights(), features, Layers.new()))
print(json.dumps([odds, network(examples).tolist(), targets.tolist()]))
"""

RELOADED_AND_WIDENED = """
reloaded = TorchNetwork(network.weights())
reloaded.train_on(examples, targets, 0.0, rng)
wide = TorchNetwork(widened(network.weights(), WIDTH + 40, rng))
moved = csr_array((amounts.ravel(), rows.ravel() + 40, starts), (100, 240))
print(json.dumps([each.tolist() for each in (network(examples), reloaded(examples), wide(moved))]))
"""

RESUMED = """
import json, sys
from pathlib import Path
from tools.training.networks.trainer import Trainer

first, second = (Trainer("braid", 0.002, fine_tune=True) for _ in range(2))
first.train()
first.save(Path(sys.argv[1]))
second.resume(Path(sys.argv[1]))
one, other = (trainer.networks["braid"].weights() for trainer in (first, second))
print(json.dumps([second.is_finished, bool((one == other).all())]))
"""


def python(*words):
    """PyTorch is kept to a process of its own, as it changes how this one would round."""
    done = subprocess.run([sys.executable, *words], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_kernel_gives_what_the_trainer_learned():
    printed = python("-c", RANDOM_EXAMPLES + IN_THE_KERNEL)
    compiled, trained, targets = map(np.array, json.loads(printed))
    assert compiled == pytest.approx(trained, abs=1e-3)
    assert 1 / (1 + np.exp(-compiled)) == pytest.approx(targets, abs=0.05)


def test_loading_or_widening_a_network_keeps_its_outputs():
    trained, reloaded, wide = json.loads(python("-c", RANDOM_EXAMPLES + RELOADED_AND_WIDENED))
    assert reloaded == pytest.approx(trained, abs=1e-3)
    assert wide == pytest.approx(trained, abs=1e-3)


def test_a_checkpoint_holds_the_weights_and_the_progress(tmp_path):
    assert json.loads(python("-c", RESUMED, tmp_path / "braid.pt")) == [True, True]


@pytest.mark.parametrize("network", CURRICULA)
def test_one_command_makes_a_network_and_those_that_learn_from_its_games(network, tmp_path):
    python("-m", "tools.training.networks", network, tmp_path, "--scale", "0.002")
    names = list(simulator_of(CURRICULA[network].family).networks)
    for name in names if network in names else [network]:
        made = np.load(tmp_path / f"{name}.npy")
        assert made.shape == stored_network(name).shape
        assert np.isfinite(made).all()


def test_fine_tuning_starts_from_the_stored_network(tmp_path):
    python("-m", "tools.training.networks", "well", tmp_path, "--fine-tune", "--scale", "0.002")
    change = np.abs(np.load(tmp_path / "well.npy") - stored_network("well"))
    assert 0 < change.mean() < 0.1 * np.abs(stored_network("well")).mean()
