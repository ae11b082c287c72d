"""Why a move lost the game."""

from backbone.coach.review.causes import Cause, Harm, card_and_pile
from backbone.engine import REDEAL, Card, Kind, Move, Pile, Position
from backbone.wording.cards import card_as_object, card_as_subject, card_list
from backbone.wording.language import _, ngettext
from backbone.wording.piles import pile_from

_SPACES = (Kind.ROW, Kind.OUTER, Kind.HELPER, Kind.FIELD)


def cause_words(before: Position, move: Move, cause: Cause) -> str:
    """Say in a sentence or two why `move` lost the game."""
    found = [card_and_pile(before, serial) for serial in cause.cards]
    cards = [card for card, _pile in found]
    if cause.harm is Harm.DIRECTION:
        return _direction(before.play(move).direction, cards)
    if cause.harm is Harm.DRAWN_PAST:
        return _drawn_past(before, move, cards)
    moved = before.piles[move.source][-1]
    card = card_as_object(moved)
    if cause.harm is Harm.WRONG_FOUNDATION:
        return _("It was the wrong foundation: the win needs {card} on the other.", card=card)
    if cause.harm is Harm.NEXT_ROUND:
        return _(
            "Taking {card} out changed how the next round is dealt to the wastes."
            " The win leaves it until after the redeal.",
            card=card,
        )
    if cause.harm is Harm.BURIED:
        return _buried(before, move, moved, cards[0])
    other = _located(before, *found[0])
    if cause.harm is Harm.SPACE:
        return _space(before.play(move), other)
    if cause.harm is Harm.TWIN:
        return _("It was the wrong copy: the win needs that place for {other}.", other=other)
    if cause.harm is Harm.TOO_SOON:
        return _(
            "It sent {card} home too soon: the win needs it to hold {other}.",
            card=card,
            other=other,
        )
    return _(
        "It was the wrong reserve: the win needs that one for {other}, which would bury {card}.",
        other=other,
        card=card,
    )


def _located(position: Position, card: Card, pile: Pile) -> str:
    parts = {"card": card_as_object(card), "source": pile_from(position.rules, pile)}
    hidden = position.piles[pile.name][: position.hidden_count(pile.name)]
    if pile.kind is not Kind.STOCK and any(each.serial == card.serial for each in hidden):
        return _("{card} {source} (still hidden)", **parts)
    # Translators: a card and where it lies now, as in "for the 9♣ from the stock".
    return _("{card} {source}", **parts)


def _direction(direction: int, cards: list[Card]) -> str:
    if direction > 0:
        wrong = _("It chose the wrong direction: only building down can win.")
    else:
        wrong = _("It chose the wrong direction: only building up can win.")
    if not cards:
        return wrong
    blocked = ngettext(
        "The other way, the braid is blocked by {cards}, which goes home too late.",
        "The other way, the braid is blocked by {cards}, which go home too late.",
        len(cards),
        cards=card_list(cards),
    )
    return f"{wrong} {blocked}"


def _drawn_past(before: Position, move: Move, cards: list[Card]) -> str:
    names = card_list(cards)
    if move == REDEAL:
        return _("The redeal came too soon: the win plays {cards} first.", cards=names)
    if len(before.rules.wastes_in_use(before.round)) > 1:
        return _("The draw came too soon: the win plays {cards} first.", cards=names)
    if before.redeals_left:
        return _("It drew past {card}, which could not wait for the next round.", card=names)
    return _("It drew past {card} for the last time. That card had to be played now.", card=names)


def _buried(before: Position, move: Move, moved: Card, under: Card) -> str:
    parts = {"card": card_as_subject(moved), "under": card_as_object(under)}
    is_loose = before.rules.piles[move.target].kind is Kind.RESERVE
    if is_loose and moved.suit == under.suit and moved.rank > under.rank:
        return _("Now {card} buries {under}, and yet must follow it to a foundation.", **parts)
    return _("Now {card} buries {under}, which the win has to move first.", **parts)


def _space(after: Position, other: str) -> str:
    places = (name for kind in _SPACES for name in after.rules.names(kind))
    if all(after.piles[name] for name in places):
        return _("It filled the last space, which the win needs for {other}.", other=other)
    return _("It filled a space, and the win then has none left for {other}.", other=other)
