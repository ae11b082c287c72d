"""The names of the maxims. `wording.advice` says each in words, and a family's module in code."""

from collections.abc import Collection
from enum import StrEnum, auto


class Maxim(StrEnum):
    """A rule of thumb. Its value is stored with a player's practice, so it must not change."""

    # Backbone, Casket and Well
    JOIN_ROWS = auto()
    ROWS_FIRST = auto()
    MAKE_ROOM = auto()
    BUILD_FROM_WASTES = auto()
    SAVE_LAST_SPACE = auto()
    # Backbone
    SPACE_FOR_BACKBONE = auto()
    DIG_TO_PLAY = auto()
    # Braid and Fort
    PARK_SOON = auto()
    PARK_FOR_FRONT = auto()
    NO_TWINS = auto()
    AVOID_DEADLOCK = auto()
    # Braid
    READ_BRAID = auto()
    PARK_UNBLOCKED = auto()
    NO_STALLING = auto()
    PARK_TO_UNCOVER = auto()
    # Fort
    BUILD_TO_FRONT = auto()
    # Casket
    SORT_RESERVES = auto()
    DIG_TO_LOW = auto()
    # Well
    RESERVES_FIRST = auto()
    ACES_OUT = auto()
    SPARE_LONE_CARDS = auto()
    NO_TWIN_ACES = auto()


Maxims = Collection[Maxim]
