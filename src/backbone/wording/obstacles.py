"""Why a game is as good as lost, in words."""

from backbone.coach.hints.reasons.reason import Fact, Why
from backbone.wording.language import _, ngettext
from backbone.wording.narrator import Narrator
from backbone.wording.purposes import way_name


def obstacle_sentence(say: Narrator, fact: Fact) -> str:
    """One thing that stands in the way of a win."""
    if fact.card and fact.goal:
        parts = {"card": say.subject_at(fact.card), "goal": say.object_at(fact.goal)}
        if fact.number:
            way = way_name(fact.number)
            return _("Going {way}, {card} has to wait for {goal}.", way=way, **parts)
        return _("{card} has to wait for {goal}, which lies behind it.", **parts)
    if fact.goal:
        return _("A foundation needs {goal}, which lies too deep.", goal=say.object_at(fact.goal))
    if fact.why is Why.STOCK_ORDER:
        return _("The cards of the stock come in an order that leaves no way to win.")
    buried = ngettext(
        "There is still {count} card to dig out.",
        "There are still {count} cards to dig out.",
        fact.number,
    )
    rounds = "" if say.position.redeals_left else _("No redeal is left.")
    return " ".join(filter(None, (buried if fact.number else "", rounds)))
