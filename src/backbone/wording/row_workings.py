"""A maxim of Backbone, Casket or Well, worked through with the cards of one position.

The words are empty where the maxim has nothing to say, or the coach's own reason says it.
"""

from collections.abc import Sequence

from backbone.coach.hints.reasons import positions
from backbone.engine import Card, Kind, Move
from backbone.engine.cards import ACE
from backbone.players.learner import Maxim, casket, evidence, rows
from backbone.wording.language import _, ngettext
from backbone.wording.narrator import Narrator


def in_favour(say: Narrator, maxim: Maxim, move: Move) -> str:
    """What a maxim finds in favour of a card's move."""
    position, source = say.position, say.rules.piles[move.source].kind
    cards, seen = position.piles[move.source], evidence(position, maxim, move)
    target = say.rules.piles[move.target].kind
    is_fill = target is Kind.ROW and not position.piles[move.target]
    match maxim:
        case Maxim.JOIN_ROWS if seen:
            return ngettext(
                "{card} lies alone and fits on {goal}, so its place comes free.",
                "{card} fits on {goal}, so these {count} cards can move and free their place.",
                len(cards),
                card=_subject(say, cards[0]),
                goal=say.name(seen[0]),
            )
        case Maxim.ROWS_FIRST if source is Kind.ROW and target is Kind.FOUNDATION:
            return _cards_left(len(cards) - 1)
        case Maxim.MAKE_ROOM if is_fill and seen:
            return _(
                "{card} can then go onto {goal}.",
                card=say.subject_at(positions.spot_of(position, seen[0])),
                goal=say.name(cards[-1]),
            )
        case Maxim.BUILD_FROM_WASTES if source is Kind.WASTE and position.piles[move.target]:
            return _(
                "{card} fits there, so it stays within reach and takes up no empty place.",
                card=_subject(say, cards[-1]),
            )
        case Maxim.SAVE_LAST_SPACE if is_fill and rows.is_last_space(position):
            return _worth_last_space(say, rows.playable(position, seen))
        case Maxim.SPACE_FOR_BACKBONE if is_fill and source is not Kind.WASTE:
            return _("It is the first round, so the empty row goes to the backbone.")
        case Maxim.DIG_TO_PLAY if is_fill and seen:
            return _(
                "That digs for {card}, which already has a place to go.",
                card=say.object_at(positions.spot_of(position, seen[0])),
            )
        case Maxim.DIG_TO_LOW if is_fill and seen:
            return _(
                "Moving {card} uncovers {below}.", card=say.name(cards[-1]), below=say.name(seen[0])
            )
        case Maxim.SORT_RESERVES if move.target == _own_reserve(say, move):
            return _reserve_ranks(say, move.target)
        case Maxim.SORT_RESERVES if target is Kind.RESERVE and not position.piles[move.target]:
            return _("That reserve is empty, so nothing gets covered.")
        case Maxim.RESERVES_FIRST if source is Kind.RESERVE:
            return _("That takes a card out of the reserves, which no redeal does for you.")
        case Maxim.RESERVES_FIRST if source is not Kind.WASTE and target is Kind.FOUNDATION:
            return _("That shortens a row, which makes room for the reserves' cards.")
        case Maxim.ACES_OUT if source is Kind.ROW and cards[0].rank == ACE:
            return _(
                "This row starts with {card}. Once it has moved outside, an inner row is free.",
                card=say.name(cards[0]),
            )
    return ""


def against(say: Narrator, maxim: Maxim, move: Move) -> str:
    """What a maxim has against a card's move, where it prefers another."""
    position, source = say.position, say.rules.piles[move.source].kind
    cards, seen = position.piles[move.source], evidence(position, maxim, move)
    target = say.rules.piles[move.target].kind
    is_fill = target is Kind.ROW and not position.piles[move.target]
    match maxim:
        case Maxim.ROWS_FIRST if source is Kind.ROW:
            return ngettext(
                "That still leaves {count} card there.",
                "That still leaves {count} cards there.",
                len(cards) - 1,
            )
        case Maxim.ROWS_FIRST:
            return _("That brings no empty place nearer.")
        case Maxim.JOIN_ROWS if is_fill and not seen:
            return _("That uses up an empty place, and frees none.")
        case Maxim.MAKE_ROOM if is_fill and not seen:
            return _("That uses up the empty place for just one card.")
        case Maxim.SAVE_LAST_SPACE if is_fill and not rows.playable(position, seen):
            return _("That takes the last empty place, and uncovers no card that already fits.")
        case Maxim.SAVE_LAST_SPACE if is_fill:
            return _("That takes the last empty place for a card higher than a five.")
        case Maxim.SPACE_FOR_BACKBONE | Maxim.DIG_TO_PLAY if source is Kind.WASTE:
            return _("That leaves the backbone as long as it was.")
        case Maxim.DIG_TO_PLAY if source is Kind.COLUMN and not seen:
            return _("In that column, neither of the next two cards has a place to go yet.")
        case Maxim.DIG_TO_LOW if is_fill and seen:
            return _("That only uncovers {card}.", card=say.name(seen[0]))
        case Maxim.SORT_RESERVES if target is Kind.RESERVE and move.target != _own_reserve(
            say, move
        ):
            return _reserve_ranks(say, move.target)
        case Maxim.RESERVES_FIRST if source is Kind.WASTE and position.redeals_left:
            return _("A waste's card can wait, as it comes again in the next round.")
        case Maxim.NO_TWIN_ACES if seen:
            return _("{card} already starts a row.", card=_subject(say, seen[0]))
    return ""


def _cards_left(count: int) -> str:
    if not count:
        return _("That leaves an empty place.")
    return ngettext(
        "That leaves {count} card there, and so brings an empty place nearer.",
        "That leaves {count} cards there, and so brings an empty place nearer.",
        count,
    )


def _worth_last_space(say: Narrator, freed: Sequence[Card]) -> str:
    if not freed:
        return ""
    return _(
        "That is worth the last empty place, as it uncovers {card}, which already fits.",
        card=say.object_at(positions.spot_of(say.position, freed[0])),
    )


def _own_reserve(say: Narrator, move: Move) -> str:
    card = say.position.piles[move.source][-1]
    return say.rules.names(Kind.RESERVE)[casket.reserve_for(card)]


def _reserve_ranks(say: Narrator, name: str) -> str:
    return [
        _("That is the reserve for ace to five."),
        _("That is the reserve for six to eight."),
        _("That is the reserve for nine to king."),
    ][say.rules.names(Kind.RESERVE).index(name)]


def _subject(say: Narrator, card: Card) -> str:
    return say.subject(positions.spot_of(say.position, card))
