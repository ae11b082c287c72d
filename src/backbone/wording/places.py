"""The label of an empty pile, which says what cards it takes."""

from typing import NamedTuple

from backbone.engine import Card, Kind, Pile, Position
from backbone.engine.cards import SUIT_LETTERS
from backbone.engine.piles import ANY_CARD
from backbone.wording.cards import rank_mark, rank_name, suit_name
from backbone.wording.language import _, pgettext


class EmptyPlace(NamedTuple):
    """A `mark`, a `note` and a `suit` to draw on the felt, and the `words` for a screen reader."""

    mark: str
    note: str
    words: str
    suit: str | None = None


def empty_place(position: Position, pile: Pile) -> EmptyPlace:
    """Label an empty pile."""
    rules = position.rules
    # Translators: all that is "on the felt" must fit into a small card: about 6 letters a line.
    closed = pgettext("on the felt", "closed")
    if pile.kind is Kind.STOCK:
        if rules.why_no_redeal(position):
            return EmptyPlace("✕", pgettext("on the felt", "no redeal"), _("no redeal"))
        return EmptyPlace("↻", pgettext("on the felt", "redeal"), _("press to redeal"))
    if pile.kind is Kind.WASTE:
        if pile.name not in rules.wastes_in_use(position.round):
            return EmptyPlace("✕", closed, _("out of use"))
        words = _("takes cards drawn from the stock")
        return EmptyPlace("", pgettext("on the felt", "waste"), words)
    codes, kinds = rules.intake(position, pile)
    if not codes:
        return EmptyPlace("✕", closed, _("takes no cards"))
    if codes == ANY_CARD:
        return _for_any_card(position, kinds)
    card = Card.from_code(min(codes))
    mark = rank_mark(card.rank)
    if len(codes) > 1:  # only an outer row takes a rank in any suit
        return EmptyPlace(mark, pgettext("on the felt", "any suit"), _("takes any ace"))
    words = _("takes the {rank} of {suit}", rank=rank_name(card.rank), suit=suit_name(card.suit))
    return EmptyPlace(mark, "", words, SUIT_LETTERS[card.suit])


def _for_any_card(position: Position, kinds: frozenset[Kind]) -> EmptyPlace:
    """Label a pile that takes any card that comes from one of `kinds`."""
    barred = {pile.kind for pile in position.rules.sources if position.piles[pile.name]} - kinds
    mark = pgettext("on the felt", "any")
    if not barred:
        note, words = pgettext("on the felt", "card"), _("takes any card")
    elif kinds == {Kind.WASTE}:
        note, words = pgettext("on the felt", "from waste"), _("takes any card from the waste")
    elif kinds == {Kind.WASTE, Kind.FOUNDATION}:
        note = pgettext("on the felt", "from waste")
        words = _("takes any card from the waste or a foundation")
    elif Kind.COCCYX in barred:
        mark, note = "", pgettext("on the felt", "not coccyx or column")  # it fills the place
        words = _("takes any card but the coccyx or one from the backbone")
    elif Kind.COLUMN in barred:
        note = pgettext("on the felt", "but column")
        words = _("takes any card but one from the backbone")
    elif Kind.LID in barred:
        note, words = pgettext("on the felt", "but lid"), _("takes any card but one from the lid")
    else:
        note = pgettext("on the felt", "but braid")
        words = _("takes any card but one from the braid")
    return EmptyPlace(mark, note, words)
