"""The maxims in words. Each sentence says exactly what the learner's code does."""

from typing import NamedTuple

from backbone.engine import Rules
from backbone.players.learner import Maxim
from backbone.wording.language import _


class Words(NamedTuple):
    title: str  # a few words, with no full stop
    sentence: str


def maxim_words(maxim: Maxim, rules: Rules) -> Words:
    """A maxim in the terms of a family."""
    match maxim:
        case Maxim.JOIN_ROWS if rules.family == "casket":
            title = _("Join piles")
            sentence = _(
                "Before you build or fill, move a whole casket pile onto another whenever you can, "
                "by way of the empty piles."
            )
        case Maxim.JOIN_ROWS:
            title = _("Join rows")
            sentence = _(
                "Before you build or fill, move a whole row onto another whenever you can, by way "
                "of the empty rows."
            )
        case Maxim.ROWS_FIRST if rules.family == "casket":
            title = _("The casket goes first")
            sentence = _(
                "Play to the foundations from the casket first, starting with its shortest pile."
            )
        case Maxim.ROWS_FIRST:
            title = _("Rows go first")
            sentence = _("Play to the foundations from the rows first, starting with the shortest.")
        case Maxim.MAKE_ROOM if rules.family == "casket":
            title = _("Make room")
            sentence = _(
                "Above all, fill an empty pile, even the last, with a card onto which a lid card "
                "or a whole pile can then move."
            )
        case Maxim.MAKE_ROOM:
            title = _("Win the space back")
            sentence = _(
                "Above all, fill an empty row, even the last, with a card onto which a whole row "
                "can then move."
            )
        case Maxim.BUILD_FROM_WASTES if rules.family == "well":
            title = _("Build before you draw")
            sentence = _(
                "Before you fill an empty row or draw, play every waste card that fits on a row or "
                "starts an outer row, unless another rule holds it back."
            )
        case Maxim.BUILD_FROM_WASTES:
            title = _("Build before you draw")
            sentence = _(
                "Before you fill an empty row or draw, build the waste card on a row if it fits."
            )
        case Maxim.SPACE_FOR_BACKBONE:
            title = _("Backbone first")
            sentence = _(
                "In the first round, fill an empty row from the backbone rather than from the "
                "waste."
            )
        case Maxim.DIG_TO_PLAY:
            title = _("Dig for a card that fits")
            sentence = _(
                "In any round, fill an empty row from a column whose second card from the free "
                "end, or else its third, already fits on a row or a foundation."
            )
        case Maxim.SAVE_LAST_SPACE if rules.family == "casket":
            title = _("Save the last space")
            sentence = _(
                "While the stock has cards, use the last empty pile only for a five or lower, and "
                "only if the card under it already fits on a pile or a foundation."
            )
        case Maxim.SAVE_LAST_SPACE:
            title = _("Save the last space")
            sentence = _(
                "While the stock has cards, use the last empty row only to uncover a card that "
                "already fits on a row or a foundation."
            )
        case Maxim.PARK_SOON:
            title = _("Park what comes soon")
            sentence = _(
                "Count the cards that a foundation needs before the waste card, leaving out those "
                "in helpers and fields, and park it only if you have at least that many empty "
                "places now."
            )
        case Maxim.PARK_FOR_FRONT:
            title = _("Park for the braid")
            sentence = _(
                "Until the last round, while the braid lasts, park a card only if the foundation "
                "that needs it first will later need a card in a field or among the braid's next "
                "four."
            )
        case Maxim.NO_TWINS:
            title = _("Park no twins")
            sentence = _(
                "Don't park a card whose twin lies in a helper, in a field or among the braid's "
                "next four."
            )
        case Maxim.PARK_UNBLOCKED:
            title = _("Park nothing that is blocked")
            sentence = _(
                "Until the last round, don't park a card that must wait for another, if that other "
                "is left only in the braid, beyond its next four."
            )
        case Maxim.AVOID_DEADLOCK if rules.family == "fort":
            title = _("Don't lock the braid")
            sentence = _(
                "Until the last round, hold back a helper or waste card if its twin is among the "
                "braid's next eight, and would block a deeper card that the suit's other "
                "foundation needs before the twin."
            )
        case Maxim.AVOID_DEADLOCK:
            title = _("Don't lock the braid")
            sentence = _(
                "Hold back a helper or waste card if its twin lies in the braid, and would block a "
                "deeper card that the suit's other foundation needs before the twin."
            )
        case Maxim.READ_BRAID:
            title = _("Up or down?")
            sentence = _(
                "Build only in the direction with more points: the four ranks after the base count "
                "4, 3, 2 and 1 for it in the fields and the braid's next four cards, and as much "
                "against it in the braid's deepest eight."
            )
        case Maxim.NO_STALLING:
            title = _("Keep the braid moving")
            sentence = _(
                "Don't always wait for a twin in the braid: play your card if its foundation "
                "will later need a card that is nearer than the twin, in a field or in the "
                "braid."
            )
        case Maxim.PARK_TO_UNCOVER:
            title = _("Look under the waste card")
            sentence = _(
                "In the last round, always park the waste card if the one under it fits on a "
                "foundation."
            )
        case Maxim.BUILD_TO_FRONT:
            title = _("Which foundation?")
            sentence = _(
                "If both foundations can take a card, choose the one that will then sooner need a "
                "card in a field or among the braid's next four."
            )
        case Maxim.SORT_RESERVES:
            title = _("Sort the reserves")
            sentence = _(
                "Keep the first reserve for ace to five, the middle one for six to eight and the "
                "last for nine to king, but rather than cover a card, use the nearest empty one "
                "for lower cards."
            )
        case Maxim.DIG_TO_LOW:
            title = _("Dig for low cards")
            sentence = _(
                "Fill an empty pile from the reserve in which that uncovers the lowest card."
            )
        case Maxim.RESERVES_FIRST:
            title = _("The wastes come last")
            sentence = _(
                "Play to the foundations from the rows, then the reserves, then the wastes, and "
                "give any place in a row to a reserve's card before a waste's."
            )
        case Maxim.ACES_OUT:
            title = _("Move aces outside")
            sentence = _(
                "When an inner row starts with an ace, move all of it to an empty outer row as "
                "soon as you can."
            )
        case Maxim.SPARE_LONE_CARDS:
            title = _("Leave single cards free")
            sentence = _(
                "In the first two rounds, don't build a waste card on a single card whose row "
                "still has a reserve, unless a reserve's top card could follow it."
            )
        case Maxim.NO_TWIN_ACES:
            title = _("No second ace")
            sentence = _(
                "In the first two rounds, don't start an outer row with an ace from a waste if its "
                "twin already starts a row."
            )
    return Words(title, sentence)


