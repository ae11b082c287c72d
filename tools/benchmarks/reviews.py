"""Measure how often a review proves its turning point, names its cause, and blames whom.

python -m tools.benchmarks.reviews [GAME ...] [--games 20]
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from statistics import median
from typing import NamedTuple

from backbone import Game
from backbone.coach.review.finding import review
from backbone.coach.review.mistakes import Findings
from backbone.engine import CATALOGUE
from backbone.players.fair import prepare
from tools.harness.careless import play_carelessly

FAMILIES = list(dict.fromkeys(variant.family for variant in CATALOGUE.values()))


class Reviewed(NamedTuple):
    found: Findings
    seconds: float


def careless_losses(name: str) -> Iterator[Game]:
    """Yield the games that a player with no look-ahead loses."""
    games = (Game.deal(name, deal) for deal in count(1))
    return (game for game in games if not play_carelessly(game).is_won)


def reviewed(game: Game) -> Reviewed:
    started = time.perf_counter()
    return Reviewed(review(game), time.perf_counter() - started)


def row(name: str, reviews: list[Reviewed]) -> str:
    turns = [each.found for each in reviews if each.found.turning_point]
    counts = (
        len(reviews),
        sum(each.found.first_unwinnable == 0 for each in reviews),
        len(turns),
        sum(found.proved for found in turns),
        sum(bool(found.mistake and found.mistake.causes) for found in turns),
    )
    times = [each.seconds for each in reviews]
    cells = (name, *map(str, counts), f"{median(times):.2f} s", f"{max(times):.1f} s")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", default=FAMILIES, metavar="GAME")
    parser.add_argument("--games", type=int, default=20, help="lost games of each")
    arguments = parser.parse_args()
    print("| game | losses | never winnable | turning point | proved | cause | median | slowest |")
    print("|---|" + "--:|" * 7)
    every: list[Reviewed] = []
    for name in arguments.names:
        prepare(CATALOGUE[name].family)
        reviews = [reviewed(game) for game in islice(careless_losses(name), arguments.games)]
        print(row(f"`{name}`", reviews), flush=True)
        every += reviews
    print(row("all", every))
    mistakes = [each.found.mistake for each in every if each.found.mistake]
    blames = Counter("lapse of memory" if it.needed_memory else it.blame for it in mistakes)
    print("\nBlame:", ", ".join(f"{kind} {n}" for kind, n in blames.most_common()) + ".")


if __name__ == "__main__":
    main()
