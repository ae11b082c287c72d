"""Why Braid's foundations should build one way and not the other."""

from collections.abc import Callable, Sequence

from backbone.coach.hints.reasons.reason import Reason, Why
from backbone.coach.hints.steps import Step
from backbone.engine import Card, Kind, Position
from backbone.engine.assist import foundation_moves

Chance = Callable[[Position], float]

_NAMED = 2  # cards from each end of the braid
_EARLY = 4  # cards after the base rank


def direction_reason(line: Sequence[Step], chance: Chance | None) -> Reason | None:
    """For a move that sets the direction, or that leaves it open."""
    position = line[0].before
    if position.direction or not position.base_rank:
        return None
    chances = {way: chance(_building(position, way)) for way in (1, -1)} if chance else {}
    planned = next((step.after.direction for step in line if step.after.direction), 0)
    if not (way := planned or max(chances, key=chances.__getitem__, default=0)):
        return None
    # Figures that speak against the move are no reason for it.
    odds = (chances[way], chances[-way]) if chances and chances[way] >= chances[-way] else ()
    early, deep = _deciding_cards(position, way)
    if not (odds or early or deep):
        return None
    held = None if line[0].after.direction else _card_that_sets(position, -way)
    return Reason(Why.DIRECTION, held, cards=early, deep=deep, number=way, chances=odds)


def _building(position: Position, way: int) -> Position:
    return Position(position.rules, dict(position.piles), position.round, position.base_rank, way)


def _card_that_sets(position: Position, way: int) -> Card | None:
    moves = (m for m in foundation_moves(position) if position.play(m).direction == way)
    return next((position.piles[move.source][-1] for move in moves), None)


def _deciding_cards(position: Position, way: int) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The braid unwinds from its top, so a good way takes those cards early and deep ones late.

    An end of the braid is cited only if, as a whole, it favours this way.
    """
    fields = (card for name in position.rules.names(Kind.FIELD) for card in position.piles[name])
    braid = position.piles["b"][::-1]
    third = len(braid) // 3
    top, bottom = [*fields, *braid[:third]], braid[len(braid) - third :]

    def earliest(cards: Sequence[Card], way: int) -> tuple[Card, ...]:
        turns = {card: (card.rank - position.base_rank) * way % 13 for card in reversed(cards)}
        if sum(2 * turns[card] - 13 for card in cards if turns[card]) >= 0:
            return ()
        early = [card for card in dict.fromkeys(cards) if 0 < turns[card] <= _EARLY]
        return tuple(sorted(early, key=turns.__getitem__)[:_NAMED])

    return earliest(top, way), earliest(bottom[::-1], -way)
