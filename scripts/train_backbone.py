"""Make one of the Backbones' two networks again, by temporal-difference learning from self-play.

The solver's network sees the order of the stock, and the fair player's doesn't. Each plays deals,
and learns to predict at every draw how well the game will end. These made the stored ones, in
about five minutes each:

python scripts/train_backbone.py fair --games 100000 --rate 0.002 --write
python scripts/train_backbone.py solver --start fair --games 9600 --width 5 --rate 0.0004 --write
"""

import argparse
import json
from collections.abc import Iterator
from importlib import resources
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from backbone.coach.fair.backbone import METHOD
from backbone.coach.fair.backbone.outlook import OUTLOOK
from backbone.coach.fair.backbone.practice import EXAMPLE, MAX_EXAMPLES, MAX_WIDTH, practise
from backbone.engine import Game
from backbone.solver.backbone.encoding import encode, new_context
from backbone.solver.backbone.network import INPUTS, NETWORK, ONE, UNITS, stored_network
from backbone.solver.backbone.shifts import MEMO_SIZE
from backbone.solver.backbone.traits import TRAITS
from backbone.solver.family import MAX_STAGES, TRAIL, Array, Record, new_record

FIRST_DEAL = 10_000_000  # Far above those kept for measurement.
PACKAGES = {"solver": "backbone.solver.backbone", "fair": "backbone.coach.fair.backbone"}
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


class Lesson(NamedTuple):
    """Examples: each one's traits, the value to learn, and a number for its beam."""

    traits: Array
    targets: Array
    beams: Array


class Learner:
    """The network in floating point, over standardised inputs, trained by Adam."""

    def __init__(self, examples: Array, rng: np.random.Generator) -> None:
        self.mean = examples.mean(axis=0, dtype=np.float32)
        self.scale = np.maximum(examples.std(axis=0, dtype=np.float32), 1)
        weights = rng.normal(0, 0.03, (INPUTS, UNITS)) * examples.any(axis=0)[:, None]
        parts = weights, np.zeros(UNITS), rng.normal(0, 0.2, UNITS), np.full(1, -3)
        self.parts = [part.astype(np.float32) for part in parts]
        self._means = [np.zeros_like(part) for part in self.parts]
        self._squares = [np.full_like(part, 1e-4) for part in self.parts]

    def load(self, network: Record) -> None:
        weights = network["weights"].T / ONE
        biases = self.mean @ weights - network["thresholds"] / ONE
        stored = (
            weights * self.scale[:, None],
            biases,
            network["votes"] / ONE,
            network["offset"] / ONE,
        )
        for part, numbers in zip(self.parts, stored, strict=True):
            part[:] = numbers

    def export(self) -> Record:
        weights, biases, votes, offset = self.parts
        network = new_record(NETWORK)
        network["weights"] = np.rint(weights.T / self.scale * ONE).clip(-32767, 32767)
        network["thresholds"] = np.rint(network["weights"] @ self.mean - biases * ONE)
        network["votes"], network["offset"] = np.rint(votes * ONE), np.rint(offset[0] * ONE)
        return network

    def learn(self, batch: Lesson, rate: float) -> None:
        """Take one step down the cross-entropy."""
        weights, biases, votes, offset = self.parts
        inputs = (batch.traits - self.mean) / self.scale
        hidden = np.maximum(inputs @ weights + biases, 0)
        errors = 0.5 + 0.5 * np.tanh((hidden @ votes + offset) / 2) - batch.targets
        # An error that a whole beam shares is mostly the luck of its deal, and reorders nothing.
        _, beams, sizes = np.unique(batch.beams, return_inverse=True, return_counts=True)
        shared = np.bincount(beams, errors) / sizes * (1 - 1 / sizes)
        errors = (errors - shared[beams].astype(np.float32)) / len(errors)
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

    def __init__(self, game: str, options: dict[str, object], has_foresight: bool) -> None:
        self._game, self._options = game, options
        self._context = new_context(LONG_METHOD, new_record(NETWORK), has_foresight=has_foresight)
        self._outlook, self._trail = new_record(OUTLOOK), new_record(TRAIL)
        self._examples = np.zeros(MAX_EXAMPLES, EXAMPLE)
        self.wins: list[bool] = []

    def play(self, deal: int, network: Record, width: int) -> Lesson:
        context = self._context
        context["network"] = network
        context["waste_index"] = context["stock_pass"] = context["stock_cards"] = 0
        position = Game.deal(self._game, deal, **self._options).position
        self._examples["state"][0] = encode(position, context)
        count, is_won = practise(self._examples, width, context, self._outlook, self._trail)
        self.wins.append(is_won)
        made = self._examples[1:count]
        beams = deal * MAX_STAGES + made["draws"]
        return Lesson(made["traits"].copy(), made["target"].astype(np.float32), beams)


