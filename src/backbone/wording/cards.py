"""Cards in a sentence. A language with cases tells a sentence's subject from its object."""

from collections.abc import Iterable

from backbone.engine import Card
from backbone.engine.cards import SUIT_SYMBOLS
from backbone.wording.language import _, cached_per_language, pgettext


@cached_per_language
def rank_mark(rank: int) -> str:
    """A rank as the corner of a card shows it."""
    letters = {
        # Translators: the letters in the cards' corners. One letter is best, and two fit.
        1: pgettext("letter for ace", "A"),
        11: pgettext("letter for jack", "J"),
        12: pgettext("letter for queen", "Q"),
        13: pgettext("letter for king", "K"),
    }
    return letters.get(rank, str(rank))


@cached_per_language
def rank_name(rank: int) -> str:
    return {1: _("ace"), 11: _("jack"), 12: _("queen"), 13: _("king")}.get(rank, str(rank))


@cached_per_language
def suit_name(suit: int) -> str:
    return (_("clubs"), _("spades"), _("hearts"), _("diamonds"))[suit]


def card_label(card: Card) -> str:
    """A card without its article: K♠."""
    return rank_mark(card.rank) + SUIT_SYMBOLS[card.suit]


def card_as_subject(card: Card, label: str = "") -> str:
    """A card with its article, as a sentence's subject. `label` stands in for the plain K♠."""
    index = label or card_label(card)
    return {
        # Translators: {index} is like K♠. As in "only the K♠ goes here".
        1: pgettext("an ace as subject", "the {index}", index=index),
        11: pgettext("a jack as subject", "the {index}", index=index),
        12: pgettext("a queen as subject", "the {index}", index=index),
        13: pgettext("a king as subject", "the {index}", index=index),
    }.get(card.rank) or pgettext("a number as subject", "the {index}", index=index)


def card_as_object(card: Card, label: str = "") -> str:
    """A card with its article, as a sentence's object."""
    index = label or card_label(card)
    return {
        # Translators: {index} is like K♠. As in "play the K♠" and "onto the K♠".
        1: pgettext("an ace as object", "the {index}", index=index),
        11: pgettext("a jack as object", "the {index}", index=index),
        12: pgettext("a queen as object", "the {index}", index=index),
        13: pgettext("a king as object", "the {index}", index=index),
    }.get(card.rank) or pgettext("a number as object", "the {index}", index=index)


def twin_as_subject(card: Card, index: str) -> str:
    """The second copy of a card that a text names: "the other K♠"."""
    return {
        1: pgettext("an ace as subject", "the other {index}", index=index),
        11: pgettext("a jack as subject", "the other {index}", index=index),
        12: pgettext("a queen as subject", "the other {index}", index=index),
        13: pgettext("a king as subject", "the other {index}", index=index),
    }.get(card.rank) or pgettext("a number as subject", "the other {index}", index=index)


def twin_as_object(card: Card, index: str) -> str:
    return {
        1: pgettext("an ace as object", "the other {index}", index=index),
        11: pgettext("a jack as object", "the other {index}", index=index),
        12: pgettext("a queen as object", "the other {index}", index=index),
        13: pgettext("a king as object", "the other {index}", index=index),
    }.get(card.rank) or pgettext("a number as object", "the other {index}", index=index)


def listed(names: Iterable[str]) -> str:
    """Join names as a sentence does: "a, b and c"."""
    *first, last = names
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last
