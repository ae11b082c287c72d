"""Do win rates fall from easy deals to hard? Asked of the fair player, who has no part in grading.

python benchmarks/grades.py [GAME ...] [--deals 60]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import count, product

from backbone import Game
from backbone.coach.fair import play_out
from backbone.coach.grading import BATCH, effort, grade
from backbone.coach.oracle import Oracle
from backbone.engine import CATALOGUE

LEVELS = ("easy", "medium", "hard")


def wins(task: tuple[str, int]) -> list[bool]:
    """Grade one batch, and play its deal of each level."""
    game_id, batch = task
    efforts: dict[str, int] = {}
    deals = count(20_001 + batch * 200)
    while len(efforts) < BATCH:
        deal = str(next(deals))
        if (nodes := effort(Game.deal(game_id, deal), Oracle())) is not None:
            efforts[deal] = nodes
    graded = grade(efforts)
    return [play_out(Game.deal(game_id, graded[level])) for level in LEVELS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(CATALOGUE))
    parser.add_argument("--deals", type=int, default=60, help="of each level")
    arguments = parser.parse_args()
    print("| game | easy | medium | hard |\n|---|---|---|---|")
    everything = []

    def report(name: str, results: list[list[bool]]) -> None:
        rates = [f"{sum(level) / len(results):.0%}" for level in zip(*results, strict=True)]
        print(f"| {name} | {' | '.join(rates)} |", flush=True)

    with ProcessPoolExecutor() as pool:
        for game_id in arguments.games:
            results = list(pool.map(wins, product([game_id], range(arguments.deals))))
            report(game_id, results)
            everything += results
    report("all", everything)


if __name__ == "__main__":
    main()
