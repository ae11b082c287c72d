"""What a blocked card lacks to get out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from backbone.coach.hints.reasons.facts import blocked_cards, next_card, place_for
from backbone.coach.hints.reasons.reason import Spot
from backbone.coach.hints.steps import top_card
from backbone.engine import Card, Kind, Position

_MOST_MISSING = 3
_DEEPEST = 4


class Route(NamedTuple):
    """`goal` fits on `target` once `path` has gone there. All of that is at hand but `missing`."""

    goal: Spot
    target: str
    path: tuple[Card, ...]
    missing: tuple[Card, ...]

    @property
    def cost(self) -> int:
        return 2 * len(self.missing) + self.goal.depth


def routes(position: Position, targets: Iterable[str], *, use_waste: bool = True) -> list[Route]:
    """The routes that end on these piles, nearest first. A draw takes the waste out of reach."""
    closed = () if use_waste else (Kind.WASTE,)
    goals = {
        card: spot
        for card, spot in blocked_cards(position).items()
        if spot.depth <= _DEEPEST and position.rules.piles[spot.pile].kind not in closed
    }
    return _routes(position, targets, goals, closed)


def routes_from_rows(position: Position, homes: Iterable[str]) -> list[Route]:
    """The routes that take a row's top card to these foundations, which unwinds its run."""
    rows = [name for kind in (Kind.ROW, Kind.OUTER) for name in position.rules.names(kind)]
    goals = {card: Spot(card, name) for name in rows if (card := top_card(position, name))}
    return _routes(position, homes, goals, (Kind.WASTE,))


def _routes(
    position: Position, targets: Iterable[str], goals: dict[Card, Spot], closed: tuple[Kind, ...]
) -> list[Route]:
    movers = position.rules.movers(position)
    sources = [pile.name for pile in movers if pile.kind not in (Kind.FOUNDATION, *closed)]
    found = (route for name in targets for route in _routes_to(position, name, goals, sources))
    return sorted(found, key=lambda route: route.cost)


def lacks_a_place(position: Position, route: Route) -> bool:
    return not place_for(position, route.goal.card)


def _routes_to(
    position: Position, target: str, goals: dict[Card, Spot], sources: list[str]
) -> Iterator[Route]:
    path: list[Card] = []
    missing: list[Card] = []
    while len(missing) <= _MOST_MISSING and len(path) < 13:
        if not (card := next_card(position, target)):
            return
        if (goal := goals.get(card)) and goal.pile != target:
            yield Route(goal, target, tuple(path), tuple(missing))
            if not goal.depth:
                return
        change = {target: (*position.piles[target], card)}
        holders = (name for name in sources if name != target and _shows(position, name, card))
        if holder := next(holders, None):
            change[holder] = position.piles[holder][:-1]
        else:
            missing.append(card)
        path.append(card)
        position = position.with_piles(change)


def _shows(position: Position, name: str, card: Card) -> bool:
    top = top_card(position, name)
    return top is not None and top.code == card.code
