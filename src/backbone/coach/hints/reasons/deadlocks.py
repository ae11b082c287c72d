"""Proves from the face-up cards alone that a braid can't be played off."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.engine import Card, Kind, Position

Built = dict[str, tuple[Card, ...]]
"""The cards that are added to each foundation."""


def deadlocks(table: Position) -> tuple[Fact, ...]:
    """Where the braid gets stuck, in each direction that is open. Empty if it may come off."""
    if not table.rules.names(Kind.BRAID) or table.rules.options.get("take_back"):
        return ()
    if not positions.is_direction_open(table):
        return (found,) if (found := _deadlock(table)) else ()
    both = {way: _deadlock(positions.with_direction(table, way)) for way in (1, -1)}
    facts = tuple(fact._replace(number=way) for way, fact in both.items() if fact)
    return facts if len(facts) == len(both) else ()


def _deadlock(table: Position) -> Fact | None:
    """Find the first card of the braid that no play uncovers.

    A card is uncovered once as many have gone home as lay on it. This counts the most that could
    go if every card outside the braid were at hand, so it finds no deadlock that isn't one.
    """
    names = (*table.rules.names(Kind.FIELD), *table.rules.names(Kind.BRAID))
    spots = [spot for name in names for spot in positions.face_up_spots(table, name)]
    if len(spots) < sum(len(table.piles[name]) for name in names):
        return None  # At a table of real cards, an unknown one might go home.
    built: Built = {}  # After the first step, only the newly uncovered card's suit can change.
    for count in range(len(names), len(spots)):
        front, behind = spots[:count], spots[count:]
        for suit in {spot.card.suit for spot in (front[-1:] if built else front)}:
            built |= _best_building(table, suit, front, behind)
        if len(left := _left(front, built)) >= len(names):
            end = table.with_piles({name: table.piles[name] + built[name] for name in built})
            ways = ((it, path) for it in left for _, path in positions.ways_home(end, it.card))
            spot, path = min(ways, key=lambda way: len(way[1]))
            return Fact(Why.DEADLOCK, spot, next(it for it in behind if it.card == path[0]))
    return None


def _best_building(table: Position, suit: int, front: list[Spot], behind: list[Spot]) -> Built:
    """Build a suit with no card from behind: so that most leave the front, and then highest."""
    homes = table.rules.foundations_of(suit)
    taken = Counter(spot.card for spot in behind)
    taken.update(card for name in homes for card in table.piles[name])
    return max(
        _buildings(table, homes, taken),
        key=lambda built: (-len(_left(front, built)), sum(map(len, built.values()))),
    )


def _buildings(table: Position, homes: Sequence[str], taken: Counter[Card]) -> Iterator[Built]:
    """Yield each way to share the copies that aren't taken. The last foundation gets all it can."""
    name, *others = homes
    wanted = positions.still_to_build(table, name)
    cards = tuple(takewhile(lambda card: taken[card] < table.rules.decks, wanted))
    if not others:
        yield {name: cards}
        return
    # Among foundations that all build one way, it is the same which of them gets a card.
    for height in range(len(cards) if table.direction else 0, len(cards) + 1):
        for rest in _buildings(table, others, taken + Counter(cards[:height])):
            yield {name: cards[:height], **rest}


def _left(front: list[Spot], built: Built) -> list[Spot]:
    """The cards of the front that this building has no use for."""
    places, left = Counter(card.code for cards in built.values() for card in cards), []
    for spot in front:
        places[spot.code] -= 1
        if places[spot.code] < 0:
            left.append(spot)
    return left
