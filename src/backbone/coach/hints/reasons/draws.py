"""What a draw or a redeal is for."""

from collections.abc import Sequence

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import Fact, Why
from backbone.coach.hints.reasons.rivals import temptation
from backbone.coach.hints.reasons.routes import routes, routes_from_rows
from backbone.coach.hints.steps import step_of
from backbone.engine import Card, Kind, Position
from backbone.engine.assist import useful_moves
from backbone.engine.cards import UNKNOWN

_LONGEST_WAIT = 3  # cards before the stuck one, on a foundation


def draw_purpose(position: Position, stock: Sequence[Card]) -> Fact | None:
    """The card to watch for, or else that there is nothing else to do."""
    others = useful_moves(position)
    is_idle = not any(temptation(step_of(position, move)) for move in others)
    idle = Fact(Why.NOTHING_ELSE, number=len(others)) if is_idle else None
    return awaited(position, stock) or idle


def awaited(position: Position, stock: Sequence[Card]) -> Fact | None:
    """A card that may be drawn, could be played at once, and starts a stuck card's way out.

    `stock` is as a player would recall it. One who doesn't should still not wait in vain.
    """
    rules, blocking = position.rules, positions.blocking_cards(position)
    found = routes(position, [pile.name for pile in rules.targets])
    found += routes_from_rows(position, rules.names(Kind.FOUNDATION))
    for goal, target, path, _missing in found:
        # A card with a blocking twin may well be held back when it comes.
        is_next = (
            path and positions.may_be_drawn(position, path[0]) and path[0].code not in blocking
        )
        is_home = positions.kind_of(position, target) is Kind.FOUNDATION
        is_worth_it = len(path) <= (_LONGEST_WAIT if is_home else 1)
        is_to_come = is_next and any(it is UNKNOWN or it.code == path[0].code for it in stock)
        if is_to_come and is_worth_it and not positions.place_for(position, goal.card):
            return Fact(Why.WAITS, None, goal, target, path)
    return None
