"""The trainer: a short run of its command, and its network against the kernels'."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import backbone
from backbone.kernels.network import FIRST_FEATURE, stored_network
from backbone.players.fair.calibration import STAGES
from backbone.solver.families.registry import simulator_of
from tools import ROOT

TRAINED = ["backbone", "braid", "casket", "well"]

# Random examples are learned by heart, and the kernel must then give what PyTorch does.
LEARNING = f"""
import json
import numpy as np
from scipy.sparse import csr_array
from backbone.kernels.jit import entry
from backbone.kernels.network import Features, Layers, log_odds
from tools.training.networks.learner import Learner

rng, targets = np.random.default_rng(0), np.resize(np.float32([0.1, 0.9]), 20)
rows = rng.integers({FIRST_FEATURE}, 200, (20, 5, 6), np.int32)
amounts = rng.integers(1, 9, rows.shape).astype(np.float32)
starts = np.arange(0, 601, 6, np.int32)
examples = csr_array((amounts.ravel(), rows.ravel(), starts), (100, 200), copy=True)
learner, features, judge, odds = Learner(200), Features.new(), entry(log_odds.py_func), []
for _ in range(300):
    learner.learn(examples, targets, 0.003, rng)
for number in range(20):
    features.counts[:] = 6
    features.rows[:, :6], features.amounts[:, :6] = rows[number], amounts[number]
    odds.append(judge(learner.weights(), features, Layers.new()))
print(json.dumps([odds, learner.log_odds(examples).tolist(), targets.tolist()]))
"""

OPENINGS = """
import json
from tools.training.networks.calibrating import openings
from tools.training.networks.courses import COURSES

games = openings(COURSES["well"], 120)
print(json.dumps([game.move_count > 0 for game in games if game.id == "very-well"]))
"""


def python(*words, source):
    """PyTorch is kept to a process of its own, as it changes how this one would round."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (source, ROOT)))}
    done = subprocess.run([sys.executable, *words], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_kernel_gives_what_the_trainer_learned():
    printed = python("-c", LEARNING, source=Path(backbone.__file__).parents[1])
    compiled, trained, targets = map(np.array, json.loads(printed))
    assert compiled == pytest.approx(trained, abs=1e-3)
    assert 1 / (1 + np.exp(-compiled)) == pytest.approx(targets, abs=0.05)


def test_a_games_chances_are_fitted_to_fair_openings_as_well_as_careless_ones():
    are_careless = json.loads(python("-c", OPENINGS, source=Path(backbone.__file__).parents[1]))
    assert 0.5 < np.mean(are_careless) < 0.9


@pytest.mark.parametrize("family", TRAINED)
def test_one_command_makes_a_familys_networks_and_calibration(family, tmp_path):
    copy = Path(shutil.copytree(Path(backbone.__file__).parent, tmp_path / "backbone"))
    networks, calibration = copy / "kernels/networks", copy / "players/fair/calibration.json"
    names = simulator_of(family).networks
    for name in names:
        (networks / f"{name}.npy").unlink()
    calibration.write_text("{}")
    python("-m", "tools.training.networks", family, "--scale", "0.002", source=tmp_path)
    for name in names:
        made = np.load(networks / f"{name}.npy")
        assert made.shape == stored_network(name).shape
        assert np.isfinite(made).all()
    assert tuple(json.loads(calibration.read_text())[family]) == STAGES
