"""Why advice differs from what a player would expect: from earlier hints, or from the table."""

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import MOVES_AHEAD, Fact, Reason, Spot, Why
from backbone.wording.language import _
from backbone.wording.narrator import Narrator


def change_sentences(say: Narrator, fact: Fact) -> list[str]:
    """What has changed since the opposite move was right."""
    assert fact.card
    if fact.goal:
        return _stops_holding(say, fact, say.object(fact.card), fact.goal)
    card = say.subject(fact.card)
    if fact.why is Why.HAS_COME:
        return [_("{card} has come, but the coach would leave it for now.", card=card)]
    return [_("{card} has only just gone to the foundation.", card=card), _news(say, fact)]


def _stops_holding(say: Narrator, fact: Fact, card: str, goal: Spot) -> list[str]:
    if not goal.pile:  # a card that is only awaited may never have been the reason
        moved = _("You could have played {card} a moment ago too.", card=card)
        return [moved, _news(say, fact), _("Now the coach sees no more gain in waiting.")]
    is_as_before = fact.why is Why.WAITED_ENOUGH and goal not in fact.cards
    named = say.object_at(goal) if is_as_before else say.object(goal)
    held = _("A moment ago, holding {card} back could help {goal}.", card=card, goal=named)
    if is_as_before:
        news = _news(say, fact) or _("Since then a new round has begun.")
        return [held, news, _("Now the coach sees no more gain in waiting.")]
    if fact.why is Why.WAITED_ENOUGH:
        return [held, _("Now that card has come, but the coach sees a better use for the place.")]
    if fact.why is Why.GOAL_GONE:
        return [held, _("Now {goal} has been played.", goal=say.subject(goal))]
    return [held, _("Now {goal} has a place either way.", goal=say.subject(goal))]


def _news(say: Narrator, fact: Fact) -> str:
    if len(fact.cards) == 1:
        return _("Since then you have turned up {card}.", card=say.object(fact.cards[0]))
    return _("Since then you have dealt new cards to the wastes.") if fact.cards else ""


def cost_sentence(say: Narrator, fact: Fact) -> str:
    """Why the advised move is made although it harms another card."""
    assert fact.goal
    goal = say.subject_at(fact.goal)
    if fact.goal.pile != "s" and positions.cover(say.position, fact.goal) > MOVES_AHEAD:
        return _("{goal} could use the place too, but lies too deep to wait for.", goal=goal)
    return _("{goal} could use the place too, but the coach sees no gain in waiting.", goal=goal)


def memory_sentence(say: Narrator, reason: Reason) -> str:
    """What has to be recalled, or "" if the table is enough."""
    if not (recalled := reason.recalled):
        return ""
    if not recalled.pile:
        return _(
            "This rests on memory: {card} did not show in the round before, so it lies face down "
            "on the table.",
            card=say.subject(recalled),
        )
    card = say.object_at(recalled)
    if recalled.pile != "s":
        return _(
            "This rests on memory of how the cards come back after the redeal. Keep an eye on "
            "{card}.",
            card=card,
        )
    if any(recalled in fact.deciding for fact in reason.facts):
        return _("This rests on memory: recall {card} from the round before.", card=card)
    return _(
        "This rests on memory of the stock's order, and on no one card alone. Start by recalling "
        "{card}.",
        card=card,
    )
