"""What a step of a guided game teaches. Each has its sentence, and a test of what that claims."""

from enum import StrEnum, auto


class Topic(StrEnum):
    # In any family
    HOME = auto()
    DOUBLE_TAP = auto()
    FIND_HOME = auto()
    FIND_BUILD = auto()
    BUILD = auto()
    DRAW = auto()
    DRAW_ON = auto()
    WASTE = auto()
    # Backbone and Casket
    UP_FROM_ACE = auto()
    ROWS_DOWN = auto()
    JOIN_ROWS = auto()
    COCCYX = auto()
    COLUMN = auto()
    DIG = auto()
    SPACE = auto()
    CASKET_DOWN = auto()
    JOIN_PILES = auto()
    LID = auto()
    HIGH_RESERVE = auto()
    MIDDLE_RESERVE = auto()
    LOW_RESERVE = auto()
    FIND_RESERVE = auto()
    FROM_RESERVE = auto()
    CASKET_SPACE = auto()
    # Braid and Fort
    BASE_RANK = auto()
    CHOICE_AHEAD = auto()
    WRONG_WAY = auto()
    DIRECTION = auto()
    FORT_UP = auto()
    FORT_DOWN = auto()
    FIELD = auto()
    BRAID_END = auto()
    HELPER = auto()
    PARK = auto()
    KEEP_HELPER = auto()
    HOLD_BACK = auto()
    # Well
    DOWN_FROM_KING = auto()
    ROWS_UP = auto()
    RESERVE = auto()
    REFILL = auto()
    WASTES = auto()
    BEFORE_COVERED = auto()
    OUTER_ROW = auto()

    @property
    def is_question(self) -> bool:
        """Whether the player is left to find the move."""
        return self in (Topic.FIND_HOME, Topic.FIND_BUILD, Topic.FIND_RESERVE)
