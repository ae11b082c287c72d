"""What a hint from memory asks the player to recall, and why that card decides."""

from backbone.coach.hints.reasons import memory
from backbone.coach.hints.reasons.reason import Fact, Reason, Rival, Spot, Why
from backbone.engine import Kind
from backbone.wording.cards import listed
from backbone.wording.language import _, ngettext
from backbone.wording.narrator import Narrator
from backbone.wording.piles import foundation_onto, pile_onto


def recall_gist(say: Narrator, reason: Reason) -> str:
    """The card recalled, in a few words."""
    assert reason.recalled
    move, fact, *_rest = reason.rivals[0]
    if fact and fact.why is Why.COMES_NEXT:  # to name one of them would make it seem the cause
        return _("From memory: that suits the next cards.")
    if move.target:  # its card is named first, so that a recalled twin is "the other"
        held = say.name(say.position.piles[move.source][-1])
        if reason.plan[0].target and fact and fact.why in (Why.TAKES_PLACE, Why.REMOVES_BASE):
            return _("From memory: hold {card} back for now.", card=held)
    card = say.subject(reason.recalled)
    if not reason.recalled.pile:
        return _("From memory: {card} is not in the stock.", card=card)
    if fact and fact.why is Why.WAITS_IN_VAIN:
        return _("From memory: {card} is not due yet.", card=card)
    return _("From memory: {card} is coming.", card=card)


def recall_sentences(say: Narrator, reason: Reason) -> list[str]:
    """When the card comes, and what that means for the rival, which has just been named."""
    (rival,) = reason.rivals
    fact = rival.fact
    assert fact and fact.goal
    if fact.why is Why.COMES_NEXT:
        cards = listed(map(say.subject, fact.cards))
        told = [
            ngettext(
                "From memory: next comes {cards}.",
                "From memory: next come {cards}.",
                len(fact.cards),
                cards=cards,
            )
        ]
    else:
        told = [_when(say, fact.goal), *_consequence(say, rival, fact)]
    if fact.why not in memory.UNDECIDED and not fact.is_far_ahead:
        return told
    if reason.is_sure_win:
        return [*told, _("With the whole stock in mind, the coach's plan is sure to win.")]
    if fact.why is Why.MISSES:
        return [*told, _("The coach has no shorter reason.")]
    return [*told, _("No one card decides it, but the stock's order favours the coach's move.")]


def _when(say: Narrator, spot: Spot) -> str:
    card = say.subject(spot)
    if not spot.pile:
        return _(
            "From memory: {card} is not in the stock, so it lies face down on the table.", card=card
        )
    if spot.pile != "s":
        return _("From memory: {card} comes round again after the redeal.", card=card)
    return ngettext(
        "From memory: {card} comes with the next draw.",
        "From memory: {card} comes in {count} draws.",
        memory.draws_until(say.position, spot),
        card=card,
    )


def _consequence(say: Narrator, rival: Rival, fact: Fact) -> list[str]:
    assert fact.goal
    if fact.why is Why.WAITS_IN_VAIN and fact.card:
        card = say.object(fact.card)
        if not fact.goal.pile:
            return [
                _(
                    "No draw can bring it, so there is no point in drawing before you play {card}.",
                    card=card,
                )
            ]
        return [_("So there is no point in holding {card} back.", card=card)]
    if fact.why in (Why.MISSES, Why.PLAYS_LATER):
        return _play_sentences(say, fact)
    goal, move = say.subject(fact.goal), rival.move
    if fact.why is not Why.OPENS_PLACE and move.target and move.source == fact.target:
        card = say.name(say.position.piles[move.source][-1])
        return [_("Keep {card}, so that {goal} can go on top.", card=card, goal=goal)]
    if fact.why is Why.TAKES_PLACE or (fact.why is Why.KEEPS_PLACE and move.target == fact.target):
        if not fact.goal.pile:
            return [_("{goal} may need that place once it is turned up.", goal=goal)]
        return [_("{goal} may need that place.", goal=goal)]
    parts = {"goal": goal, "place": later_place(say, fact.target)}
    fits = _("With the coach's plan, {goal} can go {place}.", **parts)
    return [fits, _("The other move leaves it no place.") if fact.why is Why.KEEPS_PLACE else ""]


def _play_sentences(say: Narrator, fact: Fact) -> list[str]:
    """What the advised line does with the card, and how far ahead if that is far."""
    assert fact.goal
    parts = {"goal": say.object(fact.goal), "place": later_place(say, fact.target)}
    if fact.card:
        return [
            _("The coach's plan first plays {goal} {place}, and makes that move later.", **parts)
        ]
    if fact.is_far_ahead:
        plays = _(
            "In {count} moves, the coach's plan plays {goal} {place}.",
            count=len(fact.line),
            **parts,
        )
    else:
        plays = _("The coach's plan then plays {goal} {place}.", **parts)
    return [plays, _("The other move would spoil that.") if fact.why is Why.MISSES else ""]


def later_place(say: Narrator, pile: str) -> str:
    """Where a card goes that is yet to be drawn, by when the pile's top card may be another."""
    target = say.rules.piles[pile]
    return (foundation_onto if target.kind is Kind.FOUNDATION else pile_onto)(say.rules, target)
