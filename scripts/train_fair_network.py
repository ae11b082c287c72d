"""Make the network of Casket's or Well's fair player again, by self-play from random weights.

python scripts/train_fair_network.py FAMILY [--write]

It takes five to ten minutes on one core. Every random choice is seeded.
"""

import argparse
import time
from importlib import import_module
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from backbone.coach.fair.knowledge import remember
from backbone.coach.fair.learned.lookahead import CARDS, Reach
from backbone.coach.fair.learned.network import MIXING, Layers
from backbone.coach.fair.learned.player import Player
from backbone.coach.fair.learned.training import Lesson, build_self_play, study
from backbone.engine import CATALOGUE, Game
from backbone.solver.lanes import WIDTH

FIRST_DEAL = 2_000_000  # Lower numbers are kept for measurement and for trials.
MEMORY = 20_000  # The latest lessons, from which those to study are picked.
REVISIONS = 2  # How often a lesson is studied, on average.
REPORTS = 5


class Term(NamedTuple):
    """A stretch of training. The rate of learning falls steadily from the first to the last."""

    games: int
    reach: Reach
    first_rate: float
    last_rate: float


COURSES = {
    "casket": [
        Term(5_000, Reach(width=6, horizon=1, followed=1, toll=0.005), 0.01, 0.005),
        Term(6_000, Reach(width=14, horizon=1, followed=1, toll=0.01), 0.005, 0.0005),
        Term(
            8_000, Reach(width=24, horizon=1, followed=1, toll=0.03, eagerness=0.03), 0.004, 0.0004
        ),
    ],
    "well": [
        Term(25_000, Reach(width=6, horizon=1, followed=1, toll=0.002), 0.01, 0.003),
        Term(
            40_000, Reach(width=5, horizon=3, followed=2, toll=0.002, turn_toll=0.04), 0.003, 0.0004
        ),
        Term(
            20_000,
            Reach(width=10, horizon=6, followed=2, toll=0.002, turn_toll=0.01),
            0.002,
            0.0002,
        ),
    ],
}
GAMES = {"casket": ["casket"], "well": ["well"] * 5 + ["very-well"]}
HOUSE_RULES = 0.1  # The share of games played under random options.


def new_game(family: str, deal: int, rng: Random) -> Game:
    if rng.random() >= HOUSE_RULES:
        return Game.deal(rng.choice(GAMES[family]), deal)
    options = {
        option.name: rng.random() < 0.5
        if option.is_switch
        else rng.randint(option.low, option.high)
        for option in CATALOGUE[family].rules_class.known_options
    }
    return Game.deal(family, deal, **options)


def random_weights(rows: int) -> np.ndarray:
    weights = np.random.default_rng(0).normal(0, 0.02, (rows, WIDTH)).astype(np.float32)
    weights[: MIXING + WIDTH] *= 10
    return weights


def train(player: Player, weights: np.ndarray, term: Term, first_deal: int) -> None:
    """Improve the weights in place."""
    rng, picker = Random(first_deal), np.random.default_rng(first_deal)
    self_play = build_self_play(player.senses)
    lessons, layers = np.zeros(MEMORY, Lesson.DTYPE), np.zeros(2, Layers.DTYPE)
    taught, scores = 0, []
    rates = np.geomspace(term.first_rate, term.last_rate, term.games)
    for deal, rate in zip(count(first_deal), rates):
        memory = remember(new_game(player.family, deal, rng))
        pack = picker.permutation([card.code for card in memory.unseen])
        mind = player.seated(memory.positions[0], weights, term.reach)
        score, total = self_play(mind, pack, lessons, taught)
        chosen = picker.integers(min(total, MEMORY), size=REVISIONS * (total - taught))
        study(weights, lessons, chosen, layers, rate)
        taught = total
        scores.append(score)
        if len(scores) == term.games // REPORTS:
            print(
                f"{deal + 1 - FIRST_DEAL} games, {time.process_time():.0f} s: "
                f"won {scores.count(CARDS) / len(scores):.1%}, mean score {np.mean(scores):.1f}",
                flush=True,
            )
            scores.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("family", choices=COURSES)
    parser.add_argument("--write", action="store_true", help="replace the family's network.npy")
    arguments = parser.parse_args()
    player: Player = import_module(f"backbone.coach.fair.{arguments.family}").PLAYER
    weights, deal = random_weights(player.rows), FIRST_DEAL
    for term in COURSES[player.family]:
        train(player, weights, term, deal)
        deal += term.games
    if arguments.write:
        np.save(Path(str(player.weights_file)), weights.astype(np.float16))


if __name__ == "__main__":
    main()
