"""What an empty place says that it takes."""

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
    rules = position.rules
    # Translators: all that is "on the felt" must fit into a small card: about 9 letters a word.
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
        return EmptyPlace(pgettext("on the felt", "any"), *_whence(position, kinds))
    card = Card.from_code(min(codes))
    mark = rank_mark(card.rank)
    if len(codes) > 1:  # only an outer row takes a rank in any suit
        return EmptyPlace(mark, pgettext("on the felt", "any suit"), _("takes any ace"))
    words = _("takes the {rank} of {suit}", rank=rank_name(card.rank), suit=suit_name(card.suit))
    return EmptyPlace(mark, "", words, SUIT_LETTERS[card.suit])


def _whence(position: Position, kinds: frozenset[Kind]) -> tuple[str, str]:
    """The note and the words for a place that takes any card from these kinds of pile."""
    sources = position.rules.sources
    barred = {pile.kind for pile in sources if position.piles[pile.name]} - kinds
    if not barred:
        return pgettext("on the felt", "card"), _("takes any card")
    if kinds == {Kind.WASTE}:
        return pgettext("on the felt", "from waste"), _("takes any card from the waste")
    if kinds == {Kind.WASTE, Kind.FOUNDATION}:
        words = _("takes any card from the waste or a foundation")
        return pgettext("on the felt", "from waste"), words
    if Kind.COCCYX in barred:
        words = _("takes any card but the coccyx or one from the backbone")
        return pgettext("on the felt", "but coccyx or column"), words
    if Kind.COLUMN in barred:
        words = _("takes any card but one from the backbone")
        return pgettext("on the felt", "but column"), words
    if Kind.LID in barred:
        return pgettext("on the felt", "but lid"), _("takes any card but one from the lid")
    return pgettext("on the felt", "but braid"), _("takes any card but one from the braid")
