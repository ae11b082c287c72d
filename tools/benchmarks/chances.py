"""Can the chances be believed? Check them against each other, and against how games end.

python -m tools.benchmarks.chances [GAME ...] [--deals 1-20] [--only jumps|outcomes] [--chart FILE]

Jumps: each move that shows no new card is compared with the best chance after it, in careless games
and in games that follow the hints. Outcomes: the fair player plays one deal in four from the start.
It takes the others over from the careless player, at a point where they are still in doubt. With
`--games FILE` the games are kept, so that a new fit can be measured without playing them again.
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import msgspec

from backbone import Game, fair_move
from backbone.engine import CATALOGUE
from backbone.players.fair import Level, judge, position_chance
from backbone.players.fair.knowledge import position_at, shows_blank
from backbone.players.fair.player import play_out
from backbone.survey.deals import deal_range
from tools.harness.careless import play_carelessly
from tools.training.networks.calibrating import doubtful_move

PLAYERS = {Level.TABLE: "no memory", Level.MEMORY: "memory"}
CARELESSNESS = 0.1
JUMP = 0.15
MOST_MOVES = 400
FIFTHS = range(5)
MOVES_A_CASE = 20
LEAST_GAMES = 20  # Fewer say nothing.


def gaps_of(game: Game, level: Level) -> Iterator[float]:
    """Give each move's chance less the best chance after it, for the moves that show no card."""
    after = judge(game.up_to(0), level)
    for count, move in enumerate(game.moves, 1):
        before, after = after, judge(game.up_to(count), level)
        if not shows_blank(before.position.play(move)):
            yield before.chance_after(move) - after.chance


def careless_game(name: str, deal: int) -> Game:
    rng = Random(f"{name} {deal}")
    return play_carelessly(Game.deal(name, deal), rng, CARELESSNESS * (deal % 2), MOST_MOVES)


def hinted_game(name: str, deal: int) -> Game:
    play_out(game := Game.deal(name, deal))
    return game


def jump_rows(tasks: list[tuple[str, int]]) -> Iterator[str]:
    yield "| games | judged with | moves that show no card | differ by over 15 points |"
    yield "|---|---|--:|--:|"
    rows = [("careless", careless_game, level) for level in PLAYERS]
    for kind, make, level in (*rows, ("following hints", hinted_game, Level.TABLE)):
        jumps = [abs(gap) > JUMP for task in tasks for gap in gaps_of(make(*task), level)]
        share = f" (1 in {len(jumps) // sum(jumps):,})" if any(jumps) else ""
        yield f"| {kind} | {PLAYERS[level]} | {len(jumps):,} | {sum(jumps)}{share} |"


class Case(NamedTuple):
    game: str
    deal: int
    level: Level
    chance: float
    is_careless: bool
    is_won: bool


class Played(NamedTuple):
    """A game that the fair player took over after `start` moves, until its end was proved."""

    game: str
    deal: int
    level: Level
    start: int
    moves: str
    is_won: bool


def play(name: str, deal: int) -> list[Played]:
    """Let each player finish one game. With no redeal they play alike, so one stands for both."""
    start, rng, found = Game.deal(name, deal), Random(f"{name} {deal}"), []
    if deal % 4:
        play_carelessly(start, rng, CARELESSNESS * rng.random(), MOST_MOVES)
        start = start.up_to(doubtful_move(start, rng))
    for level in PLAYERS:
        if found and not start.position.rules.redeals:
            return [*found, found[0]._replace(level=level)]
        game, is_won = start.up_to(start.move_count), None
        while is_won is None:
            if not (move := fair_move(game, memory=level is Level.MEMORY)):
                is_won = game.is_won
                break
            game.play(move)
            if game.move_count % MOVES_A_CASE == 0:
                is_won = {0: False, 1: True}.get(position_chance(position_at(game, level), level))
        moves = " ".join(map(str, game.moves))
        found.append(Played(name, deal, level, start.move_count, moves, is_won))
    return found


def kept_games(tasks: list[tuple[str, int]], file: Path) -> Iterator[Played]:
    """Play the games that the file lacks, and add a line to it for each deal."""
    lines = file.read_bytes().splitlines() if file.exists() else []
    kept = {it[0][:2]: it for it in (msgspec.json.decode(it, type=list[Played]) for it in lines)}
    for task in tasks:
        if task not in kept:
            kept[task] = play(*task)
            with file.open("ab") as out:
                out.write(msgspec.json.encode(kept[task]) + b"\n")
        yield from kept[task]


def cases_of(played: Played) -> Iterator[Case]:
    name, deal, level, start, moves, is_won = played
    game = Game.deal(name, deal)
    for count, move in enumerate(moves.split()):
        if count >= start and (count - start) % MOVES_A_CASE == 0:
            yield Case(name, deal, level, judge(game, level).chance, start > 0, is_won)
        game.play(move)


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
    parser.add_argument("--games", dest="kept", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    tasks = [(name, deal) for deal in arguments.deals for name in arguments.games]
    if arguments.only != "outcomes":
        print(*jump_rows(tasks), "", sep="\n", flush=True)
    if arguments.only != "jumps":
        with tempfile.TemporaryDirectory() as scratch:
            games = kept_games(tasks, arguments.kept or Path(scratch) / "games")
            cases = [case for played in games for case in cases_of(played)]
        print(*outcome_rows(cases), sep="\n")
        if arguments.chart:
            draw_chart(cases, arguments.chart)


if __name__ == "__main__":
    main()
