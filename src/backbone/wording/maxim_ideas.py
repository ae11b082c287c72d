"""What a lesson adds to a maxim's sentence."""

from backbone.players.learner import Maxim
from backbone.wording.language import _


def maxim_idea(maxim: Maxim) -> str:
    """Why a maxim works, and what its terms mean. It is empty where the sentence is enough."""
    match maxim:
        case Maxim.NO_STALLING:
            return _(
                "Every card comes twice, and the other one is its twin. It can pay to save a "
                "card's place on the foundation for a twin in the braid. But while you wait, "
                "that foundation stands still, and the cards that lie before the twin may never "
                "get out of its way."
            )
        case Maxim.READ_BRAID:
            return _(
                "The braid comes undone from its uncovered end, so choose the direction that "
                "needs those cards first. With a base rank of 7, the first four ranks are 8, 9, "
                "10 and jack going up, and 6, 5, 4 and 3 going down. The “next four” lie at "
                "the uncovered end, and the “last eight” at the other."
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
        case Maxim.SAVE_FOR_JOIN:
            return _(
                "Cards move one at a time, so a longer row needs empty rows to rest its cards "
                "in on the way. Once it has moved, you have them all back, and one more."
            )
    return ""
