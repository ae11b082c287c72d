"""What stands in the way, in a game that is as good as lost."""

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.deadlocks import deadlocks
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.engine import Position

_SOON = 3  # cards before its turn on a foundation
_DEEP = 4  # cards on it


def obstacles(table: Position) -> tuple[Fact, ...]:
    """The worst thing that shows on the table. While Braid's direction is open, one a direction."""
    return deadlocks(table) or (_needed_and_buried(table) or _backlog(table),)


def _needed_and_buried(table: Position) -> Fact | None:
    found: list[tuple[int, Spot, str]] = []
    for spot in positions.blocking_cards(table).values():
        way, depth = positions.foundation_for(table, spot.card), positions.cover(table, spot)
        if way and len(way[1]) <= _SOON and depth >= _DEEP:
            twins = positions.copies(table, spot.card)
            if all(positions.cover(table, twin) >= depth for twin in twins):
                found.append((depth - _DEEP * len(way[1]), spot, way[0]))
    if not found:
        return None
    _badness, goal, home = max(found)
    return Fact(Why.OUT_OF_REACH, goal=goal, target=home)


def _backlog(table: Position) -> Fact:
    blocking = (name for name in table.piles if positions.is_blocking(table, name))
    return Fact(Why.BACKLOG, number=sum(len(table.piles[name][1:]) for name in blocking))
