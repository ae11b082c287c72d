"""What is wrong with a move, or why it does no harm, in words."""

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.drawbacks import waiting_on_top
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.engine import REDEAL, Kind, Move
from backbone.wording.cards import listed, suit_name
from backbone.wording.language import _, ngettext
from backbone.wording.narrator import MOST_LISTED, Narrator
from backbone.wording.purposes import direction_sentences, gain_sentences, way_name

_LONG_WAIT = 3  # cards before its turn on a foundation


def drawback_gists(say: Narrator, fact: Fact) -> list[str]:
    """Why to leave the other move, in a few words and then in fewer."""
    goal = fact.goal
    if not fact.card:
        is_drawn_past = fact.why is Why.DRAWS_PAST
        return (
            [_("A draw would cover {goal}.", goal=say.object(goal))]
            if goal and is_drawn_past
            else []
        )
    card = say.object(fact.card)
    match fact.why:
        case Why.TAKES_PLACE if goal:
            names = (say.subject_at(goal, briefly=True), say.subject(goal))
            return [
                _("Hold {card} back: {goal} needs its place.", card=card, goal=it) for it in names
            ]
        case Why.REMOVES_BASE if goal:
            names = (say.object_at(goal, briefly=True), say.object(goal))
            return [_("For now, keep {card} for {goal}.", card=card, goal=it) for it in names]
        case Why.FILLS_SPACE if (
            say.rules.names(Kind.LID) and say.rules.piles[fact.target].kind is Kind.ROW
        ):
            return [_("Save the place in the casket.")]
        case Why.FILLS_SPACE if not say.rules.names(Kind.HELPER):
            return [_("Don't spend an empty place on {card}.", card=card)]
        case Why.FILLS_SPACE | Why.DOUBLES:
            return [
                _(
                    "{card} is not worth {space}.",
                    card=say.subject(fact.card),
                    space=say.space(fact.target),
                )
            ]
        case Why.BURIES if goal:
            return [_("Don't cover {goal}.", goal=say.object(goal))]
        case Why.SPOILS if goal:
            return [_("Keep the way clear for {goal}.", goal=say.object(goal))]
        case Why.BURIES_MORE:
            return [_("That buries fewer cards that you need first.")]
        case Why.STALLS:
            return [_("The other foundation needs the card more.")]
        case Why.PINS if goal:
            return [_("Leave {goal} alone in its row.", goal=say.object(goal))]
        case Why.WRONG_WAY:
            way = way_name(-fact.number)
            return [
                _("{card} would set the direction {way}.", card=say.subject(fact.card), way=way)
            ]
    return []


def drawback_sentences(say: Narrator, move: Move, fact: Fact) -> list[str]:
    """What `move`, which has just been named, does."""
    goal = fact.goal
    match fact.why:
        case Why.TAKES_PLACE if goal:
            if goal.pile:
                takes = _("That takes the place that {goal} needs.", goal=say.subject_at(goal))
            else:
                takes = _(
                    "{goal} may lie face down on the table, and would then need that place.",
                    goal=say.subject(goal),
                )
            return [takes, *twin_sentences(say, move, fact)]
        case Why.STALLS:
            return stalling_sentences(say, fact)
        case Why.REMOVES_BASE if goal and fact.card:
            return [
                _(
                    "{goal} could be built onto {card}, and has no other card to go onto.",
                    goal=say.subject_at(goal),
                    card=say.object(fact.card),
                )
            ]
        case Why.BURIES:
            return _buries(say, fact)
        case Why.BURIES_MORE:
            return _buries_more(say, fact)
        case Why.UPSETS:
            return [_upsets(say, move, fact), *gain_sentences(say, fact)]
        case Why.PINS if goal and not positions.is_blocking(say.position, goal.pile):
            return [
                _(
                    "{goal} lies alone. Once that one card moves, you have an empty place again. "
                    "With another on top, both must move first.",
                    goal=say.subject(goal),
                )
            ]
        case Why.PINS if goal:
            return [
                _(
                    "{goal} lies alone. Once that one card moves, its row takes a card from the "
                    "reserve. With another on top, both must move first.",
                    goal=say.subject(goal),
                )
            ]
        case Why.FILLS_SPACE:
            return _fills_space(say, fact)
        case Why.DOUBLES if goal:
            return [within_reach(say, goal)]
        case Why.DIGS_LESS if goal:
            return [_only_uncovers(say, goal)]
        case Why.DRAWS_PAST:
            return _draws_past(say, move, fact)
        case Why.STRANDS if goal:
            card = say.subject_at(goal)
            return [_("Then {goal} has no place, and the next draw covers it.", goal=card)]
        case Why.SPOILS:
            return _spoils(say, move, fact)
        case Why.WRONG_WAY:
            way = way_name(-fact.number)
            sets = _("That makes every foundation build {way}, for good.", way=way)
            return [sets, *direction_sentences(say, fact)]
        case Why.TAKES_BACK:
            return [_("That takes a card off a foundation, and no stuck card can go onto it.")]
        case Why.SAME_PLAN:
            return [_("The coach's move can still be made afterwards.")]
        case Why.REVERSIBLE:
            return [_("You could move the card straight back.")]
    return []


