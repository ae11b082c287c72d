"""Do win rates fall from easy deals to hard? Asked of two players who have no part in grading.

python benchmarks/grades.py [GAME ...] [--deals 200] [--fair-deals 40]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count

from backbone import Game
from backbone.coach.fair import play_out
from backbone.coach.grading import BATCH, effort, grade
from backbone.coach.oracle import Oracle
from backbone.engine import CATALOGUE
from casual import plays_to_a_win

LEVELS = ("easy", "medium", "hard")
Wins = list[list[bool]]  # for each player, by level


def wins(game_id: str, fair_batches: int, batch: int) -> Wins:
    """Grade one batch, and play its deal of each level."""
    efforts: dict[str, int] = {}
    deals = count(20_001 + batch * 200)
    while len(efforts) < BATCH:
        deal = str(next(deals))
        if (nodes := effort(Game.deal(game_id, deal), Oracle())) is not None:
            efforts[deal] = nodes
    graded = grade(efforts)
    players = [plays_to_a_win, play_out][: 1 + (batch < fair_batches)]
    return [[player(Game.deal(game_id, graded[level])) for level in LEVELS] for player in players]


def report(name: str, results: list[Wins]) -> None:
    cells = []
    for player in (0, 1):
        played = [each[player] for each in results if player < len(each)]
        rates = (f"{sum(level) / len(played):.0%}" for level in zip(*played, strict=True))
        cells.append(" / ".join(rates))
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(CATALOGUE))
    parser.add_argument("--deals", type=int, default=200, help="of each level")
    parser.add_argument("--fair-deals", type=int, default=40, help="of those, for the fair player")
    arguments = parser.parse_args()
    print("| game | casual player: easy / medium / hard | fair player |\n|---|---|---|")
    everything = []
    with ProcessPoolExecutor() as pool:
        for game_id in arguments.games:
            task = partial(wins, game_id, arguments.fair_deals)
            results = list(pool.map(task, range(arguments.deals)))
            report(game_id, results)
            everything += results
    report("all", everything)


if __name__ == "__main__":
    main()