def baseline(rules: Rules) -> str:
    """What the learner does when no maxim applies."""
    match rules.family:
        case "backbone":
            return _(
                "Where no rule says otherwise, do the first of these that you can: play to a "
                "foundation from the backbone, a row or the waste; build a backbone card on a row; "
                "fill an empty row from the waste, or else from the longer column; draw or redeal."
            )
        case "braid" | "fort":
            return _(
                "Where no rule says otherwise, do the first of these that you can: play to a "
                "foundation from a field, the braid, a helper or the waste; park the waste card in "
                "an empty helper or field; draw or redeal; play or park a card that a rule held "
                "back."
            )
        case "casket":
            return _(
                "Where no rule says otherwise, do the first of these that you can: play to a "
                "foundation from the lid, a reserve, the casket or the waste; build on the casket "
                "from the lid, a reserve or the waste; fill an empty pile from the fullest "
                "reserve, or else from the waste; put the waste card on the shortest reserve; "
                "draw."
            )
        case _:
            return _(
                "Where no rule says otherwise, do the first of these that you can: play to a "
                "foundation; build a reserve's card on an outer row, or else an inner one; start "
                "an outer row with a reserve's ace; fill an empty row from the fullest reserve or "
                "a waste; draw or redeal; play a card that a rule held back."
            )
