"""Count the causes that reviews give for lost games, and how often a review ends on a maxim.

python -m tools.benchmarks.loss_causes [GAME ...] [--games 12]
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from backbone import Game
from backbone.coach.lessons.maxims import followed
from backbone.coach.review.finding import review
from backbone.engine import CATALOGUE
from backbone.players import learner
from backbone.players.fair import prepare
from backbone.wording.mistakes import Account
from tools.benchmarks.reviews import FAMILIES, careless_losses


class Loss(NamedTuple):
    cause: str
    was_plain: bool  # the better move could be found from the table
    has_maxim: bool


def learners_losses(name: str) -> Iterator[Game]:
    for game in (Game.deal(name, deal) for deal in count(1)):
        while moves := learner.next_moves(game.position, followed(game.position.rules)):
            game.play(*moves)
        if not game.is_won:
            yield game


def losses(games: Iterator[Game], most: int) -> Iterator[Loss]:
    """Review so many games, and yield those that have a turning point."""
    for game in islice(games, most):
        found = review(game)
        if found.turning_point and (mistake := found.mistake):
            account = Account(game.positions[found.turning_point - 1], mistake)
            yield Loss(mistake.cause or "none", mistake.was_plain, bool(account.rule()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", default=FAMILIES, metavar="GAME")
    parser.add_argument("--games", type=int, default=12, help="lost games of each, by each player")
    arguments = parser.parse_args()
    careless: dict[str, list[Loss]] = defaultdict(list)
    learners: Counter[str] = Counter()
    for name in arguments.names:
        prepare(CATALOGUE[name].family)
        for loss in losses(careless_losses(name), arguments.games):
            careless[loss.cause].append(loss)
        learners.update(it.cause for it in losses(learners_losses(name), arguments.games))
    print("| cause | careless losses | visible on the table | end on a maxim | learner's losses |")
    print("|---|--:|--:|--:|--:|")
    for cause in sorted({*careless, *learners}, key=lambda it: (-len(careless[it]), it)):
        found = careless[cause]
        cells = len(found), sum(it.was_plain for it in found), sum(it.has_maxim for it in found)
        print(f"| `{cause}` |", " | ".join(map(str, (*cells, learners[cause]))), "|")


if __name__ == "__main__":
    main()
