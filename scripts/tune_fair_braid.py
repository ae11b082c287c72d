"""Make the habits of the fair player for Braid and Fort again, from nothing.

python scripts/tune_fair_braid.py [--steps 2000] [--write]

Each step plays the same games twice, with the weights nudged at random one way and the other, and
leans towards whichever sent more cards home. Nothing is timed, so a run repeats.
"""

import argparse
import json
from itertools import cycle, product
from pathlib import Path

import numpy as np

from backbone.coach.fair.braid import seat
from backbone.coach.fair.braid.habits import Habits
from backbone.coach.fair.braid.rollouts import Mind, begin, prospects
from backbone.engine import Game
from backbone.solver.braid.encoding import Encoding
from backbone.solver.braid.model import UP

FIRST_DEAL = 1_000_000  # Lower numbers are kept for measurement.
RULES = list(product(("braid", "long-braid", "fort"), (0, 1, 2)))
DEALS_A_STEP, ROLLOUTS = 18, 10
NUDGE, RATE = 0.15, 10.0
SCALES = {"park_height": 0.1, "overtake_twin_depth": 0.2, "gap_buried_depth": 0.2}
"""Weights that multiply large counts move in smaller steps."""


def hopeful_tables():
    """Yield new deals whose braid can be unravelled."""
    for deal, (game, redeals) in enumerate(cycle(RULES), FIRST_DEAL):
        mind = seat.seated(Encoding(Game.deal(game, deal, redeals=redeals).position))
        if not begin(mind, UP):
            yield mind


def share_home(weights: np.ndarray, minds: list[Mind], seed: int) -> float:
    habits = weights.view(Habits.DTYPE).ravel()
    return np.mean([prospects(mind._replace(habits=habits), ROLLOUTS, seed) for mind in minds])


def tune(steps: int) -> np.ndarray:
    """Return the mean of the weights over the last quarter of the steps."""
    rng, tables = np.random.default_rng(0), hopeful_tables()
    scales = np.array([SCALES.get(name, 1.0) for name in Habits.DTYPE.names])
    path, scores = [np.zeros((len(seat.ROUNDS), len(scales)))], []
    for step in range(1, steps + 1):
        minds, seed = [next(tables) for _ in range(DEALS_A_STEP)], int(rng.integers(2**60))
        nudge = NUDGE * scales * rng.choice((-1, 1), path[-1].shape)
        back, forth = (share_home(path[-1] + way * nudge, minds, seed) for way in (-1, 1))
        path.append(path[-1] + np.clip(RATE * (forth - back), -0.3, 0.3) * nudge)
        scores.append((back + forth) / 2)
        if step % 200 == 0:
            print(f"step {step}: {np.mean(scores[-200:]):.1%} of the cards home", flush=True)
    return np.mean(path[len(path) * 3 // 4 :], axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=2000)
    parser.add_argument("--write", action="store_true", help="save the result in habits.json")
    settings = parser.parse_args()
    rounds = zip(seat.ROUNDS, tune(settings.steps).round(3).tolist(), strict=True)
    habits = {part: dict(zip(Habits.DTYPE.names, weights, strict=True)) for part, weights in rounds}
    text = json.dumps(habits, indent=2) + "\n"
    if settings.write:
        Path(seat.__file__).with_name("habits.json").write_text(text, encoding="utf-8")
    else:
        print(text, end="")


if __name__ == "__main__":
    main()
