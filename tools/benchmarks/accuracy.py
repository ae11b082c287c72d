"""How well accuracy tells players apart, in each family's standard game.

python -m tools.benchmarks.accuracy

Each game's accuracy is kept in `--file`, so a run that is stopped goes on from there.
"""

import argparse
import json
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import fmean

from backbone import Game
from backbone.coach.report.accuracy import accuracy
from backbone.engine import CATALOGUE
from backbone.players import fair, learner
from tools.harness.careless import play_carelessly

_TRIALS = 10_000
_OTHER_SEED = 1  # with the judge's own seed, the no-memory player would lose nothing at all


def _learner(game: Game) -> None:
    while moves := learner.next_moves(game.position):
        game.play(*moves)


PLAYERS: dict[str, Callable[[Game], object]] = {
    "careless": play_carelessly,
    "learner": _learner,
    "no memory": lambda game: fair.play_out(game, _OTHER_SEED, memory=False),
}


def measure(family: str, player: str, deal: int) -> tuple[float | None, float]:
    """One game's accuracy, and the CPU time that judging it took."""
    PLAYERS[player](game := Game.deal(family, deal))
    start = time.process_time()
    return accuracy(game), time.process_time() - start


def in_order(samples: list[list[float]], games: int) -> float:
    """How often the means of so many games, drawn for each player apart, rise in this order."""
    chance = Random(0)
    draws = ([fmean(chance.choices(each, k=games)) for each in samples] for _ in range(_TRIALS))
    return fmean(means == sorted(set(means)) for means in draws)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=201, help="lower deals tuned the formula")
    parser.add_argument("--deals", type=int, default=25)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument("--file", type=Path)
    options = parser.parse_args()
    known = json.loads(options.file.read_text()) if options.file and options.file.exists() else {}
    print("| game | careless | learner | no memory | 5 games tell careless from no memory", end="")
    print(" | 20 put the learner between | judging a game |\n|---|--:|--:|--:|--:|--:|--:|")
    for family in dict.fromkeys(variant.family for variant in CATALOGUE.values()):
        fair.prepare(family)
        samples, seconds = {}, []
        for player in options.players:
            deals = range(options.first, options.first + options.deals)
            keys = {f"{family}/{player}/{deal}": deal for deal in deals}
            known |= {key: measure(family, player, keys[key]) for key in keys.keys() - known.keys()}
            if options.file:
                options.file.write_text(json.dumps(known))
            samples[player] = [known[key][0] for key in keys if known[key][0] is not None]
            seconds += [known[key][1] for key in keys]
        if samples.keys() == PLAYERS.keys():
            poor, middling, good = (samples[player] for player in PLAYERS)
            cells = [f"{fmean(each):.0f}" for each in (poor, middling, good)]
            cells += [
                f"{in_order([poor, good], 5):.1%}",
                f"{in_order([poor, middling, good], 20):.1%}",
            ]
            print(f"| `{family}` | {' | '.join(cells)} | {fmean(seconds):.1f} s |", flush=True)


if __name__ == "__main__":
    main()