def within_reach(say: Narrator, twin: Spot) -> str:
    goal = say.subject_at(twin)
    return _("{goal} is within reach already, so the place would be wasted.", goal=goal)


def twin_sentences(say: Narrator, move: Move, fact: Fact) -> list[str]:
    """What a twin that has lost its place on a foundation must wait for."""
    if not (fact.cards and fact.goal):
        return []
    if fact.target == move.target:
        return [
            _(
                "Its next turn comes only after {count} more cards of its suit.",
                count=len(fact.cards),
            )
        ]
    waits = _(
        "Its other chance is {foundation}, which first needs {cards}.",
        foundation=say.foundation(fact.target),
        cards=say.chain(fact.cards),
    )
    told = [waits]
    told += [_deeper_copy(say, fact, it) for it in fact.others]
    if on_top := waiting_on_top(say.position, move, fact.goal):
        told.append(
            ngettext(
                "In the braid {cards} lies before {twin}, yet must follow it to that foundation.",
                "In the braid {cards} lie before {twin}, yet must follow it to that foundation.",
                len(on_top),
                cards=listed(map(say.subject, on_top)),
                twin=say.object(fact.goal),
            )
        )
    return told


def _deeper_copy(say: Narrator, fact: Fact, copy: Spot) -> str:
    """A short chain has said where each of its cards lies. A long one names only a last copy."""
    if len(fact.cards) > MOST_LISTED:
        if len(positions.copies(say.position, copy.card)) == 1:
            return _("One of them, {card}, lies even deeper.", card=say.subject_at(copy))
    elif copy not in fact.cards:
        return _("{card} is no help, as it lies even deeper.", card=say.subject_at(copy))
    return ""


def stalling_sentences(say: Narrator, fact: Fact) -> list[str]:
    """Which foundation has to wait for the twin, and the card that this holds up."""
    assert fact.goal
    waits = _(
        "That leaves {foundation} waiting for {twin}.",
        foundation=say.foundation(fact.target),
        twin=say.object_at(fact.goal),
    )
    if not fact.others:
        return [waits]
    held_up = listed(map(say.object_at, sorted(fact.others, key=lambda it: it.depth)[:MOST_LISTED]))
    return [waits, _("That holds up {cards}.", cards=held_up)]


def _buries(say: Narrator, fact: Fact) -> list[str]:
    assert fact.goal and fact.card
    goal = say.object(fact.goal)
    if len(fact.cards) > MOST_LISTED:
        card = say.object(fact.card)
        return [
            _("That covers {goal}, which a foundation wants before {card}.", goal=goal, card=card)
        ]
    if fact.cards:
        covers = _(
            "That covers {goal}, whose foundation lacks only {cards}.",
            goal=goal,
            cards=say.chain(fact.cards),
        )
    else:
        covers = _("That covers {goal}, which a foundation wants next.", goal=goal)
    return [covers, waiting_sentence(say, fact)]


def _buries_more(say: Narrator, fact: Fact) -> list[str]:
    assert fact.card
    covers = ngettext(
        "That buries {count} card that is nearer to a foundation: {goal}.",
        "That buries {count} cards that are nearer to a foundation, such as {goal}.",
        len(fact.cards),
        goal=say.object(fact.cards[0]),
    )
    if not fact.number:
        return [covers, _("The coach's move buries none.")]
    return [covers, _("The coach's move buries only {number}.", number=fact.number)]


