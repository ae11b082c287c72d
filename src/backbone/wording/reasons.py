"""The reasons that the coach gives for a move."""

from collections.abc import Callable

from backbone.coach.hints.reasons.reason import Reason, Why
from backbone.engine import Kind, Move, Position
from backbone.wording.cards import card_as_object, card_as_subject, card_list
from backbone.wording.language import _, ngettext
from backbone.wording.moves import capital, move_phrase
from backbone.wording.piles import pile_from, pile_onto
from backbone.wording.reason_parts import Phrases

_MOST_LISTED = 3


def reason_words(position: Position, reason: Reason) -> str:
    """One to three sentences, or none if no reason is known."""
    sentences = _SENTENCES[reason.why](Phrases(position.rules, reason))
    return " ".join(capital(sentence) for sentence in sentences if sentence)


def avoided_words(position: Position, move: Move) -> str:
    """Why a hint is not the fair player's own move."""
    # Translators: {move} is like "draw from the stock".
    return _("Don't {move}: that was proved to lose.", move=move_phrase(position, move))


def percent(chance: float) -> str:
    """A chance is an estimate, so it is never called 0 or 100."""
    return _("{number}%", number=min(max(round(100 * chance), 1), 99))


def _frees(phrases: Phrases) -> list[str]:
    reason, this = phrases.reason, phrases.combination()
    assert reason.goal
    turns_up = _("A hidden card then turns up.") if reason.number else ""
    if reason.card or reason.goal.depth or phrases.target_kind is Kind.FOUNDATION:
        goal, place = phrases.goal(card_as_object), phrases.place
        # Translators: {this} is "that" or "this plan of 3 moves", and {place} like "onto the 7♠".
        return [
            _("{this} frees {goal} to go {place}.", this=this, goal=goal, place=place),
            turns_up,
        ]
    card = card_as_object(reason.goal.card)
    source = pile_from(phrases.rules, phrases.rules.piles[reason.goal.pile])
    room = _("{this} makes room for {card} {source}.", this=this, card=card, source=source)
    return [room, turns_up]


def _runs(phrases: Phrases) -> list[str]:
    count, cards = len(phrases.reason.cards), phrases.cards()
    if count > _MOST_LISTED:
        cards = _("{count} more cards", count=count)
    this = phrases.combination()
    return [_("{this} opens the way to the foundations for {cards}.", this=this, cards=cards)]


def _costs_no_space(phrases: Phrases) -> list[str]:
    this, space = phrases.combination(2), phrases.space
    return [_("It costs no space, as {this} empties {space} again.", this=this, space=space)]


def _use_of_space(phrases: Phrases) -> str:
    reason = phrases.reason
    if reason.goal:
        return _(
            "You may need it for {card}, which {goal} waits for.",
            card=phrases.cards(),
            goal=phrases.goal(),
        )
    if not reason.cards:
        return ""
    return ngettext(
        "You will need it for {card}, after {count} draw.",
        "You will need it for {card}, after {count} draws.",
        reason.number,
        card=phrases.cards(),
    )


def _makes_space(phrases: Phrases) -> list[str]:
    emptied = _("{this} empties {space}.", this=phrases.combination(2), space=phrases.space)
    return [emptied, _use_of_space(phrases)]


def _keeps_space(phrases: Phrases) -> list[str]:
    return [_("Keep {space} empty.", space=phrases.space), _use_of_space(phrases)]


def _passes(phrases: Phrases) -> list[str]:
    return [_("Keep {space} empty.", space=phrases.space), _far_off(phrases)]


def _far_off(phrases: Phrases) -> str:
    return _(
        "{card} can't go to a foundation until {count} more of its suit have.",
        card=phrases.card(),
        count=phrases.reason.number,
    )


def _digs(phrases: Phrases) -> list[str]:
    assert phrases.reason.goal
    goal = phrases.goal(card_as_object)
    dig = _("That digs towards {goal}.", goal=goal)
    if not phrases.reason.goal.depth:
        dig = _("That uncovers {goal}.", goal=goal)
    if phrases.reason.cards:
        return [
            dig,
            _("For a foundation, that card waits only for {cards}.", cards=phrases.cards()),
        ]
    return [dig, _("That card can go {place}.", place=phrases.place)]


def _prepares(phrases: Phrases) -> list[str]:
    reason, goal = phrases.reason, phrases.goal()
    assert reason.goal
    if reason.cards:
        return [_("Then {goal} waits only for {cards}.", goal=goal, cards=phrases.cards())]
    if reason.number:
        return [_("Then every card that {goal} waits for is at hand.", goal=goal)]
    if reason.goal.depth:
        return [
            _("Then {goal} can go {place} as soon as it is free.", goal=goal, place=phrases.place)
        ]
    return [_("Then {goal} can go {place}.", goal=goal, place=phrases.place)]


def _needed_soon(phrases: Phrases) -> list[str]:
    card, cards = phrases.card(card_as_object), phrases.cards()
    soon = _("Keep {card} within reach: its foundation lacks only {cards}.", card=card, cards=cards)
    return [soon, _("{goal} comes after it.", goal=phrases.goal()) if phrases.reason.goal else ""]


def _needed_later(phrases: Phrases) -> list[str]:
    return [
        _(
            "The plan needs this {count} moves later, to get {card} {place}.",
            count=phrases.reason.number,
            card=phrases.card(card_as_object),
            place=pile_onto(phrases.rules, phrases.rules.piles[phrases.reason.target]),
        )
    ]


