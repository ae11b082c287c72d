"""Everything that the engine can find wrong, as data.

Each code's value is the message that the library raises, in English. `backbone.wording` words
the same fault for a player.
"""

from collections.abc import Mapping
from enum import Enum, unique
from typing import NamedTuple


class AnyOf(tuple[object, ...]):
    """A part that lists alternatives: "a, b or c"."""


class AllOf(tuple[object, ...]):
    """A part that lists "a, b and c"."""


class Fault(NamedTuple):
    """What is wrong, and the parts that fill its message.

    A part is a card, a pile, a list, another fault, a number, or text that is not translated.
    """

    code: "FaultCode"
    parts: Mapping[str, object]


class FaultCode(Enum):
    """The base of each layer's list of faults."""

    def fault(self, **parts: object) -> Fault:
        return Fault(self, parts)


@unique
class Refusal(FaultCode):
    # Moves
    NOT_A_MOVE = "“{text}” is not a move: write draw, redeal, or two piles like w-t3."
    MOVE_WITHOUT_TARGET = "“{text}” is no move."
    NO_SUCH_PILE = "This game has no pile “{text}”."
    NO_CARD = "There is no card on {pile}."
    CARD_UNKNOWN = "The top card of {name} is not known: say which it is first."
    CARD_THERE = "The card is already there."
    CARDS_THERE = "The cards are already there."
    ONLY_TOP_CARD = "Only the top card of a pile can move."
    NEEDS_A_ROW = "Cards move one at a time: shifting {cards} of them takes 1 spare empty row."
    NEEDS_ROWS = "Cards move one at a time: shifting {cards} of them takes {rows} spare empty rows."
    STOCK_EMPTY = "The stock is empty."
    STOCK_NOT_EMPTY = "A redeal comes only once the stock is empty."
    STOCK_ONLY_DRAWN = "Cards leave the stock only by being drawn."
    NO_REDEAL = "This game has no redeal: you go through the stock once."
    NO_REDEAL_LEFT = "No redeals are left."
    NOTHING_TO_REDEAL = "The waste is empty, so there is nothing to redeal."
    WASTE_FULL = "The waste holds one card: play {card} or put it on a reserve."
    JEWELS_ONLY_REFILL = "Jewels leave only by refilling the lid."
    COCCYX_BLOCKS = "The coccyx blocks the columns: play {card} first."
    FOUNDATIONS_KEEP = "Cards on the foundations stay there."
    FOUNDATION_SUIT = "That foundation takes only {suit}."
    FOUNDATION_COMPLETE = "That foundation is complete."
    TAKES_NO_CARDS = "No card may be played onto {pile}."
    BACKBONE_TO_SPACE = "Under these rules a card from the backbone may not fill an empty row."
    LID_TO_SPACE = "A lid card may not fill an empty place in the casket."
    RESERVE_FROM_WASTE = "The reserves take cards from the waste only."
    BRAID_TO_FOUNDATION = "The braid's top card plays only to a foundation."
    FIELD_FULL = "A field holds only one card."
    HELPER_FULL = "A helper holds only one card."
    HELPER_FROM_WASTE = "An empty helper takes a card only from the waste."
    HELPER_FROM_WASTE_OR_HOME = "An empty helper takes a card only from the waste or a foundation."
    OUTER_NEEDS_ACE = "Only an ace starts an outer row."

    # A card that doesn't fit gets two clauses: how the pile builds, and what it needs now.
    DOES_NOT_FIT = "{rule}: {need}."
    UP_FROM_ACE = "Foundations build up in suit from the ace"
    EITHER_WAY_FROM_BASE = "Foundations build up or down in suit from the base rank"
    UP_FROM_BASE = "Foundations now build up in suit from the base rank"
    DOWN_FROM_BASE = "Foundations now build down in suit from the base rank"
    THIS_ONE_UP = "This foundation builds up in suit from the ace"
    THIS_ONE_DOWN = "This foundation builds down in suit from the king"
    DOWN_TWICE = "Foundations build down in suit from king to ace, twice over"
    ROWS_DOWN = "Rows build down in suit"
    ROWS_UP = "Rows build up in suit"
    CASKET_DOWN = "The casket builds down in suit"
    NEEDS_TO_FOLLOW = "only {wanted} goes on {card}"
    NEEDS_TO_START = "only {wanted} starts this one"
    NEEDS_NOTHING = "nothing goes on {card}"

    # Games, options, deals and packs
    MISSPELT_GAME = "There is no game called “{text}”: did you mean {games}?"
    NO_SUCH_GAME = "There is no game called “{text}”: choose {games}."
    MISSPELT_OPTION = "This game has no option “{text}” (did you mean {guess}?): it has {options}."
    NO_SUCH_OPTION = "This game has no option “{text}”: it has {options}."
    NOT_AN_OPTION = "“{text}” is not an option: write name=value, like redeals=2."
    OPTION_TWICE = "The option “{text}” is given twice."
    NOT_A_SWITCH = "The option {option} must be true or false, not “{text}”."
    OUT_OF_RANGE = "The option {option} must be a whole number from {low} to {high}, not “{text}”."
    NOT_A_DEAL = (
        "“{text}” is not a deal number: use a whole number from 1 to {last} (10^20), "
        "or ms1 to ms{last_ms}."
    )
    NOT_A_CARD = "“{text}” is not a card: write rank then suit, like AS or 10H."
    PACK_LACKS = "This game deals {needed} cards, and this pack of {given} lacks {missing}."
    PACK_EXCEEDS = (
        "This game deals {needed} cards, and this pack of {given} has too many of {extra}."
    )
    PACK_DIFFERS = (
        "This game deals {needed} cards, and this pack of {given} lacks {missing}, "
        "and has too many of {extra}."
    )
    OTHER_CARDS = "others"

    # Positions that a person has listed
    EXTRA_COPY = "The pile {name} can't hold {card}: there are only {decks} copies of that card."
    BROKEN_PILE = "The pile {name} can't hold {card} in that place. {refusal}"
    ONLY_TOP_LISTED = "{refusal} List every card of {name}, not only its top one."
    UNKNOWN_IN_ORDER = "The pile {name} is built in order: name its cards in place of ??."
    PILE_TOO_LARGE = "The number of cards on {name} can be at most {limit}, not {given}."
    STARTER_MISSING = "The pile {name} can't be empty: it keeps {card} from the deal."
    CARD_COUNT = (
        "This game has {needed} cards, and these piles hold {given}. "
        "If {name} is left out, it holds all the other cards."
    )
    NO_BASE_CARD = "No foundation has a card, so the base rank is not known."
    NO_SUCH_ROUND = "The round must be a whole number from 1 to {last}, not “{text}”."
    NOTHING_TO_REVEAL = "No unknown card shows on {name}."
    NEEDS_EVERY_CARD = (
        "This needs every card, and some are unknown (??). Hints and chances work without them."
    )

    # Records
    TOO_LARGE = "The record is over 1 MB, which is the limit."
    TOO_MANY_MOVES = "The record has over {limit:,} moves, the limit."
    TOO_MANY_CARDS = "The record has over {limit:,} cards, the limit."
    NOT_TEXT = "The file is not plain text in a known encoding, or is cut off: save it as UTF-8."
    OTHER_VERSION = "This Backbone reads records of version 1, not “{text}”."
    NO_GAME_LINE = "The record has no “game:” line."
    NO_DEAL_LINE = "The record has no “deal:”, “pack:”, “table:” or “position:” line."
    DEALT_TWICE = "A record has either “{one}:” or “{other}:”, not both."
    NO_SUCH_KEY = "“{text}” is not one of {keys}"
    NO_SUCH_KEY_OR_PILE = "“{text}” is neither a pile's short name, like “f1:”, nor one of {keys}"
    KEY_TWICE = "There is a second “{key}:” line."
    NEEDS_A_KEY = "“{text}” needs “moves:” or “options:” before it."
    STRAY_LINE = "“{text}” is not understood: moves go under “moves:”."
    ILLEGAL_MOVE = "Move {number}, {move}, is not legal. {refusal}"
    PILE_WITHOUT_TABLE = (
        "“{key}:” is a pile, and needs a “table:” line or a “position:” line above it."
    )
    CARDS_WITHOUT_PILE = "“{text}” needs a pile's name before it, like “t1:”."
    UNKNOWN_OUTSIDE_POSITION = "An unknown card (??) may stand only under “position:”."
    NOT_AN_UNKNOWN = "“{text}” is not a card: write ?? for each unknown one, with spaces between."
    SUIT_LOST = "“{text}” has lost its suit: save the file as UTF-8, or write C, S, H and D."
    PILE_SIZE = "The number of cards dealt to {name} is {needed}, not {given}."
    NOT_AS_DEALT = "This is not an opening table: dealing its cards gives “{name}: {cards}”."
