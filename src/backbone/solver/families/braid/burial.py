"""Whether the waste can still be dug out, once no redeal is left. Not for take_back.

Pruning: take any card of the waste, and the first moment at which it and all the waste above it
have left. The stock has then been drawn to some place. Call the talon from the card to that place
a *cut*. The cut's cards are all home or in cells, and the talon's others still lie where they did.
So the cut must *fit*: those of its cards that can't go home without the others must find cells.

In a win each card of the waste has a cut that fits, and a deeper card's ends no sooner. Ending each
as soon as it can leaves the most choice to the next. If that runs off the end of the stock, the
position is lost, unless a card outside some cut was lifted in the past (see `parking`). A cut that
doesn't fit can be made to only by one of its `blockers`. So every win lifts one of those, and the
search may try these lifts and nothing else, keeping the card in its cell. The argument in `parking`
holds for such a lift made ahead of its turn, as it asks only that the line holds the same cards.
"""

from typing import NamedTuple

from backbone.kernels.bits import highest_bit, lowest_bit
from backbone.kernels.bitsets import Multiset, with_copies
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array
from backbone.solver.families.braid.codes import ANY_CELL
from backbone.solver.families.braid.model import (
    CODES,
    FIELDS,
    MAX_CELLS,
    ROUND,
    Setup,
    State,
    in_talon,
    next_in_talon,
)
from backbone.solver.families.braid.parking import could_have_lifted, list_lifts
from backbone.solver.families.braid.stranding import (
    FoundationCards,
    blockers,
    foundation_cards,
    stranded,
)
from backbone.solver.search.contract import Evaluation

_HELPERS = MAX_CELLS - FIELDS
_ALL_PLACES = MAX_CELLS + 1  # With the top of the braid.
_CUTS_PER_NODE = 20


class Cut(NamedTuple):
    """The cards that are out once a cut has left the talon. Each set includes what is home."""

    parkable: Multiset
    """The cut, and the cards parked already."""
    shown: Multiset
    """As much of the reserve as could have been exposed."""
    usable: Multiset
    """Both of those."""
    hidden: int
    """The rest of the reserve."""


@kernel
def is_buried(state: State, setup: Setup, evaluation: Evaluation) -> bool:
    """Say whether a win needs a past lift. If so, leave in the state what it may be of."""
    homes, now = foundation_cards(state, setup), state.now % ROUND
    parked = homes.cards
    for code in range(CODES):
        for _ in range(state.parked[code]):
            parked = with_copies(parked, setup.bits[state.direction, code])
    start = cut = Cut(parked, homes.cards, parked, state.reserve)
    end, needed = now, 0
    evaluation.extra_nodes += setup.talon_size // _CUTS_PER_NODE
    for place in range(now - 1, -1, -1):
        if in_talon(state, place):
            cut = _extended(state, setup, homes, cut, place)
            cut, end, more = _first_fit(state, setup, homes, cut, end)
            needed |= more
            if end > setup.talon_size:
                state.needed, state.needed_under = needed, now
                if could_have_lifted(state):
                    _narrow(state, setup, homes, start, cut, place)
                    evaluation.extra_nodes += setup.talon_size // _CUTS_PER_NODE
                return True
    return False


@kernel
def _narrow(
    state: State, setup: Setup, homes: FoundationCards, start: Cut, cut: Cut, failed: int
) -> None:
    """Look for one card with no cut that fits, as deep as can be: it leaves fewer lifts to try."""
    for place in range(failed - 1, -1, -1):
        if in_talon(state, place):
            cut = _extended(state, setup, homes, cut, place)
            if _blockers_unless_fit(state, setup, homes, cut):
                failed = place
    now = state.now % ROUND
    for place in range(failed, now):
        if in_talon(state, place):
            start = _extended(state, setup, homes, start, place)
    _, end, needed = _first_fit(state, setup, homes, start, now)
    if end > setup.talon_size:
        state.needed, state.needed_under = needed, failed


@kernel
def _first_fit(
    state: State, setup: Setup, homes: FoundationCards, cut: Cut, end: int
) -> tuple[Cut, int, int]:
    """Draw until a cut fits, or past the stock. Return it, its end, and the blockers on the way."""
    needed = 0
    while True:
        more = _blockers_unless_fit(state, setup, homes, cut)
        needed |= more
        if more:
            end = next_in_talon(state, setup, end) + 1
        if not more or end > setup.talon_size:
            return cut, end, needed
        cut = _extended(state, setup, homes, cut, end - 1)


@kernel
def _extended(state: State, setup: Setup, homes: FoundationCards, cut: Cut, place: int) -> Cut:
    """Add a talon card. The reserve shows one more card whenever the fields can hold the rest."""
    bit = setup.bits[state.direction, setup.talon_cards[place]]
    cut = Cut(with_copies(cut.parkable, bit), cut.shown, with_copies(cut.usable, bit), cut.hidden)
    while cut.hidden and stranded(homes, cut.shown, cut.usable) <= FIELDS:
        cut = _with_next_shown(state, setup, cut)
    return cut


@kernel
def _with_next_shown(state: State, setup: Setup, cut: Cut) -> Cut:
    top = highest_bit(cut.hidden)
    bit = setup.bits[state.direction, setup.reserve_cards[top]]
    return Cut(
        cut.parkable,
        with_copies(cut.shown, bit),
        with_copies(cut.usable, bit),
        cut.hidden ^ 1 << top,
    )


@kernel
def _blockers_unless_fit(state: State, setup: Setup, homes: FoundationCards, cut: Cut) -> int:
    """Return the blockers of a cut that doesn't fit, or else 0.

    Once the braid is used up, what is stranded of the loose cards and the reserve shares all the
    cells. Until then the loose cards have only the helpers, and five reserve cards may show.
    Its other cards have gone home, where loose twins might have, so it can pay to show fewer.
    """
    if not cut.hidden and stranded(homes, cut.usable, cut.usable) <= MAX_CELLS:
        return 0
    needed = blockers(homes, cut.usable)
    if stranded(homes, cut.parkable, cut.usable) > _HELPERS:
        return needed
    if stranded(homes, cut.usable, cut.usable) <= _ALL_PLACES:
        return 0
    less = Cut(cut.parkable, homes.cards, cut.parkable, state.reserve)
    while less.hidden != cut.hidden:
        less = _with_next_shown(state, setup, less)
        is_roomy = stranded(homes, less.parkable, less.usable) <= _HELPERS
        if is_roomy and stranded(homes, less.usable, less.usable) <= _ALL_PLACES:
            return 0
        needed |= blockers(homes, less.usable)
    return needed


@kernel
def list_needed_lifts(state: State, setup: Setup, steps: Array[int]) -> int:
    """List the past lifts that `is_buried` asked for."""
    count, needed = 0, state.needed
    while needed:
        code = setup.codes[state.direction, lowest_bit(needed)]
        needed &= needed - 1
        for copy in range(setup.decks):
            place = setup.talon_copies[code, copy]
            if in_talon(state, place) and not state.needed_under <= place < state.now % ROUND:
                count += list_lifts(state, setup, place, ANY_CELL, steps[count:])
    return count
