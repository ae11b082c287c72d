"""What a move or a plan is for, in words."""

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import Fact, Reason, Spot, Why
from backbone.engine import Kind, Move, Position
from backbone.engine.cards import UNKNOWN
from backbone.wording.cards import listed
from backbone.wording.language import _, ngettext
from backbone.wording.narrator import MOST_LISTED, Narrator
from backbone.wording.piles import pile_from


def purpose_gist(say: Narrator, reason: Reason, *, with_place: bool = True) -> str:
    """The purpose in a few words, or "" if it has no short form."""
    if not (fact := reason.purpose):
        return ""
    goal = ""
    if fact.goal:
        goal = say.object_at(fact.goal, briefly=True) if with_place else say.object(fact.goal)
    match fact.why:
        case Why.FREES:
            return _("Aim: to free {goal}.", goal=goal)
        case Why.RUNS:
            later = [it for it in fact.cards if it != Spot(it.code, reason.plan[0].source)]
            if with_place and 0 < len(later) <= 2:
                cards = listed(map(say.subject, later))
                return ngettext(
                    "Then {cards} reaches a foundation.",
                    "Then {cards} reach a foundation.",
                    len(later),
                    cards=cards,
                )
            return ngettext(
                "Then another card reaches a foundation.",
                "Then {count} more cards reach a foundation.",
                len(later),
            )
        case Why.MAKES_SPACE if not reason.chain:
            return _("That empties {space}.", space=say.space(fact.target))
        case Why.MAKES_SPACE:
            return _("Aim: one more empty place.")
        case Why.COSTS_NO_SPACE:
            return _("You get the space back.")
        case Why.COMBINES if fact.cards:
            return _("Aim: to free {goal}.", goal=say.object(fact.cards[-1]))
        case Why.COMBINES if fact.goal:
            return _("Aim: to get {goal} to a foundation.", goal=say.object(fact.goal))
        case Why.COMBINES:
            return _("Aim: one more empty place.")
        case Why.CLEARS:
            return _digs(say, fact.goal, goal) if fact.goal else _cleared(say, fact)
        case Why.PREPARES:
            return _("That helps {goal}.", goal=goal)
        case Why.PARKS | Why.NEAR_BASE:
            return _("You will need it soon.") if fact.cards else _("You may need it early.")
        case Why.SAVES:
            return _("That keeps it within reach.")
        case Why.STORES:
            return _("It can't be built anywhere.")
        case Why.SAFE:
            return _("That is safe.")
        case Why.HARMLESS:
            return _("No need to hold it back.")
        case Why.DIRECTION:
            return _("That sets the direction: {way}.", way=way_name(fact.number))
        case Why.NOTHING_ELSE:
            if not fact.number:
                return _("Nothing can be played.")
            return _("No move is worth making yet.")
        case Why.WAITS:
            return _("Watch for {card}.", card=say.object(fact.cards[0]))
    return ""


def purpose_sentences(say: Narrator, reason: Reason) -> list[str]:
    """The purpose, with its chain of cards."""
    fact = reason.purpose
    if fact and reason.chain:
        return _aim(say, fact, reason)
    return _one_move(say, fact, reason) if fact else [purpose_gist(say, reason)]


def _one_move(say: Narrator, fact: Fact, reason: Reason) -> list[str]:
    after, card = say.position.play(reason.plan[0]), say.subject(fact.card) if fact.card else ""
    match fact.why:
        case Why.COMBINES:
            return gain_sentences(say, fact)
        case Why.CLEARS if fact.goal:
            is_next = positions.cover(say.position, fact.goal) == 1
            digs = _digs(say, fact.goal, say.object_at(fact.goal, briefly=is_next))
            return [digs, _way_out(say, fact, after), _cleared(say, fact) if fact.number else ""]
        case Why.CLEARS:
            return [_cleared(say, fact)]
        case Why.PREPARES:
            assert fact.goal
            return [
                _("That helps {goal}.", goal=say.object_at(fact.goal)),
                _way_out(say, fact, after),
            ]
        case Why.PARKS:
            assert fact.card
            parts = {"card": say.object(fact.card), "cards": say.chain(fact.cards)}
            return [_("You will need {card} soon: its foundation lacks only {cards}.", **parts)]
        case Why.NEAR_BASE:
            return [
                _(
                    "{card} is close to the base rank, so you will need it early if you build "
                    "{way}.",
                    card=card,
                    way=way_name(fact.number),
                )
            ]
        case Why.SAVES:
            return [_("There {card} stays within reach.", card=card)]
        case Why.STORES:
            return [
                _("{card} can't be built anywhere, and must move before you can draw.", card=card),
                _why_this_reserve(say, reason.plan[0]),
            ]
        case Why.SAFE:
            return [_("That is safe: no other card can still need this one, or its place.")]
        case Why.HARMLESS:
            return [_("No need to hold it back: no card in sight is waiting for its place.")]
        case Why.DIRECTION:
            sets = _("Every foundation then builds {way}.", way=way_name(fact.number))
            return [sets, *direction_sentences(say, fact)]
        case Why.WAITS:
            assert fact.goal
            watch = _("Watch for {card}.", card=say.object(fact.cards[0]))
            if len(fact.cards) > 1:
                return [watch, _follows(say, say.subject_at(fact.goal), fact)]
            place, goal = say.place(fact.target), say.subject_at(fact.goal)
            if positions.cover(say.position, fact.goal):
                follows = _(
                    "It can go {place}, and {goal} can follow once it is uncovered.",
                    place=place,
                    goal=goal,
                )
            else:
                follows = _(
                    "It can go {place}, and then {goal} can follow.", place=place, goal=goal
                )
            return [watch, follows]
        case Why.NOTHING_ELSE if positions.is_direction_open(say.position):
            watch = _("Watch for the base rank, and for the ranks next to it.")
            return [purpose_gist(say, reason), watch]
    return [purpose_gist(say, reason)]


