"""Refusals and errors for a player: the library's own sentence, wherever that is plain enough."""

from collections.abc import Callable

from backbone.coach.worker.client import Absence
from backbone.engine import Card, Kind, Pile, RecordError
from backbone.engine.cards import Suit, UnknownCard
from backbone.engine.errors import FaultError
from backbone.engine.faults import AllOf, AnyOf, Fault, FaultCode, Refusal
from backbone.store.faults import StoreCause
from backbone.wording.cards import card_as_object, card_as_subject, suit_name
from backbone.wording.language import _, pgettext, translated


def explain(trouble: Exception | Fault | None) -> str:
    """Why something was refused or failed. An error without a fault was worded where it arose."""
    if isinstance(trouble, RecordError):
        cause = _worded(trouble.fault or trouble.cause)
        return _("Line {line}: {cause}", line=trouble.line, cause=cause)
    if isinstance(trouble, FaultError) and trouble.fault:
        return _worded(trouble.fault)
    return _worded(trouble or "")


def _takes_no_cards(pile: Pile) -> str:
    return {
        Kind.STOCK: _("No card may be put on the stock."),
        Kind.WASTE: _("Only cards drawn from the stock go on the waste."),
        Kind.COLUMN: _("No card may be put on the backbone."),
        Kind.COCCYX: _("No card may be put in the coccyx's place."),
        Kind.BRAID: _("No card may be put on the braid."),
        Kind.LID: _("No card may be put on the lid."),
        Kind.JEWELS: _("No card may be put on the jewels."),
        Kind.RESERVE: _("No card may be put on a reserve."),
    }[pile.kind]


def _may_not_fill(pile: Pile) -> str:
    if pile.kind is Kind.COCCYX:
        return _("Under these rules the coccyx may not fill an empty row.")
    return translated(Refusal.BACKBONE_TO_SPACE.value)


# The library names these piles by their numbers, which a player never sees.
_ABOUT_A_PILE: dict[FaultCode, Callable[[Pile], str]] = {
    Refusal.NO_CARD: lambda pile: _("There is no card there."),
    Refusal.TAKES_NO_CARDS: _takes_no_cards,
    Refusal.BACKBONE_TO_SPACE: _may_not_fill,
}


def fault_sentences() -> list[str]:
    """The lower layers' English that a player reads too, for the catalogues."""
    replaced = (Refusal.NO_CARD, Refusal.TAKES_NO_CARDS)
    return [cause.value for cause in (*Refusal, *StoreCause, *Absence) if cause not in replaced]


def _worded(part: object, name: str = "") -> str:
    match part:
        case Fault(Refusal.CARD_UNKNOWN):
            return _("That card isn't known yet. Tap it to say which it is.")
        case Fault(code, {"pile": Pile() as pile}):
            return _ABOUT_A_PILE[code](pile)
        case Fault(code, parts):
            texts = {name: p if type(p) is int else _worded(p, name) for name, p in parts.items()}
            return translated(code.value, **texts)
        case AnyOf() | AllOf():
            *first, last = (_worded(each, name) for each in part)
            if not first:
                return last
            if isinstance(part, AnyOf):
                return _("{first} or {last}", first=", ".join(first), last=last)
            return _("{first} and {last}", first=", ".join(first), last=last)
        case UnknownCard():
            return pgettext("as object", "the unknown card")
        case Card():
            return card_as_subject(part) if name == "wanted" else card_as_object(part)
        case Suit():
            return suit_name(part)
    return str(part)
