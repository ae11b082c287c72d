"""Make a game's solver weights again, by searching for those that need the fewest nodes.

python -m tools.training.solver_weights GAME [GAME ...] [--rounds 10] [--deals 200]
    [--nodes 30000] [--write]

The games must share a set of weights. Each round solves every deal twice, with the weights nudged
at random one way and the other, and leans towards whichever did better. The result is kept only if
it wins on deals apart from those. Work is counted in nodes, so a run repeats on any machine.
"""

import argparse
import json
import math
import random
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from statistics import fmean

from backbone.engine import Game, Position
from backbone.solver import prepare
from backbone.solver.families.registry import package_of, plan, stored_weights
from backbone.solver.search.budget import Budget
from backbone.solver.search.contract import Weights
from backbone.solver.search.schedule import run

FIRST_DEAL = 1_000_000  # Lower numbers are kept for measurement.
OVERHEAD = 1000  # What setting up a search and replaying its line cost, in nodes.
SMALLEST_SCALE = 0.05  # Lets a weight move away from zero.


def cost(position: Position, weights: Weights, settings: argparse.Namespace) -> float:
    """The logarithm of the nodes that a verdict takes."""
    budget = Budget(nodes=settings.nodes)
    conclusion = run(plan(position, weights), budget)
    is_decided = conclusion.is_lost or conclusion.line is not None
    return math.log(OVERHEAD + (budget.spent if is_decided else settings.nodes * settings.penalty))


def improve(
    weights: Weights, deals: Sequence[Position], settings: argparse.Namespace, rng: random.Random
) -> Weights:
    """One round of simultaneous-perturbation descent. Returns the mean of its second half."""
    names = [name for name in weights if name not in settings.fix]
    scales = {name: settings.nudge * max(abs(weights[name]), SMALLEST_SCALE) for name in names}

    def moved(start: Weights, nudges: Weights, factor: float) -> Weights:
        return {name: value + factor * nudges.get(name, 0) for name, value in start.items()}

    path = [weights]
    for position in deals:
        nudges = {name: rng.choice((-scale, scale)) for name, scale in scales.items()}
        back, forth = (cost(position, moved(path[-1], nudges, way), settings) for way in (-1, 1))
        path.append(moved(path[-1], nudges, settings.rate * (back - forth)))
    settled = path[len(path) // 2 :]
    return {name: round(fmean(each[name] for each in settled), 3) for name in weights}


def tune(weights: Weights, deals: Iterator[Position], settings: argparse.Namespace) -> Weights:
    rng = random.Random(settings.first)
    held_out = list(islice(deals, settings.deals))

    def trial(candidate: Weights) -> float:
        return fmean(cost(position, candidate, settings) for position in held_out)

    best, least = weights, trial(weights)
    print(f"start: {math.exp(least):.0f} nodes", flush=True)
    for number in range(1, settings.rounds + 1):
        weights = improve(weights, list(islice(deals, settings.deals)), settings, rng)
        result = trial(weights)
        print(f"round {number}: {math.exp(result):.0f} nodes {json.dumps(weights)}", flush=True)
        if result < least:
            best, least = weights, result
    return best


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("games", nargs="+", metavar="GAME")
    add("--rounds", type=int, default=10)
    add("--deals", type=int, default=200, help="deals a round, and deals held out")
    add("--nodes", type=int, default=30_000, help="the budget for one deal")
    add("--penalty", type=float, default=4, help="what an unknown costs, in budgets")
    add("--nudge", type=float, default=0.3, help="the size of a nudge, as a share of its weight")
    add("--rate", type=float, default=0.1, help="how far to lean, in nudges")
    add("--first", type=int, default=FIRST_DEAL, help="the first deal number")
    add("--fix", nargs="*", default=[], metavar="WEIGHT", help="weights to leave as they are")
    add("--write", action="store_true", help="save the result in the family's weights.json")
    settings = parser.parse_args()
    if settings.first < FIRST_DEAL:
        parser.error(f"Deals below {FIRST_DEAL} are kept for measurement.")
    if len({weights_used_by(game) for game in settings.games}) > 1:
        parser.error("These games use different sets of weights: tune them apart.")
    return settings


def weights_used_by(game: str) -> tuple[str, str]:
    position = Game.deal(game, FIRST_DEAL).position
    return position.rules.family, package_of(position.rules.family).profile(position)


def main() -> None:
    settings = parse_arguments()
    games = settings.games
    family, profile = weights_used_by(games[0])
    prepare(family)
    deals = (Game.deal(games[n % len(games)], n).position for n in count(settings.first))
    best = tune(stored_weights(family)[profile], deals, settings)
    print(f"best: {json.dumps(best)}")
    if settings.write:
        path = Path(package_of(family).__file__).with_name("weights.json")
        profiles = json.loads(path.read_text(encoding="utf-8")) | {profile: best}
        path.write_text(json.dumps(profiles, indent=2) + "\n", encoding="utf-8")
        print("Saved. Renew the signature: see tests/solver/test_signature.py.")


if __name__ == "__main__":
    main()
