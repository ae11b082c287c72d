"""Asks a strategy for a plan, and keeps the part of it that can be followed."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random

from backbone.coach.fair.knowledge import Knowledge, shows_blank
from backbone.coach.fair.strategy import plain_progress, strategy_of
from backbone.engine import Kind, Move, Position


@lru_cache(maxsize=256)
def plan_for(knowledge: Knowledge, seed: int) -> tuple[Move, ...]:
    """Return the plan for what is known. It depends on nothing else, so caching changes nothing."""
    position = knowledge.position
    rng = Random(f"{seed} {position.key()}")
    wanted = strategy_of(position.rules.family).plan(knowledge, rng)
    if not wanted:
        return ()
    # A plan that opens by going back is no reason to resign.
    return tuple(_followable(knowledge, wanted)) or tuple(
        _followable(knowledge, plain_progress(position))
    )


def is_one_way(position: Position, move: Move) -> bool:
    """Say whether this move puts every earlier position out of reach for good."""
    rules = position.rules
    return (
        not move.target
        or rules.piles[move.source].kind in rules.supply_kinds
        or (rules.piles[move.target].kind is Kind.FOUNDATION and not rules.take_back)
    )


def _followable(knowledge: Knowledge, moves: Iterable[Move]) -> Iterator[Move]:
    """Yield moves until one has turned up an unseen card, or the next would repeat a position."""
    position, visited = knowledge.position, set(knowledge.visited)
    for move in moves:
        after = position.play(move)
        if is_one_way(position, move):
            visited.clear()
        else:
            visited.add(position.key())
            if after.key() in visited:
                return
        yield move
        if knowledge.unseen and shows_blank(after):
            return
        position = after
