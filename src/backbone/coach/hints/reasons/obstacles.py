"""What stands in the way, in a game that is as good as lost."""

from collections import Counter

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.engine import Kind, Position

_SOON = 3  # cards before its turn on a foundation
_DEEP = 4  # cards on it


def obstacles(table: Position) -> tuple[Fact, ...]:
    """The worst thing that shows on the table. While Braid's direction is open, one a direction."""
    return deadlocks(table) or (_needed_and_buried(table) or _backlog(table),)


def deadlocks(table: Position) -> tuple[Fact, ...]:
    """Where the braid gets stuck, in each direction that is open. Empty if it may come off."""
    if not table.rules.names(Kind.BRAID):
        return ()
    if not positions.is_direction_open(table):
        return (found,) if (found := _deadlock(table)) else ()
    both = {way: _deadlock(positions.with_direction(table, way)) for way in (1, -1)}
    facts = tuple(fact._replace(number=way) for way, fact in both.items() if fact)
    return facts if len(facts) == len(both) else ()


def _deadlock(table: Position) -> Fact | None:
    """Play off the braid as if every card outside it were at hand, until that gets stuck."""
    rules = table.rules
    braid = list(positions.face_up_spots(table, rules.names(Kind.BRAID)[0]))
    fields = [it for name in rules.names(Kind.FIELD) for it in positions.face_up_spots(table, name)]
    front, behind = [*fields, *braid[:1]], braid[1:]
    used = Counter(spot.code for spot in (*fields, *braid))
    used.update(card.code for name in rules.names(Kind.FOUNDATION) for card in table.piles[name])
    while behind:
        ways = [(spot, *way) for spot in front for way in positions.ways_home(table, spot.card)]
        ways.sort(key=lambda way: len(way[2]))
        lacking = [[card for card in way[2] if used[card.code] == rules.decks] for way in ways]
        if all(lacking):
            blocked = (
                Fact(Why.DEADLOCK, way[0], goal)
                for way, cards in zip(ways, lacking, strict=True)
                for goal in behind
                if goal.card == cards[0]
            )
            return next(blocked, None)
        spot, home, path = ways[lacking.index([])]
        table = table.with_piles({home: (*table.piles[home], *path, spot.card)})
        used.update(card.code for card in path)
        front[front.index(spot)] = behind.pop(0)
    return None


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
