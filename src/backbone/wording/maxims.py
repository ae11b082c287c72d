"""The rule to carry into the next game, for the facts that have one."""

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import Fact, Why
from backbone.engine import Kind, Position
from backbone.wording.language import _


def maxim(position: Position, fact: Fact) -> str:
    """The rule of which this fact is an example, or ""."""
    target = positions.kind_of(position, fact.target)
    match fact.why:
        case Why.TAKES_PLACE | Why.STALLS | Why.DOUBLES:
            return twin_maxim()
        case Why.REMOVES_BASE:
            return base_maxim()
        case Why.BURIES:
            return burying_maxim()
        case Why.FILLS_SPACE | Why.PARKS if not position.rules.names(Kind.ROW):
            return parking_maxim()
        case Why.FILLS_SPACE if target is Kind.ROW:
            return space_maxim()
        case Why.MAKES_SPACE if target is Kind.ROW:
            return _("Empty a pile when you can: an empty place lets stuck cards move.")
        case Why.DIGS_LESS:
            return _("When you can dig in two places, look at what lies underneath.")
        case Why.PINS:
            return _("Every card of the reserves must come out, so uncover them early.")
        case Why.DIRECTION | Why.WRONG_WAY:
            return direction_maxim()
        case Why.DRAWS_PAST if not position.redeals_left:
            return drawing_maxim()
    return ""


def twin_maxim() -> str:
    return _("Before you play a card, look where its twin lies, and which of them is worse off.")


def base_maxim() -> str:
    return _("Before a card goes to a foundation, look whether another needs to be built on it.")


def burying_maxim() -> str:
    return _("Cover the card that you will need last.")


def parking_maxim() -> str:
    return _("Park a card when its turn is near. Otherwise keep the helper empty.")


def space_maxim() -> str:
    return _("An empty place is precious. Spend it on a card that gets another one out.")


def direction_maxim() -> str:
    return _(
        "Read the braid before you choose the direction. Its free end should be needed early, "
        "and its far end late."
    )


def drawing_maxim() -> str:
    return _("Before you draw, look whether a move or two would make room for the waste card.")
