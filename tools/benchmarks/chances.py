"""Can the chances be believed? Check them against each other, and against how games end.

python -m tools.benchmarks.chances [GAME ...] [--deals 1-20] [--only jumps|outcomes] [--chart FILE]

Jumps: in a careless game, each move that shows no new card is compared with the best chance after
it. Outcomes: in odd deals the fair player makes every move. In even ones it takes over from the
careless player, and the first case is a legal move picked at random.
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

from backbone import Game, fair_move
from backbone.engine import CATALOGUE
from backbone.players.fair import Level, judge
from backbone.players.fair.knowledge import shows_blank
from backbone.survey.deals import deal_range
from tools.harness.careless import play_carelessly

PLAYERS = {Level.TABLE: "no memory", Level.MEMORY: "with memory"}
CARELESSNESS = 0.1
JUMP = 0.15
MOST_MOVES = 400
FIFTHS = range(5)
MOVES_A_CASE = 20
LEAST_GAMES = 20  # Fewer say nothing.


def gaps_of(name: str, deal: int, level: Level) -> list[float]:
    """Give each move's chance less the best chance after it, for the moves that show no card."""
    rng = Random(f"{name} {deal}")
    game = play_carelessly(Game.deal(name, deal), rng, CARELESSNESS * (deal % 2), MOST_MOVES)
    gaps, after = [], judge(game.up_to(0), level)
    for count, move in enumerate(game.moves, 1):
        before, after = after, judge(game.up_to(count), level)
        if not shows_blank(before.position.play(move)):
            gaps.append(before.chance_after(move) - after.chance)
    return gaps


def jump_rows(tasks: list[tuple[str, int, Level]], found: list[list[float]]) -> Iterator[str]:
    yield "| player | moves that show no card | differ by over 15 points |"
    yield "|---|--:|--:|"
    for level, player in PLAYERS.items():
        games = (gaps for task, gaps in zip(tasks, found, strict=True) if task[2] is level)
        jumps = [abs(gap) > JUMP for gaps in games for gap in gaps]
        share = f" (1 in {len(jumps) // sum(jumps):,})" if any(jumps) else ""
        yield f"| {player} | {len(jumps):,} | {sum(jumps)}{share} |"


class Case(NamedTuple):
    game: str
    deal: int
    level: Level
    chance: float
    is_careless: bool
    is_won: bool = False


def cases_of(name: str, deal: int, level: Level) -> list[Case]:
    game, rng, cases = Game.deal(name, deal), Random(f"{name} {deal}"), []
    if is_careless := deal % 2 == 0:
        play_carelessly(game, rng, CARELESSNESS * rng.random(), rng.randrange(10, 150))
        if game.state == "playing":
            move = rng.choice(game.legal_moves())
            cases.append(Case(name, deal, level, judge(game, level).chance_after(move), True))
            game.play(move)
    while move := fair_move(game, memory=level is Level.MEMORY):
        if not rng.randrange(MOVES_A_CASE):
            cases.append(Case(name, deal, level, judge(game, level).chance, is_careless))
        game.play(move)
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


def outcome_rows(cases: list[Case]) -> Iterator[str]:
    yield "| positions | " + " | ".join(f"{20 * n}–{20 * n + 20}%" for n in FIFTHS) + " |"
    yield "|---|" + "--:|" * len(FIFTHS)
    for level, player in PLAYERS.items():
        own = [case for case in cases if case.level is level]
        careless = [case for case in own if case.is_careless]
        for name, group in ((player, own), (f"{player}, after careless play", careless)):
            yield f"| {name} | " + " | ".join(str(each or "") for each in fifths(group)) + " |"


def draw_chart(cases: list[Case], path: str) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure((5.2, 5.2), layout="constrained")
    axes = figure.subplots()
    axes.fill_between((0, 100), (-7, 93), (7, 107), color="#e4dfd3", label="within 7 points")
    for (level, player), style in zip(PLAYERS.items(), ("s--", "o-"), strict=True):
        found = filter(None, fifths([case for case in cases if case.level is level]))
        points = [(100 * fifth.said, 100 * fifth.won) for fifth in found]
        axes.plot(*zip(*points, strict=True), style, label=player)
    axes.set(xlim=(0, 100), ylim=(0, 100), xlabel="chance given, %", ylabel="share won, %")
    axes.legend(loc="upper left")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "backbone"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(CATALOGUE), metavar="GAME")
    parser.add_argument("--deals", type=deal_range, default="1-20", metavar="A-B")
    parser.add_argument("--only", choices=("jumps", "outcomes"))
    parser.add_argument("--chart", metavar="FILE")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    tasks = list(product(arguments.games, arguments.deals, PLAYERS))
    columns = list(zip(*tasks, strict=True))
    with ProcessPoolExecutor(arguments.jobs) as pool:
        if arguments.only != "outcomes":
            print(*jump_rows(tasks, list(pool.map(gaps_of, *columns))), "", sep="\n", flush=True)
        if arguments.only != "jumps":
            cases = [case for game in pool.map(cases_of, *columns) for case in game]
            print(*outcome_rows(cases), sep="\n")
            if arguments.chart:
                draw_chart(cases, arguments.chart)


if __name__ == "__main__":
    main()