def _spares(phrases: Phrases) -> list[str]:
    assert phrases.reason.goal
    named = {
        "card": phrases.card(card_as_object),
        "other": card_as_object(phrases.reason.goal.card),
    }
    if phrases.reason.cards:
        named["cards"] = phrases.cards()
        return [_("Better to cover {card} than {other}, which waits only for {cards}.", **named)]
    return [_("Better to cover {card} than {other}, which is nearer to a foundation.", **named)]


def _unblocks(phrases: Phrases) -> list[str]:
    return [_("It blocks other cards, and would do so for a long time."), _far_off(phrases)]


def _direction(phrases: Phrases) -> list[str]:
    reason, is_up = phrases.reason, phrases.reason.number > 0
    way, other = (_("up"), _("down")) if is_up else (_("down"), _("up"))
    sentences = []
    if reason.card:
        held = _("{card} would make every foundation build {way}.", card=phrases.card(), way=other)
        sentences.append(held)
    tenths = [round(10 * chance) for chance in reason.chances]
    if len(set(tenths)) == 2:
        odds = {"way": way, "other": other, "wins": tenths[0], "other_wins": tenths[1]}
        sentences.append(_("{way} wins about {wins} in 10, {other} about {other_wins}.", **odds))
    elif 0 in tenths:
        sentences.append(_("The chances are poor either way."))
    elif 10 in tenths:
        sentences.append(_("Either way nearly always wins."))
    elif tenths:
        sentences.append(_("Either way wins about {wins} in 10.", wins=tenths[0]))
    if reason.cards:
        sentences.append(
            _(
                "Going {way}, you are soon rid of {cards} at the front of the braid.",
                way=way,
                cards=phrases.cards(),
            )
        )
    if reason.deep:
        sentences.append(
            _(
                "Going {way}, you would soon need {cards} from deep in the braid.",
                way=other,
                cards=card_list(reason.deep),
            )
        )
    return sentences


def _holds_for_twin(phrases: Phrases) -> list[str]:
    named = {"card": phrases.card(card_as_object), "where": phrases.where}
    if phrases.target_kind is Kind.FOUNDATION:
        return [_("Keep {card} off the foundation: its twin {where} needs that place.", **named)]
    return [_("Don't build with {card}: its twin {where} needs that place.", **named)]


def _holds_as_base(phrases: Phrases) -> list[str]:
    card = phrases.card(card_as_object)
    if phrases.reason.goal:
        return [
            _(
                "Keep {card} off the foundation, so that {goal} can land on it.",
                card=card,
                goal=phrases.goal(),
            )
        ]
    return [
        _(
            "Keep {card} off the foundation: {other} is still to come, and can land on it.",
            card=card,
            other=phrases.cards(card_as_subject),
        )
    ]


def _waits(phrases: Phrases) -> list[str]:
    named = {"cards": phrases.cards(), "goal": phrases.goal()}
    if phrases.reason.number:
        return [_("{goal} waits for {cards}, and that will take a redeal.", **named)]
    return [_("You are looking for {cards}, which {goal} waits for.", **named)]


def _draws_to(phrases: Phrases) -> list[str]:
    comes = ngettext(
        "After {count} draw, {card} can go {place}.",
        "After {count} draws, {card} can go {place}.",
        phrases.reason.number,
        card=phrases.cards(card_as_subject),
        place=phrases.place,
    )
    frees = (
        _("That frees {goal}.", goal=phrases.goal(card_as_object)) if phrases.reason.goal else ""
    )
    return [comes, frees]


def _turns_up(phrases: Phrases) -> list[str]:
    if phrases.reason.number == 1:
        return [_("That turns up the last hidden card outside the stock.")]
    return [_("That turns up one of {count} hidden cards.", count=phrases.reason.number)]


def _chances(phrases: Phrases) -> list[str]:
    best, *others = map(percent, phrases.reason.chances)
    if others == [best]:
        return [_("Another move is as good: the chance of winning is about {chance}.", chance=best)]
    if not others:
        return [_("The chance of winning is then about {chance}.", chance=best)]
    return [
        _(
            "The chance of winning is then about {chance}, against {other} for the next best move.",
            chance=best,
            other=others[0],
        )
    ]


_SENTENCES: dict[Why, Callable[[Phrases], list[str]]] = {
    Why.FREES: _frees,
    Why.RUNS: _runs,
    Why.MAKES_SPACE: _makes_space,
    Why.COSTS_NO_SPACE: _costs_no_space,
    Why.DIGS: _digs,
    Why.PREPARES: _prepares,
    Why.NEEDED_SOON: _needed_soon,
    Why.NEEDED_LATER: _needed_later,
    Why.SPARES: _spares,
    Why.UNBLOCKS: _unblocks,
    Why.DIRECTION: _direction,
    Why.HOLDS_FOR_TWIN: _holds_for_twin,
    Why.HOLDS_AS_BASE: _holds_as_base,
    Why.KEEPS_SPACE: _keeps_space,
    Why.PASSES: _passes,
    Why.WAITS: _waits,
    Why.DRAWS_TO: _draws_to,
    Why.SAFE: lambda phrases: [_("That is safe: it can't turn a win into a loss.")],
    Why.ONLY_MOVE: lambda phrases: [_("No other move changes anything.")],
    Why.BLOCKS_NOTHING: lambda phrases: [
        _("It is nearer to a foundation than {card}, which it covers.", card=phrases.card())
    ],
    Why.TWIN_IS_BURIED: lambda phrases: [_("Take this one: its twin is buried in the waste.")],
    Why.TURNS_UP: _turns_up,
    Why.CHANCES: _chances,
    Why.UNKNOWN: lambda phrases: [],
}
