"""Measure how often a review pins a loss to one move, and names its cause."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice
from statistics import median
from typing import NamedTuple

from backbone import Game, solve
from backbone.coach.review.finding import review
from backbone.coach.review.mistakes import Findings, Mistake
from backbone.engine import CATALOGUE
from backbone.players.fair import prepare
from tools.harness.careless import play_carelessly

GOOD_MOVES = 30
_NODES = 200_000


class Reviewed(NamedTuple):
    width: int
    mistake: Mistake | None
    seconds: float


def casual_losses(name: str, first: int) -> Iterator[Game]:
    """Yield the games that a player with no lookahead loses."""
    games = (Game.deal(name, deal) for deal in count(first))
    return (game for game in games if not play_carelessly(game).is_won)


def drawn_out(name: str, first: int) -> Iterator[Game]:
    """Yield games that start along a winning line, and go on with only draws and redeals."""
    for deal in count(first):
        game = Game.deal(name, deal)
        if line := solve(game.position, nodes=_NODES).moves:
            game.play(*line[:GOOD_MOVES])
            while turns := [move for move in game.legal_moves() if not move.target]:
                game.play(turns[0])
            yield game


def suspects(game: Game, found: Findings) -> int:
    """Count the moves that a review leaves under suspicion. A game needing none counts as 1."""
    last, first = found.last_winnable, found.first_unwinnable
    return (game.move_count + 1 if first is None else first) - (-1 if last is None else last)


def report(
    title: str, source: Callable[[str, int], Iterator[Game]], names: list[str], deals: range
) -> None:
    """Review as many games of each name as there are deals, starting from the first."""
    print(f"\n{title}, {len(deals)} a game.\n")
    print("| game | one move | at most 3 | wider ranges | with a cause | median | slowest |")
    print("|---|--:|--:|---|--:|--:|--:|")
    every: list[Reviewed] = []
    for name in names:
        prepare(CATALOGUE[name].family)
        reviewed = [_reviewed(game) for game in islice(source(name, deals.start), len(deals))]
        wide = sorted(each.width for each in reviewed if each.width > 3)
        _print_row(f"`{name}`", reviewed, ", ".join(map(str, wide)))
        every += reviewed
    _print_row("all", every, "")
    pinned = [each.mistake for each in every if each.mistake]
    causes = Counter(mistake.cause for mistake in pinned)
    blames = Counter("memory" if it.needed_memory else it.blame for it in pinned)
    for what, counts in (("Causes", causes), ("Judgements", blames)):
        print(f"\n{what}:", ", ".join(f"{kind} {n}" for kind, n in counts.most_common()))
    print(f"\nThe win ran into more than one harm in {sum(len(it.causes) > 1 for it in pinned)}.")


def _reviewed(game: Game) -> Reviewed:
    started = time.perf_counter()
    found = review(game)
    return Reviewed(suspects(game, found), found.mistake, time.perf_counter() - started)


def _print_row(name: str, reviewed: list[Reviewed], wide: str) -> None:
    one, few = (sum(it.width <= most for it in reviewed) / len(reviewed) for most in (1, 3))
    pinned = [each.mistake for each in reviewed if each.mistake]
    caused = f"{sum(bool(mistake.causes) for mistake in pinned)} of {len(pinned)}"
    times = [each.seconds for each in reviewed]
    speed = f"{median(times):.2f} s | {max(times):.1f} s"
    print(f"| {name} | {one:.0%} | {few:.0%} | {wide} | {caused} | {speed} |", flush=True)
