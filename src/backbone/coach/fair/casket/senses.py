"""Casket as the lookahead sees it: the solver's moves, with blanks for the unseen cards."""

import numpy as np

from backbone.coach.fair.casket.marks import BLANK, SCRATCH, describe
from backbone.coach.fair.learned.lookahead import Senses
from backbone.engine import Position
from backbone.solver.casket.encoding import lay_out, root_of
from backbone.solver.casket.model import LAYOUT, LID, PILES, RESERVE, WASTE, cards_home
from backbone.solver.casket.steps import (
    DRAW,
    can_draw,
    identify,
    list_card_moves,
    play_safe_cards,
    take_step,
)
from backbone.solver.family import Array, Record, new_record
from backbone.solver.jit import kernel

_LAYOUT = np.dtype([*LAYOUT, *SCRATCH], align=True)
_THEN_DRAW = DRAW + 1


def encode(position: Position) -> tuple[Record, Record]:
    layout = new_record(_LAYOUT)
    lay_out(layout, position, pruned=True)
    return root_of(position), layout


@kernel
def list_steps(state: Record, layout: Record, steps: Array) -> int:
    """Unlike the solver, a person finishes what a card allows before drawing the next.

    Each move of the waste is also listed with its draw, so that every state leads to a line's end.
    """
    count = list_card_moves(state, layout, steps, 0)
    for index in range(count if state.stock else 0):
        if steps[index] // PILES == WASTE:
            steps[count], count = steps[index] + _THEN_DRAW, count + 1
    steps[count] = DRAW
    return count + can_draw(state)


@kernel
def play(state: Record, layout: Record, step: int, trail: Record) -> None:
    take_step(state, layout, step % _THEN_DRAW, trail)
    if step >= _THEN_DRAW:
        take_step(state, layout, DRAW, trail)


@kernel
def shows_blank(state: Record, layout: Record) -> bool:
    blanks = 0
    for pile in range(LID, RESERVE):
        blanks += state.top[pile] == BLANK
    return blanks > 0


@kernel
def turn_up(state: Record, layout: Record, card: int) -> None:
    for pile in range(LID, RESERVE):
        if state.top[pile] == BLANK:
            state.top[pile] = card
            return


@kernel
def can_turn(state: Record, layout: Record) -> bool:
    return bool(state.stock)


SENSES = Senses(
    list_steps,
    play,
    play_safe_cards,
    identify,
    describe,
    shows_blank,
    turn_up,
    cards_home,
    can_turn,
    DRAW,
)
