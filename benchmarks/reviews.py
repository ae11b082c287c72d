"""Measure how often a review pins a loss to one move."""

import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from statistics import median

from backbone import Game, solve
from backbone.coach.fair import prepare
from backbone.coach.review import review
from backbone.engine import CATALOGUE
from casual import plays_to_a_win

GOOD_MOVES = 30
_NODES = 200_000


def casual_losses(name: str, first: int) -> Iterator[Game]:
    """Yield the games that a player with no lookahead loses."""
    games = (Game.deal(name, deal) for deal in count(first))
    return (game for game in games if not plays_to_a_win(game))


def drawn_out(name: str, first: int) -> Iterator[Game]:
    """Yield games that start along a winning line, and go on with only draws and redeals."""
    for deal in count(first):
        game = Game.deal(name, deal)
        if line := solve(game.position, nodes=_NODES).moves:
            game.play(*line[:GOOD_MOVES])
            while turns := [move for move in game.legal_moves() if not move.target]:
                game.play(turns[0])
            yield game


def suspects(game: Game) -> int:
    """Count the moves that a review leaves under suspicion. A game needing none counts as 1."""
    found = review(game)
    last, first = found.last_winnable, found.first_unwinnable
    return (game.move_count + 1 if first is None else first) - (-1 if last is None else last)


def report(
    title: str, source: Callable[[str, int], Iterator[Game]], names: list[str], deals: range
) -> None:
    """Review as many games of each name as there are deals, starting from the first."""
    print(f"\n{title}, {len(deals)} a game.\n")
    print("| game | one move | at most 3 | wider ranges | median | slowest |")
    print("|---|--:|--:|---|--:|--:|")
    every_width, every_time = [], []
    for name in names:
        prepare(CATALOGUE[name].family)
        widths, times = [], []
        for game in islice(source(name, deals.start), len(deals)):
            started = time.perf_counter()
            widths.append(suspects(game))
            times.append(time.perf_counter() - started)
        wide = ", ".join(str(width) for width in sorted(widths) if width > 3)
        _print_row(f"`{name}`", widths, wide, times)
        every_width += widths
        every_time += times
    _print_row("all", every_width, "", every_time)


def _print_row(name: str, widths: list[int], wide: str, times: list[float]) -> None:
    one, few = (sum(width <= most for width in widths) / len(widths) for most in (1, 3))
    middle, slowest = f"{median(times):.2f} s", f"{max(times):.1f} s"
    print(f"| {name} | {one:.0%} | {few:.0%} | {wide} | {middle} | {slowest} |", flush=True)
