"""Measure the fair player: games won, and the time that a move and a game take.

python -m tools.benchmarks.fair [GAME ...] [--deals 1-200] [--set redeals=1] [--no-memory]
"""

import argparse
import time

from backbone.engine import CATALOGUE, Game, SetupError
from backbone.players.fair import fair_move, prepare
from backbone.survey.deals import deal_range


def timed_game(game: Game, seed: int, memory: bool) -> list[float]:
    """Play a game out, and return the seconds spent on each choice."""
    seconds = []
    while True:
        started = time.perf_counter()
        move = fair_move(game, seed, memory)
        seconds.append(time.perf_counter() - started)
        if move is None:
            return seconds
        game.play(move)


def measure(name: str, deals: range, options: dict[str, str], seed: int, memory: bool) -> str:
    """Return one row of the table."""
    prepare(Game.deal(name, 1, **options).position.rules.family)
    won, seconds = 0, []
    for deal in deals:
        game = Game.deal(name, deal, **options)
        seconds += timed_game(game, seed, memory)
        won += game.is_won
    p99 = sorted(seconds)[len(seconds) * 99 // 100]
    rate, mean = won / len(deals), sum(seconds) / len(deals)
    return (
        f"| {name} | {len(deals)} | {rate:.1%} "
        f"| {p99 * 1000:.1f} ms | {max(seconds) * 1000:.0f} ms | {mean:.2f} s |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(CATALOGUE), metavar="GAME")
    parser.add_argument("--deals", type=deal_range, default="1-200", metavar="A-B")
    parser.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-memory", dest="memory", action="store_false")
    arguments = parser.parse_args()
    options = dict(setting.partition("=")[::2] for setting in arguments.set)
    try:
        for name in arguments.games:
            Game.deal(name, 1, **options)
    except SetupError as error:
        parser.error(str(error))
    print("| game | deals | won | a move, p99 | slowest move | a game, mean |")
    print("|---|--:|--:|--:|--:|--:|")
    for name in arguments.games:
        print(measure(name, arguments.deals, options, arguments.seed, arguments.memory), flush=True)


if __name__ == "__main__":
    main()
