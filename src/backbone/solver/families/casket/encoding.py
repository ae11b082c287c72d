"""From an engine position to a Casket search's first state."""

from backbone.engine import Position
from backbone.solver.families.casket.model import (
    FIRST_LID,
    FOUNDATIONS,
    LIDS,
    RESERVES,
    ROWS,
    Context,
    State,
)
from backbone.solver.families.stacks import NO_CARD, fill
from backbone.solver.search.contract import move_decoder

_ROW_NAMES, _LID_NAMES, _RESERVE_NAMES, _FOUNDATION_NAMES = (
    [f"{letter}{n + 1}" for n in range(count)]
    for letter, count in (("t", ROWS), ("l", LIDS), ("r", RESERVES), ("f", FOUNDATIONS))
)
_TOPS = [*_ROW_NAMES, *_LID_NAMES, "w"]

decode = move_decoder(_TOPS + _RESERVE_NAMES + _FOUNDATION_NAMES)
SOURCE_PILES = dict(enumerate(_TOPS[FIRST_LID:] + _RESERVE_NAMES, FIRST_LID))
"""The piles that a relaxed search names by number."""


def encode(position: Position) -> State:
    piles, state = position.piles, State.new()
    state.top[:] = [piles[name][-1].code if piles[name] else NO_CARD for name in _TOPS]
    state.size[:] = [len(piles[name]) for name in _ROW_NAMES]
    state.home[:] = [len(piles[name]) for name in _FOUNDATION_NAMES]
    state.stock, state.jewels = len(piles["s"]), len(piles["j"])
    fill(state.reserves, [piles[name] for name in _RESERVE_NAMES])
    return state


def fill_context(context: Context, position: Position, *, pruned: bool) -> None:
    """Write a position's rules and hidden cards into a context."""
    context.pruned, context.take_back = pruned, position.rules.take_back
    for cards, name in ((context.stock, "s"), (context.jewels, "j")):
        cards[: len(position.piles[name])] = [card.code for card in position.piles[name]]