def gain_sentences(say: Narrator, fact: Fact) -> list[str]:
    """What a combination comes to. One that is too long to foresee says so."""
    cards = fact.cards and listed(map(say.object_at, fact.cards[-MOST_LISTED:]))
    if fact.goal:
        gain = _("the coach's plan gets {goal} to a foundation", goal=say.object_at(fact.goal))
    elif not (cards or fact.number):
        gain = _("the coach's plan rearranges the piles, and has that place empty again")
    elif not cards:
        gain = _("the coach's plan gains an empty place")
    elif fact.number:
        gain = _("the coach's plan frees {cards}, and leaves a place empty", cards=cards)
    else:
        gain = _("the coach's plan frees {cards}", cards=cards)
    # Translators: {gain} is like "the coach's plan gains an empty place", with the verb first.
    told = ngettext(
        "In {count} move, {gain}.", "In {count} moves, {gain}.", len(fact.line), gain=gain
    )
    return [told, _("The coach has no shorter reason.") if fact.is_far_ahead else ""]


def _why_this_reserve(say: Narrator, move: Move) -> str:
    position = say.position
    if positions.kind_of(position, move.target) is not Kind.RESERVE:
        return ""
    if not (below := position.piles[move.target]):
        return _("There it covers nothing.")
    if below[-1] is UNKNOWN:
        return ""
    own, under = (
        positions.distance(position, position.piles[name][-1])
        for name in (move.source, move.target)
    )
    covered = say.subject(positions.spot_of(position, below[-1]))
    further = _("There it covers {card}, which is further from a foundation.", card=covered)
    return further if own < under else ""


def _aim(say: Narrator, fact: Fact, reason: Reason) -> list[str]:
    if fact.goal:
        frees = _("The aim is to free {goal}.", goal=say.object_at(fact.goal))
        return [frees, _("A hidden card then turns up.") if fact.number else ""]
    if fact.cards:
        later = [it for it in fact.cards if it != Spot(it.code, reason.plan[0].source)]
        named = listed(map(say.object, later or fact.cards))
        return [_("The aim is to get {cards} to a foundation.", cards=named)]
    if fact.why is Why.MAKES_SPACE:
        return [_("The aim is to end up with one more empty place.")]
    return [_("This costs no space: you end up with as many empty places as before.")]


def _digs(say: Narrator, spot: Spot, goal: str) -> str:
    if positions.cover(say.position, spot) == 1:
        return _("That uncovers {goal}.", goal=goal)
    return _("That digs towards {goal}.", goal=goal)


def _cleared(say: Narrator, fact: Fact) -> str:
    assert fact.card
    if fact.number:
        return _("A hidden card turns up.")
    pile = say.rules.piles[say.rules.refills.get(fact.card.pile, fact.card.pile)]
    match pile.kind:
        case Kind.BRAID:
            return _("That shortens the braid.")
        case Kind.COLUMN:
            return _("That shortens the backbone.")
        case Kind.COCCYX:
            return _("That opens the backbone.")
        case Kind.JEWELS:
            pile = say.rules.piles[fact.card.pile]
    return _("That takes a card {source}.", source=pile_from(say.rules, pile))


def _way_out(say: Narrator, fact: Fact, after: Position) -> str:
    """How the goal, which has just been named, gets to its target after the move."""
    assert fact.goal
    if fact.cards:
        return _follows(say, say.subject(fact.goal), fact)
    parts = {"card": say.subject(fact.goal), "place": say.place(fact.target, after)}
    now = positions.spot_of(after, positions.card_at(say.position, fact.goal))
    if positions.cover(after, now):
        return _("Once it is uncovered, {card} can go {place}.", **parts)
    return _("Then {card} can go {place}.", **parts)


def _follows(say: Narrator, goal: str, fact: Fact) -> str:
    cards = say.chain(fact.cards)
    if positions.kind_of(say.position, fact.target) is Kind.FOUNDATION:
        return _("To reach a foundation, {goal} needs {cards}.", goal=goal, cards=cards)
    return _("{goal} can follow on that pile once you have added {cards}.", goal=goal, cards=cards)


def way_name(direction: int) -> str:
    return _("up") if direction > 0 else _("down")


def direction_sentences(say: Narrator, fact: Fact) -> list[str]:
    """The cards that speak for a direction."""
    way, other, told = way_name(fact.number), way_name(-fact.number), []
    if fact.cards:
        early = say.chain(fact.cards)
        told.append(_("Going {way}, you are soon rid of {cards}.", way=way, cards=early))
    if fact.others:
        deep = say.chain(fact.others)
        told.append(_("Going {way}, you would soon need {cards}.", way=other, cards=deep))
    elif fact.cards:
        told.append(_("Going {way}, that takes long.", way=other))
    return told
