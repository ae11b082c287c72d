"""Tests whether a card is the cause of a preference: swap it for a harmless one, and ask again."""

from math import log

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import Fact, Why
from backbone.engine import Card, Move, Position
from backbone.players.fair import Level
from backbone.players.fair.chances import chance_after

HARMS = (Why.TAKES_PLACE, Why.STALLS, Why.REMOVES_BASE, Why.BURIES)
"""The drawbacks that rest on one card, their `goal`."""
LEAST_PREFERENCE = 0.2  # in log odds. A smaller one is lost in the network's noise.


def is_cause(table: Position, move: Move, other: Move, fact: Fact) -> bool:
    """False if over half of the table's preference for `move` stays without the card named."""
    if not can_swap(table, move, fact):
        return True
    before = preference(table, move, other)
    return before < LEAST_PREFERENCE or preference(swapped(table, fact), move, other) < before / 2


def can_swap(table: Position, move: Move, fact: Fact) -> bool:
    """Whether both moves stay legal with another card in place of the one that the fact names."""
    goal = fact.goal
    if not (fact.why in HARMS and goal and positions.is_face_up(table, goal)):
        return False
    is_moved = goal.pile in (move.source, move.target) and not goal.depth
    is_built = positions.kind_of(table, goal.pile) in positions.BUILDING_KINDS
    return not (is_moved or is_built) and len(set(table.unknown_cards())) > 1


def preference(table: Position, move: Move, other: Move) -> float:
    """By how many log odds the table rates one move above another."""
    own, rival = (
        min(max(chance_after(table, it, Level.TABLE), 1e-4), 0.9999) for it in (move, other)
    )
    return log(own / (1 - own)) - log(rival / (1 - rival))


def swapped(table: Position, fact: Fact, choice: int = 0) -> Position:
    """The table with an unseen card of another suit in place of the fact's `goal`.

    It is of a like rank or, if the harm is to cover the card, the one that is needed last. A higher
    `choice` takes the next best such card.
    """
    assert fact.goal
    card, pile = fact.goal.card, list(table.piles[fact.goal.pile])

    def harm(other: Card) -> tuple[bool, int]:
        if fact.why is Why.BURIES:
            return other.suit == card.suit, -positions.distance(table, other)
        return other.suit == card.suit, abs(other.rank - card.rank)

    pile[-1 - fact.goal.depth] = sorted(dict.fromkeys(table.unknown_cards()), key=harm)[choice]
    return table.with_piles({fact.goal.pile: tuple(pile)})
