"""Deals that can be won, graded by how hard the solver had to look for the win."""

import time
from collections.abc import Iterable, Iterator, Mapping

from backbone.coach.oracle import Oracle
from backbone.engine import Game, Options
from backbone.engine.deals import random_deal
from backbone.solver import Verdict, solve

BATCH = 7
_NODES = 60_000
_SECONDS = 0.7  # after this, three winnable deals will do
_GIVE_UP_SECONDS = 4


def effort(game: Game, oracle: Oracle) -> int | None:
    """The positions searched to find a win, or None if none was found."""
    result = solve(game.position, nodes=_NODES, cancel=oracle.interrupted)
    oracle.check()
    return result.nodes if result.verdict is Verdict.WINNABLE else None


def grade(efforts: Mapping[str, int]) -> dict[str, str]:
    """Of a batch of winnable deals, the easiest, the middle one, the hardest, and any other."""
    ranked = sorted(efforts, key=efforts.__getitem__)
    if len(ranked) < 3:
        return {"winnable": ranked[0]} if ranked else {}
    levels = {"easy": ranked[0], "medium": ranked[len(ranked) // 2], "hard": ranked[-1]}
    return levels | {"winnable": next(iter(efforts))}


def graded_deals(
    game: str, options: Options, oracle: Oracle, deals: Iterable[str] | None = None
) -> dict[str, str]:
    """A deal number for each level that is in reach."""
    start = time.monotonic()
    efforts: dict[str, int] = {}
    for deal in deals or _random_deals():
        if (nodes := effort(Game.deal(game, deal, **options), oracle)) is not None:
            efforts[deal] = nodes
        spent = time.monotonic() - start
        if len(efforts) == BATCH or spent > (_SECONDS if len(efforts) >= 3 else _GIVE_UP_SECONDS):
            break
    return grade(efforts)


def _random_deals() -> Iterator[str]:
    while True:
        yield random_deal()
