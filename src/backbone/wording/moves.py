"""Moves, and the reasons that a hint gives for them."""

from collections.abc import Callable

from backbone.coach.hints import Effect, Reason, reasons
from backbone.engine import DRAW, Kind, Move, Pile, Position
from backbone.wording.cards import card_as_object
from backbone.wording.language import _
from backbone.wording.piles import pile_from, pile_onto

Describe = Callable[[Position, Move], str]


def move_words(position: Position, move: Move) -> str:
    """A sentence: "Move the 6♠ from the waste onto the 7♠." """
    phrase = move_phrase(position, move)
    return f"{phrase[0].upper()}{phrase[1:]}."


def move_phrase(position: Position, move: Move) -> str:
    """A move as it stands after a colon."""
    if not move.target:
        return _("draw from the stock") if move == DRAW else _("redeal")
    rules = position.rules
    # Translators: {source} is like "from the waste", and {target} like "onto the 7♠".
    return _(
        "move {card} {source} {target}",
        card=card_as_object(position.piles[move.source][-1]),
        source=pile_from(rules, rules.piles[move.source]),
        target=_destination(position, move, rules.piles[move.target]),
    )


def numbered_move_phrase(position: Position, move: Move) -> str:
    """For the command line, which is English and shows every pile with its number."""
    if not move.target:
        return move_phrase(position, move)
    source, target = (position.rules.piles[name].label for name in (move.source, move.target))
    return f"move the {position.piles[move.source][-1].label} from {source} to {target}"


def _destination(position: Position, move: Move, target: Pile) -> str:
    rules, below = position.rules, position.piles[target.name]
    if target.kind is Kind.FOUNDATION:
        if below and rules.is_players_choice(position, position.piles[move.source][-1]):
            return _("to the foundation, onto {card}", card=card_as_object(below[-1]))
        return pile_onto(rules, target)
    if below and target.kind is Kind.RESERVE:
        return _("to the reserve, onto {card}", card=card_as_object(below[-1]))
    if below:
        return _("onto {card}", card=card_as_object(below[-1]))
    return {
        Kind.ROW: _("to an empty place in the casket")
        if rules.names(Kind.LID)
        else _("to an empty row"),
        Kind.OUTER: _("to an empty outer row"),
        Kind.FIELD: _("to an empty field"),
        Kind.HELPER: _("to an empty helper"),
        Kind.RESERVE: _("to an empty reserve"),
    }[target.kind]


def hint_reason(position: Position, move: Move) -> str:
    """What the move achieves, from the cards that show."""
    return " ".join(_sentence(position, each) for each in reasons(position, move))


def _sentence(position: Position, reason: Reason) -> str:
    card = card_as_object(reason.card) if reason.card else ""
    source = pile_from(position.rules, reason.pile) if reason.pile else ""
    return {
        Effect.ONLY_MOVE: _("Nothing else can move."),
        Effect.HOLDS_BACK: _("A card could go to a foundation, but it is better held back."),
        Effect.NOTHING_SCORES: _("No card can go to a foundation just now."),
        Effect.SETS_UP: _("From then on, every foundation builds up."),
        Effect.SETS_DOWN: _("From then on, every foundation builds down."),
        Effect.SCORES_SAFELY: _("It scores at no risk."),
        Effect.SCORES: _("It scores a point."),
        Effect.TAKES_BACK: _("It changes what the foundations take."),
        Effect.PARKS: _("It parks the card for later."),
        Effect.BUILDS: _("It builds on {card}.", card=card),
        Effect.FILLS_SPACE: _("It puts an empty place to work."),
        Effect.UNBLOCKS: _("That unblocks the backbone."),
        Effect.TURNS_UP: _("That turns up a hidden card."),
        Effect.UNCOVERS: _("That uncovers {card}.", card=card),
        # Translators: {source} is like "from the braid".
        Effect.REFILLS: _("That brings in a card {source}.", source=source),
        Effect.EMPTIES: _("That leaves its place empty."),
    }[reason.effect]
