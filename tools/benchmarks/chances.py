"""Are the chances honest? Compare what `analyse` said with how the games ended.

python -m tools.benchmarks.chances [GAME ...] [--deals 1-100] [--chart docs/developers/chances.svg]

In odd deals the fair player makes every move. In even ones it takes over from the careless player,
who makes one move in ten at random, and the first case is a legal move picked at random.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from backbone import Game, analyse, fair_move
from backbone.engine import CATALOGUE
from backbone.players.fair import prepare
from backbone.survey.deals import deal_range
from tools.harness.careless import play_carelessly

FIFTHS = range(5)
MOVES_A_CASE = 40
LEAST_GAMES = 20  # Fewer say nothing.


class Case(NamedTuple):
    game: str
    deal: int
    chance: float
    seconds: float
    is_won: bool = False

    @property
    def player(self) -> str:
        return "the fair player" if self.deal % 2 else "a careless player"


def cases_of(name: str, deal: int) -> list[Case]:
    game, rng, cases = Game.deal(name, deal), Random(f"{name} {deal}"), []
    prepare(game.position.rules.family)

    def ask(at_random: bool) -> None:
        started = time.perf_counter()
        ranked = analyse(game)
        move, chance = rng.choice(ranked) if at_random else ranked[0]
        cases.append(Case(name, deal, chance, time.perf_counter() - started))
        game.play(move)

    if deal % 2 == 0:
        play_carelessly(game, rng, carelessness=0.1, moves=rng.randrange(10, 150))
        if game.state == "playing":
            ask(at_random=True)
    while move := fair_move(game):
        if rng.randrange(MOVES_A_CASE):
            game.play(move)
        else:
            ask(at_random=False)
    return [case._replace(is_won=game.is_won) for case in cases]


class Fifth(NamedTuple):
    said: float
    won: float
    games: int

    def __str__(self) -> str:
        return f"{self.said:.0%} → {self.won:.0%} ({self.games:,})"


def fifths(cases: list[Case]) -> list[Fifth | None]:
    groups = ([case for case in cases if min(int(case.chance * 5), 4) == n] for n in FIFTHS)
    return [
        Fifth(fmean(case.chance for case in group), fmean(case.is_won for case in group), games)
        if (games := len({case[:2] for case in group})) >= LEAST_GAMES
        else None
        for group in groups
    ]


def draw_chart(cases: list[Case], path: str) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure((5.2, 5.2), layout="constrained")
    axes = figure.subplots()
    axes.fill_between((0, 100), (-7, 93), (7, 107), color="#e4dfd3", label="within 7 points")
    for player, style in zip(sorted({case.player for case in cases}), ("s--", "o-"), strict=True):
        found = filter(None, fifths([case for case in cases if case.player == player]))
        points = [(100 * fifth.said, 100 * fifth.won) for fifth in found]
        axes.plot(*zip(*points, strict=True), style, label=f"positions reached by {player}")
    axes.set(xlim=(0, 100), ylim=(0, 100), xlabel="chance given, %", ylabel="share won, %")
    axes.legend(loc="upper left")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "backbone"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(CATALOGUE), metavar="GAME")
    parser.add_argument("--deals", type=deal_range, default="1-100", metavar="A-B")
    parser.add_argument("--chart", metavar="FILE")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        played = pool.map(cases_of, *zip(*product(arguments.games, arguments.deals), strict=True))
        cases = [case for game in played for case in game]
    groups = {"all": cases}
    for label in (
        lambda case: f"reached by {case.player}",
        lambda case: CATALOGUE[case.game].family,
    ):
        for case in cases:
            groups.setdefault(label(case), []).append(case)
    print("| positions |", *(f"{20 * n}–{20 * n + 20}% |" for n in FIFTHS), "time, p95 |")
    print("|---|" + "--:|" * (len(FIFTHS) + 1))
    for name, group in groups.items():
        p95 = quantiles((case.seconds for case in group), n=20)[-1]
        print(f"| {name} |", *(f"{each or ''} |" for each in fifths(group)), f"{p95:.2f} s |")
    if arguments.chart:
        draw_chart(cases, arguments.chart)


if __name__ == "__main__":
    main()
