"""Progress, and the search for some when a strategy has none to offer.

Progress is a move that can't be reversed, or a higher score than any since the last such move. A
game has only so much of it, and can't be won without it.
"""

from collections.abc import Hashable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from backbone.engine import Kind, Move, Position

_MOST_POSITIONS = 4000


class Path(NamedTuple):
    """Moves that end in progress, and how many of the oldest visited positions they may cross."""

    moves: tuple[Move, ...]
    crossed: int


class SearchExhausted(Exception):
    """The search ran out before it could tell whether any progress is left."""


def is_one_way(position: Position, move: Move) -> bool:
    """Say whether this move puts every earlier position out of reach for good."""
    rules, piles = position.rules, position.piles
    supply = rules.refills.get(move.source)
    return (
        not move.target
        or rules.piles[move.source].kind in rules.supply_kinds
        or (rules.piles[move.target].kind is Kind.FOUNDATION and not rules.take_back)
        or bool(supply and piles[supply] and len(piles[move.source]) == 1)
    )


def path_to_progress(start: Position, best_score: int, visited: Sequence[Hashable]) -> Path | None:
    """Find progress by a path that avoids as many of the latest visited positions as it can.

    None means that no progress is left.
    """
    recency = {key: count for count, key in enumerate(visited, 1)}
    seen = {start.key()}
    heap: list[tuple[int, int, int, tuple[Move, ...], Position]] = [(0, 0, 0, (), start)]
    while heap:
        if len(seen) > _MOST_POSITIONS:
            raise SearchExhausted
        crossed, _, _, moves, position = heappop(heap)
        for move in position.legal_moves():
            after = position.play(move)
            if is_one_way(position, move) or (score := after.score) > best_score:
                return Path((*moves, move), crossed)
            if (key := after.key()) not in seen:
                seen.add(key)
                rank = max(crossed, recency.get(key, 0)), -score, len(seen)
                heappush(heap, (*rank, (*moves, move), after))
    return None
