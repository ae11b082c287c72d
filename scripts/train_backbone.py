"""Make the Backbones' network again, by temporal-difference learning from self-play.

python scripts/train_backbone.py [--games 100000] [--write]

It plays deals greedily, without seeing the stock, and learns to predict at every draw how well the
game will end. A new network differs from the stored one, so run the benchmarks before keeping it.
"""

import argparse
import json
from importlib import resources
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from backbone.coach.fair.backbone import METHOD
from backbone.coach.fair.backbone.practice import Example, practise
from backbone.coach.fair.backbone.stops import Stops
from backbone.engine import Game
from backbone.solver.backbone.encoding import encode, new_context
from backbone.solver.backbone.features import Features
from backbone.solver.backbone.network import INPUTS, ONE, UNITS, Network
from backbone.solver.backbone.workshop import MEMO_SIZE
from backbone.solver.family import MAX_STAGES, Trail

FIRST_DEAL = 10_000_000  # Far above those kept for measurement.
TABLES = {
    "backbone": ("backbone", {}),
    "one-pass": ("backbone-one-pass", {}),
    "plus": ("backbone-plus", {}),
    "strict": ("backbone-strict", {}),
    "one column": ("backbone", {"columns": 1, "coccyx": False, "redeals": 0}),
}
ROTA = ("backbone", "one-pass", "plus", "strict", "one column", "one-pass", "strict", "one column")
LONG_METHOD = METHOD._replace(memo_mask=MEMO_SIZE - 1)
GAMES_A_ROUND = 160
BATCH = 512


class Learner:
    """The network in floating point, over standardised inputs, trained by Adam."""

    def __init__(self, examples: np.ndarray, rng: np.random.Generator) -> None:
        self.mean = examples.mean(axis=0, dtype=np.float32)
        self.scale = np.maximum(examples.std(axis=0, dtype=np.float32), 1)
        weights = rng.normal(0, 0.03, (INPUTS, UNITS)) * examples.any(axis=0)[:, None]
        parts = weights, np.zeros(UNITS), rng.normal(0, 0.2, UNITS), np.full(1, -3)
        self.parts = [part.astype(np.float32) for part in parts]
        self._means = [np.zeros_like(part) for part in self.parts]
        self._squares = [np.full_like(part, 1e-4) for part in self.parts]

    def export(self) -> Network:
        weights, biases, votes, offset = self.parts
        network = Network.new()
        network["weights"] = np.rint(weights.T / self.scale * ONE).clip(-32767, 32767)
        network["thresholds"] = np.rint(network["weights"] @ self.mean - biases * ONE)
        network["votes"], network["offset"] = np.rint(votes * ONE), np.rint(offset[0] * ONE)
        return network

    def learn(self, batch: np.ndarray, rate: float) -> None:
        """Take one step down the cross-entropy."""
        weights, biases, votes, offset = self.parts
        inputs = (batch["features"] - self.mean) / self.scale
        hidden = np.maximum(inputs @ weights + biases, 0)
        chances = 0.5 + 0.5 * np.tanh((hidden @ votes + offset) / 2)
        errors = (chances - batch["target"]) / len(batch)
        blame = errors[:, None] * votes * (hidden > 0)
        slopes = inputs.T @ blame, blame.sum(axis=0), errors @ hidden, errors.sum()
        for part, slope, mean, square in zip(
            self.parts, slopes, self._means, self._squares, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope * slope - square)
            part -= rate * mean / np.sqrt(square + 1e-14)


class Table:
    """Plays deals of one game, in a context that keeps what it has worked out about rows."""

    def __init__(self, game: str, options: dict[str, object]) -> None:
        self._game, self._options = game, options
        self._context = new_context(LONG_METHOD, Network.new())
        self._stops, self._trail = Stops.new(), Trail.new()
        self._examples = Example.array(MAX_STAGES)
        self.wins: list[bool] = []

    def play(self, deal: int, network: Network) -> np.ndarray:
        """Play one deal, and return its examples."""
        context = self._context
        context["network"] = network
        context["tabulated_pass"] = context["stock_cards"] = 0
        position = Game.deal(self._game, deal, **self._options).position
        root = encode(position, context)
        count, is_won = practise(root, context, self._stops, self._trail, self._examples)
        self.wins.append(is_won)
        return self._examples[:count].copy()


def train(settings: argparse.Namespace) -> Network:
    rng = np.random.default_rng(settings.first)
    tables = {name: Table(*table) for name, table in TABLES.items()}
    network = greedy_network()
    deals = enumerate(cycle(ROTA), settings.first)
    learner = None
    rounds = settings.games // GAMES_A_ROUND
    for number in range(rounds):
        games = islice(deals, GAMES_A_ROUND)
        examples = np.concatenate([tables[name].play(deal, network) for deal, name in games])
        if learner is None:
            learner = Learner(examples["features"], rng)
        for batch in np.array_split(rng.permutation(len(examples)), len(examples) // BATCH):
            learner.learn(examples[batch], settings.rate * (1 - number / rounds))
        network = learner.export()
        if (number + 1) % max(rounds // 10, 1) == 0:
            rates = (f"{name} {np.mean(table.wins):.1%}" for name, table in tables.items())
            print(f"{(number + 1) * GAMES_A_ROUND} games:", ", ".join(rates), flush=True)
            for table in tables.values():
                table.wins.clear()
    return network


def greedy_network() -> Network:
    """Return a start that plays whatever it can, as it dislikes only cards left waiting."""
    network = Network.new()
    features = network["weights"][0].view(Features.DTYPE)[0]
    features.column_size, features.waste_size = ONE // 8, ONE // 16
    network["votes"][0] = -ONE
    return network


def as_json(network: Network) -> str:
    """Write one line for each hidden unit."""
    fields = {name: network[name].tolist() for name in Network.DTYPE.names}
    return json.dumps(fields, separators=(",", ":")).replace("],", "],\n") + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--games", type=int, default=100_000)
    add("--rate", type=float, default=0.002, help="the first learning rate, which falls to 0")
    add("--first", type=int, default=FIRST_DEAL, help="the first deal number")
    add("--write", action="store_true", help="save the result as network.json")
    settings = parser.parse_args()
    if settings.first < FIRST_DEAL:
        parser.error(f"Train on deals from {FIRST_DEAL} up, apart from those that are measured.")
    network = train(settings)
    if settings.write:
        path = Path(str(resources.files("backbone.solver.backbone"))) / "network.json"
        path.write_text(as_json(network), encoding="utf-8")


if __name__ == "__main__":
    main()
