"""Moves in words."""

from collections.abc import Callable

from backbone.engine import DRAW, Card, Kind, Move, Pile, Position, Rules
from backbone.wording.cards import card_as_object
from backbone.wording.language import _
from backbone.wording.piles import pile_from, pile_onto

Describe = Callable[[Position, Move], str]


def move_words(position: Position, move: Move) -> str:
    """A sentence: "Move the 6♠ from the waste onto the 7♠." """
    return f"{capital(move_phrase(position, move))}."


def capital(text: str) -> str:
    """Capitalise the first letter. Unlike `str.capitalize`, this leaves the rest alone."""
    return text[:1].upper() + text[1:]


def move_phrase(position: Position, move: Move) -> str:
    """A move as a lower-case phrase: "draw from the stock"."""
    if not move.target:
        return _("draw from the stock") if move == DRAW else _("redeal")
    rules = position.rules
    # Translators: {source} is like "from the waste", and {target} like "onto the 7♠".
    return _(
        "move {card} {source} {target}",
        card=card_as_object(position.piles[move.source][-1]),
        source=pile_from(rules, rules.piles[move.source]),
        target=destination(position, move),
    )


def numbered_move_phrase(position: Position, move: Move) -> str:
    """For the command line, which is English and shows every pile with its number."""
    if not move.target:
        return move_phrase(position, move)
    source, target = (position.rules.piles[name].label for name in (move.source, move.target))
    return f"move the {position.piles[move.source][-1].label} from {source} to {target}"


def destination(position: Position, move: Move) -> str:
    """Where a move takes its card. A foundation's top card is named if the choice matters."""
    rules, below = position.rules, position.piles[move.target]
    target = rules.piles[move.target]
    card = position.piles[move.source][-1]
    if target.kind is Kind.FOUNDATION and below and rules.is_players_choice(position, card):
        return _("to the foundation, onto {card}", card=card_as_object(below[-1]))
    return place_words(rules, target, below[-1] if below else None)


def place_words(rules: Rules, target: Pile, onto: Card | None) -> str:
    """Where a card goes: "onto the 7♠", or "to an empty row"."""
    if target.kind is Kind.FOUNDATION:
        return pile_onto(rules, target)
    if onto and target.kind is Kind.RESERVE:
        return _("to the reserve, onto {card}", card=card_as_object(onto))
    if onto:
        return _("onto {card}", card=card_as_object(onto))
    return {
        Kind.ROW: _("to an empty place in the casket")
        if rules.names(Kind.LID)
        else _("to an empty row"),
        Kind.OUTER: _("to an empty outer row"),
        Kind.FIELD: _("to an empty field"),
        Kind.HELPER: _("to an empty helper"),
        Kind.RESERVE: _("to an empty reserve"),
    }[target.kind]
