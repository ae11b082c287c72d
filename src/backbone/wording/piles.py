"""Piles as a player sees them. The table shows no numbers, so a sentence names only the kind."""

from backbone.engine import Kind, Pile, Rules
from backbone.wording.cards import suit_name
from backbone.wording.language import _, cached_per_language, pgettext


def _is_casket(rules: Rules, pile: Pile) -> bool:
    return pile.kind is Kind.ROW and bool(rules.names(Kind.LID))


def _is_alone(rules: Rules, pile: Pile) -> bool:
    return len(rules.names(pile.kind)) == 1


def pile_from(rules: Rules, pile: Pile) -> str:
    """Where a card comes from: "from the waste"."""
    if _is_casket(rules, pile):
        return _("from the casket")
    return {
        Kind.STOCK: _("from the stock"),
        Kind.WASTE: _("from the waste") if _is_alone(rules, pile) else _("from a waste"),
        Kind.FOUNDATION: _("from a foundation"),
        Kind.ROW: _("from a row"),
        Kind.OUTER: _("from an outer row"),
        Kind.COLUMN: _("from the backbone"),
        Kind.COCCYX: _("from the coccyx"),
        Kind.BRAID: _("from the braid"),
        Kind.FIELD: _("from a field"),
        Kind.HELPER: _("from a helper"),
        Kind.LID: _("from the lid"),
        Kind.JEWELS: _("from the jewels"),
        Kind.RESERVE: _("from a reserve"),
    }[pile.kind]


def pile_in(rules: Rules, pile: Pile) -> str:
    """Where a card lies: "in the waste"."""
    if _is_casket(rules, pile):
        return _("in the casket")
    return {
        Kind.STOCK: _("in the stock"),
        Kind.WASTE: _("in the waste") if _is_alone(rules, pile) else _("in a waste"),
        Kind.FOUNDATION: _("on a foundation"),
        Kind.ROW: _("in a row"),
        Kind.OUTER: _("in an outer row"),
        Kind.COLUMN: _("in the backbone"),
        Kind.COCCYX: _("on the coccyx"),
        Kind.BRAID: _("in the braid"),
        Kind.FIELD: _("on a field"),
        Kind.HELPER: _("on a helper"),
        Kind.LID: _("in the lid"),
        Kind.JEWELS: _("among the jewels"),
        Kind.RESERVE: _("in a reserve"),
    }[pile.kind]


@cached_per_language
def pile_onto(rules: Rules, pile: Pile) -> str:
    """Where a card goes: "to the waste"."""
    if _is_casket(rules, pile):
        return _("to the casket")
    return {
        Kind.STOCK: _("to the stock"),
        Kind.WASTE: _("to the waste") if _is_alone(rules, pile) else _("to a waste"),
        Kind.FOUNDATION: _("to a foundation"),
        Kind.ROW: _("to a row"),
        Kind.OUTER: _("to an outer row"),
        Kind.COLUMN: _("to the backbone"),
        Kind.COCCYX: _("to the coccyx"),
        Kind.BRAID: _("to the braid"),
        Kind.FIELD: _("to a field"),
        Kind.HELPER: _("to a helper"),
        Kind.LID: _("to the lid"),
        Kind.JEWELS: _("to the jewels"),
        Kind.RESERVE: _("to a reserve"),
    }[pile.kind]


def builds_up(rules: Rules, foundation: Pile) -> bool | None:
    """Which of Fort's two foundations this is. None where a suit's foundations are alike."""
    first, *others = (rules.piles[name] for name in rules.foundations_of(foundation.suit))
    return None if all(it.group == first.group for it in others) else foundation == first


def foundation_onto(rules: Rules, foundation: Pile) -> str:
    """Like `pile_onto`, but tells apart foundations that build in opposite directions."""
    if (is_up := builds_up(rules, foundation)) is None:
        return pile_onto(rules, foundation)
    return _("to the upward foundation") if is_up else _("to the downward foundation")


@cached_per_language
def pile_title(rules: Rules, pile: Pile) -> str:
    """A pile's name for a screen reader, whose listener tells like piles apart by counting."""
    if pile.kind is Kind.FOUNDATION:
        suit, homes = suit_name(pile.suit), rules.foundations_of(pile.suit)
        if len(homes) == 1:
            return _("Foundation for {suit}", suit=suit)
        return _("{nth} foundation for {suit}", nth=ordinal(homes.index(pile.name) + 1), suit=suit)
    nth, is_alone = ordinal(pile.number), _is_alone(rules, pile)
    if _is_casket(rules, pile):
        return _("{nth} pile of the casket", nth=nth)
    return {
        Kind.STOCK: _("Stock"),
        Kind.WASTE: _("Waste") if is_alone else _("{nth} waste", nth=nth),
        Kind.ROW: _("{nth} row", nth=nth),
        Kind.OUTER: _("Outer row") if is_alone else _("{nth} outer row", nth=nth),
        Kind.COLUMN: _("{nth} column of the backbone", nth=nth),
        Kind.COCCYX: _("Coccyx"),
        Kind.BRAID: pgettext("pile", "Braid"),
        Kind.FIELD: _("{nth} field", nth=nth),
        Kind.HELPER: _("{nth} helper", nth=nth),
        Kind.LID: _("{nth} place in the lid", nth=nth),
        Kind.JEWELS: _("Jewels"),
        Kind.RESERVE: _("{nth} reserve", nth=nth),
    }[pile.kind]


def ordinal(number: int) -> str:
    first = {1: _("1st"), 2: _("2nd"), 3: _("3rd")}
    # Translators: 4th to 12th, as in "4th row".
    return first.get(number) or _("{number}th", number=number)
