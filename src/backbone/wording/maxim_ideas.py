"""What a lesson adds to a maxim's sentence."""

from backbone.players.learner import Maxim
from backbone.wording.language import _


def maxim_idea(maxim: Maxim) -> str:
    """Why a maxim works, and what its terms mean."""
    match maxim:
        case Maxim.NO_STALLING:
            return _(
                "The lesson before holds a card back for its twin in the braid. This is the "
                "exception, and it is a common one: while you wait, that foundation stands still, "
                "and the cards that lie before the twin may never get out of its way."
            )
        case Maxim.READ_BRAID:
            return _(
                "The braid comes undone from its uncovered end, so choose the direction that "
                "needs those cards first. With a base rank of 7, the first four ranks are 8, 9, "
                "10 and jack going up, and 6, 5, 4 and 3 going down. The “next four” lie at "
                "the uncovered end, and the “deepest eight” at the other. For each direction, add "
                "up the points in the fields and the next four, and take off those in the deepest "
                "eight. The higher total wins."
            )
        case Maxim.PARK_SOON:
            return _(
                "To park is to put the waste card in an empty helper. It stays there until its "
                "turn comes, so the fewer places you have, the more choosy you must be. With "
                "two empty places, park a card that has at most two others to wait for."
            )
        case Maxim.NO_TWINS:
            return _(
                "Every card comes twice, and the other one is its twin. One of them within "
                "reach is enough for now. The braid's “next four” are the four cards at its "
                "uncovered end."
            )
        case Maxim.AVOID_DEADLOCK:
            return _(
                "Every card comes twice, and the other one is its twin. If you play yours, a "
                "twin in the braid has to use the suit's other foundation. See what that one "
                "needs first. If such a card lies under the twin, each may wait for the other "
                "for ever."
            )
        case Maxim.PARK_FOR_FRONT:
            return _(
                "The braid gets shorter only when its top card or a card in a field is played. "
                "So spend your helpers on cards that lead there. The braid's “next four” are "
                "the four cards at its uncovered end."
            )
        case Maxim.PARK_UNBLOCKED:
            return _(
                "A card that waits for one deep in the braid takes up its helper for a long "
                "time. Let it go by: it comes back in the next round."
            )
        case Maxim.PARK_TO_UNCOVER:
            return _(
                "No redeal will bring a covered card back now, so a helper is a small price for "
                "reaching it."
            )
        case Maxim.BUILD_TO_FRONT:
            return _(
                "The foundation that doesn't get the card must wait for its twin, the other "
                "card of that rank and suit. So give it to the one that helps to shorten the "
                "braid. The braid's “next four” are the four cards at its uncovered end."
            )
        case Maxim.SAVE_LAST_SPACE:
            return _(
                "With no empty place left, only cards that happen to fit can move, and the rest "
                "pile up. One that is kept free lets you make use of the cards still to come."
            )
        case Maxim.JOIN_ROWS:
            return _(
                "Cards that lie together take up one place instead of two. They move one at a "
                "time, so two cards need one empty place to rest in on the way, and up to four "
                "need two. You get those places back."
            )
        case Maxim.ROWS_FIRST:
            return _(
                "Every card comes twice. If both could go to the same foundation, play the one "
                "that brings an empty place nearer."
            )
        case Maxim.MAKE_ROOM:
            return _(
                "Then one empty place does two jobs. And if a whole row or pile follows the card, "
                "you have an empty place again."
            )
        case Maxim.BUILD_FROM_WASTES:
            return _(
                "A card that is built stays within reach, and others can follow it. Left where it "
                "is, the next draw covers it."
            )
        case Maxim.SPACE_FOR_BACKBONE:
            return _(
                "A redeal brings the waste's cards round again. The backbone's cards come out only "
                "when you move those that cover them."
            )
        case Maxim.DIG_TO_PLAY:
            return _(
                "Then one empty row takes more than one card off the backbone, and the card that "
                "you reach may set others moving."
            )
        case Maxim.SORT_RESERVES:
            return _(
                "The foundations want the low cards first. Sorted like this, no low card is buried "
                "under one that must wait much longer. A high card at the bottom of a lower "
                "reserve does no harm, as all that comes on top is wanted sooner."
            )
        case Maxim.DIG_TO_LOW:
            return _(
                "The foundations want the low cards first, so a buried low card holds up its whole "
                "suit."
            )
        case Maxim.RESERVES_FIRST:
            return _(
                "Each redeal brings the wastes' cards round again. The reserves' cards come out "
                "only one by one, as you play them or empty a row."
            )
        case Maxim.ACES_OUT:
            return _(
                "Only an ace can start an outer row. Moving it there empties an inner row, which "
                "then takes the next card off its reserve."
            )
        case Maxim.SPARE_LONE_CARDS:
            return _(
                "A single card is easy to move, and its row is then refilled from the reserve. "
                "Covered, it is much harder. The waste card will come round again."
            )
        case Maxim.NO_TWIN_ACES:
            return _(
                "Every card comes twice, and the other one is its twin. Two rows that start alike "
                "want the same cards, so keep the outer row for another suit."
            )
