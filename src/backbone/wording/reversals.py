"""Why advice differs from what a player would expect, after earlier hints."""

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import MOVES_AHEAD, Fact, Spot, Why
from backbone.wording.language import _
from backbone.wording.narrator import Narrator


def change_sentences(say: Narrator, fact: Fact) -> list[str]:
    """What has changed since the opposite move was right."""
    assert fact.card
    if fact.goal:
        return _stops_holding(say, fact, say.subject(fact.card), fact.goal)
    card = say.subject(fact.card)
    if fact.why is Why.HAS_COME:
        return [_("{card} has come, but can wait.", card=card)]
    if fact.why in (Why.WORTH_PARKING, Why.CLOSE_CALL, Why.MAKES_WAY):
        return _parks_after_all(say, fact, card)
    if fact.why is Why.PUT_OFF:
        news = _news_or_new_round(say, fact)
        passed = _("A moment ago, {card} had to wait.", card=card)
        return [passed, news, _("Now the coach rates this move higher than waiting.")]
    if fact.why is Why.NOT_COME:
        goal = say.subject(fact.others[0])
        return [_("{card} has not come, so {goal} must wait longer.", card=card, goal=goal)]
    sent = _("A moment ago, {card} went to a foundation.", card=card)
    return [sent, _news(say, fact), _("Now {card} is needed back.", card=card)]


def _parks_after_all(say: Narrator, fact: Fact, card: str) -> list[str]:
    passed = _("A moment ago, {card} was left in the waste.", card=card)
    if fact.why is Why.MAKES_WAY:
        return [passed, _news(say, fact), _("Now {card} is in the way.", card=card)]
    if fact.why is Why.CLOSE_CALL:
        return [passed, _("That was a close call, and now it goes the other way.")]
    return [passed, _news(say, fact), _("Now {card} is worth an empty place after all.", card=card)]


def _stops_holding(say: Narrator, fact: Fact, card: str, goal: Spot) -> list[str]:
    held = _("A moment ago, {card} was held back for {goal}.", card=card, goal=say.object(goal))
    if fact.why is Why.GOAL_GONE:
        return [held, _("Now {goal} has been played.", goal=say.subject(goal))]
    if fact.why is Why.GOAL_HAS_PLACE:
        return [held, _("Now {goal} has a place either way.", goal=say.subject(goal))]
    news = _news_or_new_round(say, fact)
    if len(fact.cards) == 1 and fact.cards[0].card.suit != goal.card.suit:
        end = _("That does not help {goal}, and waiting no longer pays.", goal=say.object(goal))
        return [held, news, end]
    return [held, news, _("Waiting no longer pays.")]


def _news_or_new_round(say: Narrator, fact: Fact) -> str:
    return _news(say, fact) or _("Since then a new round has begun.")


def _news(say: Narrator, fact: Fact) -> str:
    if len(fact.cards) == 1:
        return _("Since then you have turned up {card}.", card=say.object(fact.cards[0]))
    return _("Since then you have dealt new cards to the wastes.") if fact.cards else ""


def cost_sentence(say: Narrator, fact: Fact) -> str:
    """Why the advised move is made although it harms another card."""
    assert fact.goal
    if fact.why is Why.REMOVES_BASE and fact.card:
        return _(
            "You could keep {card} to build {goal} on it, but that would gain nothing here.",
            card=say.object(fact.card),
            goal=say.object_at(fact.goal),
        )
    twin = say.subject_at(fact.goal)
    if positions.cover(say.position, fact.goal) > MOVES_AHEAD:
        return _("{twin} could use that place too, but lies too deep to wait for.", twin=twin)
    return _("{twin} could use that place too, but waiting would gain nothing here.", twin=twin)