def batches(lesson: Lesson, rng: np.random.Generator) -> Iterator[Lesson]:
    """Shuffle the examples, keeping those of one beam together."""
    beams = np.unique(lesson.beams, return_inverse=True)[1]
    places = rng.permutation(len(beams))[beams]
    for batch in np.array_split(np.argsort(places, kind="stable"), len(beams) // BATCH):
        yield Lesson(lesson.traits[batch], lesson.targets[batch], places[batch])


def train(settings: argparse.Namespace) -> Record:
    rng = np.random.default_rng(settings.first)
    tables = {name: Table(*table, settings.player == "solver") for name, table in TABLES.items()}
    network = stored_network(PACKAGES[settings.start]) if settings.start else greedy_network()
    deals = enumerate(cycle(ROTA), settings.first)
    learner = None
    rounds = settings.games // GAMES_A_ROUND
    for number in range(rounds):
        games = islice(deals, GAMES_A_ROUND)
        played = [tables[name].play(deal, network, settings.width) for deal, name in games]
        lesson = Lesson(*map(np.concatenate, zip(*played, strict=True)))
        if learner is None:
            learner = Learner(lesson.traits, rng)
            if settings.start:
                learner.load(network)
        for batch in batches(lesson, rng):
            learner.learn(batch, settings.rate * (1 - number / rounds))
        network = learner.export()
        if (number + 1) % max(rounds // 10, 1) == 0:
            rates = (f"{name} {np.mean(table.wins):.1%}" for name, table in tables.items())
            print(f"{(number + 1) * GAMES_A_ROUND} games:", ", ".join(rates), flush=True)
            for table in tables.values():
                table.wins.clear()
    return network


def greedy_network() -> Record:
    """Return a start that plays whatever it can, as it dislikes only cards left waiting."""
    network = new_record(NETWORK)
    traits = network["weights"][0].view(TRAITS)[0]
    traits["sizes"][0], traits["sizes"][3] = ONE // 8, ONE // 16
    network["votes"][0] = -ONE
    return network


def as_json(network: Record) -> str:
    """Write one line for each hidden unit."""
    fields = {name: network[name].tolist() for name in NETWORK.names}
    return json.dumps(fields, separators=(",", ":")).replace("],", "],\n") + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("player", choices=PACKAGES)
    add("--games", type=int, default=100_000)
    add("--width", type=int, default=1, help="the states kept at each draw")
    add("--rate", type=float, default=0.001, help="the first learning rate, which falls to 0")
    add("--first", type=int, default=FIRST_DEAL, help="the first deal number")
    add("--start", choices=PACKAGES, help="a stored network to start from")
    add("--write", action="store_true", help="save the result as the package's network.json")
    settings = parser.parse_args()
    if settings.first < FIRST_DEAL:
        parser.error(f"Train on deals from {FIRST_DEAL} up, apart from those that are measured.")
    if not 1 <= settings.width <= (MAX_WIDTH if settings.player == "solver" else 1):
        parser.error(f"The width is 1 for the fair player, and 1 to {MAX_WIDTH} for the solver.")
    network = train(settings)
    if settings.write:
        path = Path(str(resources.files(PACKAGES[settings.player]))) / "network.json"
        path.write_text(as_json(network), encoding="utf-8")


if __name__ == "__main__":
    main()