def _upsets(say: Narrator, move: Move, fact: Fact) -> str:
    piles, (stuck,) = say.position.piles, fact.others
    if not fact.target:
        return _("After that, the coach's plan no longer works.")
    if piles[move.target] or positions.kind_of(say.position, move.target) is Kind.FOUNDATION:
        return _in_the_way(say, move, fact, stuck)
    return _("That fills an empty place that you need for moving cards about.")


def _only_uncovers(say: Narrator, spot: Spot) -> str:
    return _("The move only uncovers {goal}, which has no card to go onto.", goal=say.object(spot))


def waiting_sentence(say: Narrator, fact: Fact) -> str:
    assert fact.card
    return ngettext(
        "{card} must wait for {count} more card of its suit to reach a foundation.",
        "{card} must wait for {count} more cards of its suit to reach a foundation.",
        fact.number,
        card=say.subject(fact.card),
    )


def _fills_space(say: Narrator, fact: Fact) -> list[str]:
    kind = positions.kind_of(say.position, fact.target)
    empty = [
        name
        for name in positions.spaces(say.position)
        if positions.kind_of(say.position, name) is kind
    ]
    is_last = len(empty) == 1 and kind is not Kind.RESERVE
    fills = _("That fills the last empty place.") if is_last else ""
    assert fact.card
    if fact.cards:
        parts = {"card": say.subject(fact.card), "cards": say.chain(fact.cards)}
        return [
            fills,
            _("{card} can do without it, as its foundation lacks only {cards}.", **parts),
        ]
    if fact.others:
        return [fills, _only_uncovers(say, fact.others[0])]
    if kind is Kind.OUTER:
        suit = suit_name(fact.card.card.suit)
        return [
            fills,
            _(
                "That row then takes only {suit}, and a card from a reserve may need it more.",
                suit=suit,
            ),
        ]
    if is_last and fact.number < _LONG_WAIT:
        return [fills]
    if not fact.goal:
        blocks = ngettext(
            "{card} would block the place until {count} more card of its suit is played.",
            "{card} would block the place until {count} more cards of its suit are played.",
            fact.number,
            card=say.subject(fact.card),
        )
        return [fills, blocks if kind in positions.PARKING_KINDS else waiting_sentence(say, fact)]
    waits = _(
        "{card} would have to wait there for {goal}.",
        card=say.subject(fact.card),
        goal=say.object_at(fact.goal),
    )
    return [fills, waits]


def _draws_past(say: Narrator, move: Move, fact: Fact) -> list[str]:
    assert fact.goal
    card = say.object(fact.goal)
    if move == REDEAL:
        return [_("That turns {card} back into the stock.", card=card)]
    if say.position.redeals_left:
        return [_("That covers {card}, perhaps until the next round.", card=card)]
    return [_("That covers {card}, and no redeal will bring it back.", card=card)]


def _spoils(say: Narrator, move: Move, fact: Fact) -> list[str]:
    assert fact.goal and fact.card
    stuck = next(iter(fact.others), fact.goal)
    if stuck == fact.card:
        parts = {"card": say.subject(stuck), "goal": say.object_at(fact.goal)}
        return [_("{card} is needed elsewhere, to free {goal}.", **parts)]
    harm = _in_the_way(say, move, fact, stuck)
    if stuck == fact.goal:
        return [harm]
    return [harm, _("So {goal} would stay stuck.", goal=say.subject(fact.goal))]


def _in_the_way(say: Narrator, move: Move, fact: Fact, stuck: Spot) -> str:
    assert fact.card
    if stuck.pile == move.target and not stuck.depth:
        if positions.kind_of(say.position, stuck.pile) is Kind.FOUNDATION:
            return _("That covers {goal}, which you want to take back.", goal=say.object(stuck))
        return _("That covers {goal}, which you want to move.", goal=say.object(stuck))
    if fact.target == move.source:
        parts = {"goal": say.subject_at(stuck), "card": say.object(fact.card)}
        return _("{goal} has to go onto {card} first.", **parts)
    return _("That takes the place that {goal} needs.", goal=say.subject_at(stuck))
