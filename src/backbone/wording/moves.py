"""Moves in words."""

from collections.abc import Callable

from backbone.engine import DRAW, Card, Kind, Move, Pile, Position
from backbone.engine.cards import UNKNOWN
from backbone.wording.cards import card_as_object
from backbone.wording.language import _, ngettext
from backbone.wording.piles import foundation_onto, ordinal, pile_from, pile_in, pile_onto

Name = Callable[[Card], str]
"""Names a card as a sentence's object."""

_BUILT = (Kind.ROW, Kind.OUTER)


def move_words(position: Position, move: Move) -> str:
    """A sentence: "Move the 6♠ from the waste onto the 7♠." """
    return f"{capital(move_phrase(position, move))}."


def capital(text: str) -> str:
    """Capitalise the first letter. Unlike `str.capitalize`, this leaves the rest alone."""
    return text[:1].upper() + text[1:]


def move_phrase(position: Position, move: Move, name: Name = card_as_object) -> str:
    """A move as a lower-case phrase: "draw from the stock"."""
    if not move.target:
        return _("draw from the stock") if move == DRAW else _("redeal")
    # Translators: {source} is like "from the waste", and {target} like "onto the 7♠".
    return _(
        "move {card} {source} {target}",
        card=name(position.piles[move.source][-1]),
        source=_origin(position, move, name),
        target=destination(position, move, name),
    )


def words_after_card(position: Position, move: Move) -> str:
    """For a list of moves: where the card goes and, if that could be mistaken, where it lies."""
    place = destination(position, move)
    twins = {pile.name for pile in _with_twin_on_top(position, move.source)}
    rivals = (it for it in position.legal_moves() if it.source in twins)
    is_home = position.rules.piles[move.source].kind is Kind.FOUNDATION
    if not (is_home or any(destination(position, it) == place for it in rivals)):
        return place
    return f"{_origin(position, move)} {place}"


def _origin(position: Position, move: Move, name: Name = card_as_object) -> str:
    rules = position.rules
    return pile_from(rules, rules.piles[move.source]) + which_pile(position, move.source, name)


def short_move_phrase(position: Position, move: Move, name: Name = card_as_object) -> str:
    """A move without its source, for where the table marks it: "move the 6♠ onto the 7♠"."""
    if not move.target:
        return _("draw") if move == DRAW else _("redeal")
    card, below = name(position.piles[move.source][-1]), position.piles[move.target]
    is_home = position.rules.piles[move.target].kind is Kind.FOUNDATION
    target = place_words(position, move.target) if below and is_home else None
    return _("move {card} {target}", card=card, target=target or destination(position, move, name))


def which_pile(position: Position, pile: str, name: Name = card_as_object) -> str:
    """A remark that tells a pile from a like one with the twin on top, or "" if there is none."""
    rules, cards = position.rules, position.piles[pile]
    own = rules.piles[pile]
    alike = [
        other
        for other in _with_twin_on_top(position, pile)
        if other.kind is own.kind is not Kind.FOUNDATION
        if not (position.piles[other.name] == cards and other.group == own.group)
    ]
    if not alike:
        return ""
    if own.kind in _BUILT and all(len(position.piles[it.name]) != len(cards) for it in alike):
        if len(cards) == 1:
            return " " + _("(the lone one)")
        return " " + ngettext(
            "(the pile of {count} card)", "(the pile of {count} cards)", len(cards)
        )
    beside, *others = (_card_beside(position, it) for it in (own, *alike))
    if beside and beside not in others:
        # Translators: {card} is in the accusative, like "the K♥" in "move the K♥".
        return " " + _("(next to {card})", card=name(beside))
    # Translators: which of several like piles, as in "from a waste (the 2nd)".
    return " " + _("(the {nth})", nth=ordinal(own.number))


def _card_beside(position: Position, pile: Pile) -> Card | None:
    """Well's rows and reserves lie in a cross, so can't be counted. But they come in pairs."""
    pairs = (pair for pair in position.rules.refills.items() if pile.name in pair)
    beside = (position.piles[name] for pair in pairs for name in pair if name != pile.name)
    cards = next(beside, ()) if pile.kind in (Kind.ROW, Kind.RESERVE) else ()
    return cards[-1] if cards and cards[-1] is not UNKNOWN else None


def _with_twin_on_top(position: Position, pile: str) -> list[Pile]:
    top = position.piles[pile][-1:]
    return [
        other
        for other in position.rules.piles.values()
        if other.name != pile and position.piles[other.name][-1:] == top
        if len(position.piles[other.name]) > position.hidden_count(other.name)
    ]


def _which_target(position: Position, pile: str, name: Name) -> str:
    """Like `which_pile`, and it names the kind of pile if the twin could be built on elsewhere."""
    rules, own = position.rules, position.rules.piles[pile]
    kinds = {other.kind for other in _with_twin_on_top(position, pile) if other in rules.targets}
    is_unclear = own.kind in _BUILT and kinds - {own.kind, Kind.FOUNDATION}
    return " " + pile_in(rules, own) if is_unclear else which_pile(position, pile, name)


def numbered_move_phrase(position: Position, move: Move, name: Name = card_as_object) -> str:
    """For the command line, which is English and shows every pile with its number."""
    if not move.target:
        return move_phrase(position, move)
    source, target = (position.rules.piles[name].label for name in (move.source, move.target))
    return f"move {name(position.piles[move.source][-1])} from {source} to {target}"


def destination(position: Position, move: Move, name: Name = card_as_object) -> str:
    """Where a move takes its card. A foundation's top card is named if the choice matters."""
    rules, below = position.rules, position.piles[move.target]
    if rules.piles[move.target].kind is not Kind.FOUNDATION:
        place = place_words(position, move.target, name)
        return place + _which_target(position, move.target, name) if below else place
    if position.play(move).direction != position.direction:
        return _("to the foundation, onto {card}", card=name(below[-1]))
    if rules.piles[move.source].group == rules.piles[move.target].group:
        return _("to another foundation")
    return place_words(position, move.target, name)


def place_words(position: Position, pile: str, name: Name = card_as_object) -> str:
    """Where a card goes: "onto the 7♠", or "to an empty row"."""
    rules, below = position.rules, position.piles[pile]
    target = rules.piles[pile]
    if target.kind is Kind.FOUNDATION:
        return foundation_onto(rules, target)
    if below and below[-1] is UNKNOWN:
        return pile_onto(rules, target)
    if below and target.kind is Kind.RESERVE:
        return _("to the reserve, onto {card}", card=name(below[-1]))
    if below:
        return _("onto {card}", card=name(below[-1]))
    return {
        Kind.ROW: _("to an empty place in the casket")
        if rules.names(Kind.LID)
        else _("to an empty row"),
        Kind.OUTER: _("to an empty outer row"),
        Kind.FIELD: _("to an empty field"),
        Kind.HELPER: _("to an empty helper"),
        Kind.RESERVE: _("to an empty reserve"),
    }[target.kind]
