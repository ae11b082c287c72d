"""The short chains of cards by which a stuck card could reach a foundation or a row."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import MOVES_AHEAD, Spot
from backbone.coach.hints.steps import top_card
from backbone.engine import Card, Kind, Position

_MOST_MISSING = 2
_DEEPEST = 3  # cards on a goal


class Route(NamedTuple):
    """`goal` fits on `target` once `path` has gone there. `missing` of those are not in reach."""

    goal: Spot
    target: str
    path: tuple[Spot, ...]
    missing: int


def routes(position: Position, targets: Iterable[str]) -> list[Route]:
    """The routes of blocking cards that end on these piles, nearest first.

    A waste's cards are no goals, as the next draws will cover them.
    """
    goals = {
        code: spot
        for code, spot in positions.blocking_cards(position).items()
        if positions.cover(position, spot) <= _DEEPEST
        and positions.kind_of(position, spot.pile) is not Kind.WASTE
    }
    return _nearest_first(position, targets, goals)


def routes_from_rows(position: Position, foundations: Iterable[str]) -> list[Route]:
    """The routes that take the top card of a row, a field or a helper to these foundations."""
    kinds = (*positions.BUILDING_KINDS, *positions.PARKING_KINDS)
    names = [name for kind in kinds for name in position.rules.names(kind)]
    goals = {card.code: Spot(card.code, n) for n in names if (card := top_card(position, n))}
    return _nearest_first(position, foundations, goals)


def _nearest_first(
    position: Position, targets: Iterable[str], goals: dict[int, Spot]
) -> list[Route]:
    def cost(route: Route) -> float:
        return 2 * route.missing + positions.cover(position, route.goal) + len(route.path) / 10

    return sorted((it for name in targets for it in _routes_to(position, name, goals)), key=cost)


def _routes_to(position: Position, target: str, goals: dict[int, Spot]) -> Iterator[Route]:
    wanted = _next_cards(position, target)
    is_home = positions.kind_of(position, target) is Kind.FOUNDATION
    for count, card in enumerate(wanted):
        goal = goals.get(card.code)
        if not goal or goal.pile == target or count + goal.depth >= MOVES_AHEAD:
            continue
        if positions.has_buried_twin(position, goal):  # so its way out can't be promised
            continue
        if is_home and positions.distance(position, card) < count:  # another foundation is nearer
            continue
        path = positions.easiest(position, wanted[:count])
        if any(_is_out_of_reach(position, spot, goal, target) for spot in path):
            return
        if (missing := sum(not _is_in_reach(position, it, path) for it in path)) <= _MOST_MISSING:
            yield Route(goal, target, path, missing)
        if not positions.cover(position, goal):
            return


def _next_cards(position: Position, target: str) -> list[Card]:
    cards: list[Card] = []
    while len(cards) < MOVES_AHEAD and (card := positions.next_card(position, target)):
        cards.append(card)
        position = position.with_piles({target: (*position.piles[target], card)})
    return cards


def _is_in_reach(position: Position, spot: Spot, path: tuple[Spot, ...]) -> bool:
    """Whether a card is free once the earlier cards of its path have gone."""
    gone = sum(it.pile == spot.pile and it.depth < spot.depth for it in path[: path.index(spot)])
    return positions.is_face_up(position, spot) and positions.cover(position, spot) == gone


def _is_out_of_reach(position: Position, spot: Spot, goal: Spot, target: str) -> bool:
    """Whether a card can't come before the goal, or not without a long dig."""
    if not spot.pile:
        return not positions.copies(position, spot.card)
    if spot.pile == target or (spot.pile == goal.pile and spot.depth > goal.depth):
        return True
    return positions.is_face_up(position, spot) and positions.cover(position, spot) > _DEEPEST
