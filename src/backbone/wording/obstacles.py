"""Why a game is as good as lost, in words."""

from collections.abc import Sequence

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import Fact, Why
from backbone.engine import Kind
from backbone.wording.language import _, ngettext
from backbone.wording.narrator import Narrator
from backbone.wording.purposes import way_name
from backbone.wording.speech import sentences


def obstacle_sentences(say: Narrator, facts: Sequence[Fact]) -> list[str]:
    """What stands in the way of a win."""
    told = [_obstacle(say, fact) for fact in facts]
    awaited = (fact.goal for fact in facts if fact.card and fact.goal)
    twins = (
        it for goal in awaited for it in positions.copies(say.position, goal.card) if it != goal
    )
    if any(positions.kind_of(say.position, it.pile) is not Kind.BRAID for it in twins):
        told.append(_("A twin elsewhere is no help, as each foundation needs its own copy."))
    return told


def _obstacle(say: Narrator, fact: Fact) -> str:
    if fact.card and fact.goal:
        parts = {"card": say.subject_at(fact.card), "goal": say.object_at(fact.goal)}
        if fact.number:
            way = way_name(fact.number)
            return _("Going {way}, {card} has to wait for {goal}.", way=way, **parts)
        return _("{card} has to wait for {goal}, which lies behind it.", **parts)
    if fact.goal:
        goal = say.object_at(fact.goal)  # It is the worst that shows, and may not be the cause.
        return _(
            "One difficulty is that a foundation will soon need {goal}, and no copy is easier to "
            "reach.",
            goal=goal,
        )
    if fact.why is Why.STOCK_ORDER:
        return _(
            "From here, the stock's order leaves no way to win. A review shows whether an earlier "
            "move is to blame."
        )
    if say.position.redeals_left:  # cards to dig out are then no news
        return _("The coach has no short reason for that.")
    buried = ngettext(
        "There is still {count} card to dig out.",
        "There are still {count} cards to dig out.",
        fact.number,
    )
    return sentences([buried if fact.number else "", _("No redeal is left.")])
