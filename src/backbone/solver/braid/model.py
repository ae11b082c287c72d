"""The state of a Braid or Fort search, and questions about it.

The *plait* is the braid, bottom first, and then the fields. A field refills from the braid, so the
five highest of its cards that are left can be played. The *talon* is the waste, bottom first, and
then the stock, top first: an order that no redeal changes. A *cell* is a helper, or a field once
the braid is used up. A *time* is PASS for each redeal so far, plus the next talon place to draw.
"""

from typing import Any, NamedTuple

import numpy as np

from backbone.solver.bits import highest_bit, lowest_bit
from backbone.solver.family import Array, Record
from backbone.solver.jit import kernel

CODES, SUITS, RANKS = 52, 4, 13
MAX_DECKS, MAX_FOUNDATIONS, MAX_CELLS, MAX_PLAIT = 3, 12, 12, 34
FIELDS = 4
PASS = 256
WORD, TALON_WORDS = 64, 3
NOWHERE = -1
UP, DOWN, UNDECIDED = 0, 1, 2
_HEIGHT_BITS = 4

STATE = np.dtype(
    [
        ("heights", np.int64),  # Of the foundations, four bits each.
        ("plait", np.int64),  # A bit for each card left.
        ("talon", np.int64, (TALON_WORDS,)),  # Likewise.
        ("now", np.int16),
        ("free_since", np.int16, (MAX_CELLS,)),  # When each empty cell became so, earliest first.
        ("free", np.int8),
        ("direction", np.int8),
        ("held", np.int8, (CODES,)),  # How many copies of each card are parked.
    ],
    align=True,
)

WEIGHTS = np.dtype(
    [
        (name, np.float64)
        for name in (
            "time",
            "held",
            "held_wait",
            "held_wait_root",
            "cell_age",
            "oldest_cell_age",
            "plait",
            "field_wait",
            "nearest_field_wait",
            "braid_wait",
            "spread",
            "next_card_distance",
            "blocked",
        )
    ]
)

LAYOUT = np.dtype(
    [
        ("weights", WEIGHTS),
        ("decks", np.int64),  # Also the number of foundations a suit.
        ("alike", np.bool_),  # Whether a suit's foundations are interchangeable. Highest first.
        ("take_back", np.bool_),
        ("pruned", np.bool_),
        ("urgent", np.bool_),  # Whether the rules in `urgency` apply.
        ("redeals", np.int64),
        ("talon_size", np.int64),
        ("wanted", np.int8, (2, MAX_FOUNDATIONS, RANKS)),  # By direction, foundation and height.
        ("height_for", np.int8, (2, MAX_FOUNDATIONS, CODES)),  # The inverse.
        ("plait_cards", np.int8, (MAX_PLAIT,)),
        ("plait_copies", np.int64, (CODES,)),  # A bit for each place.
        ("talon_cards", np.int8, (WORD * TALON_WORDS,)),
        ("talon_copies", np.int16, (CODES, MAX_DECKS)),  # Places, padded with NOWHERE.
    ],
    align=True,
)


class Context(NamedTuple):
    """What stays fixed through a search, and its scratch tables."""

    layout: Record
    outlooks: Array
    frames: Array
    rivals: Array


@kernel
def height_of(heights: int, foundation: int) -> int:
    return (heights >> (_HEIGHT_BITS * foundation)) & ((1 << _HEIGHT_BITS) - 1)


@kernel
def raised(heights: int, foundation: int, cards: int) -> int:
    return heights + (cards << (_HEIGHT_BITS * foundation))


@kernel
def foundations_of(layout: Record, code: int) -> range:
    first = code // RANKS * layout.decks
    return range(first, first + layout.decks)


@kernel
def follows_equal(layout: Record, heights: int, foundation: int) -> bool:
    """Say whether the foundation before this one could stand in for it."""
    return bool(
        layout.alike
        and foundation % layout.decks > 0
        and height_of(heights, foundation - 1) == height_of(heights, foundation)
    )


@kernel
def wait_for(layout: Record, direction: int, heights: int, foundation: int, code: int) -> int:
    """Count the cards that a foundation needs before this one. Negative once it has it."""
    goal: int = layout.height_for[direction, foundation, code]
    return goal - height_of(heights, foundation)


@kernel
def has_no_rival(layout: Record, direction: int, heights: int, foundation: int) -> bool:
    """Say whether the card that a foundation wants can go only there, or to one just like it.

    In Fort even a foundation that wants the card now is a rival, as it goes on differently.
    """
    code = layout.wanted[direction, foundation, height_of(heights, foundation)]
    for other in foundations_of(layout, code):
        wait = wait_for(layout, direction, heights, other, code)
        if other != foundation and (wait > 0 or (wait == 0 and not layout.alike)):
            return False
    return True


@kernel
def exposed(plait: int) -> int:
    """Keep the bits of the fields and of the braid's top card."""
    buried = plait
    for _ in range(FIELDS + 1):
        if buried:
            buried ^= 1 << highest_bit(buried)
    return plait ^ buried


@kernel
def in_talon(state: Record, place: int) -> Any:
    return place != NOWHERE and (state.talon[place // WORD] >> (place % WORD)) & 1 == 1


@kernel
def next_in_talon(state: Record, layout: Record, place: int) -> Any:
    """Find the first card left at or after a place, or else the talon's end."""
    while place < layout.talon_size:
        bits = state.talon[place // WORD] >> (place % WORD)
        if bits:
            return place + lowest_bit(bits)
        place += WORD - place % WORD
    return layout.talon_size


@kernel
def last_lap(state: Record, place: int) -> int:
    """Return the time at which the round began that last drew this card."""
    lap: int = state.now - state.now % PASS
    return lap if lap + place < state.now else lap - PASS
