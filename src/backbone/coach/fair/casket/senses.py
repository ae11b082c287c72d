"""Casket as the lookahead sees it: the solver's moves, with blanks for the unseen cards."""

from backbone.coach.fair.casket.marks import BLANK, MarkingContext, describe
from backbone.coach.fair.learned.lookahead import Senses
from backbone.engine import Position
from backbone.solver.casket.encoding import fill_context, root_of
from backbone.solver.casket.model import LID, PILES, RESERVE, WASTE, State, cards_home
from backbone.solver.casket.steps import (
    DRAW,
    can_draw,
    identify,
    list_card_moves,
    play_safe_cards,
    take_step,
)
from backbone.solver.family import Trail
from backbone.solver.jit import kernel
from backbone.solver.records import Array

_THEN_DRAW = DRAW + 1


def encode(position: Position) -> tuple[State, MarkingContext]:
    context = MarkingContext.new()
    fill_context(context, position, pruned=True)
    return root_of(position), context


@kernel
def list_steps(state: State, context: MarkingContext, steps: Array[int]) -> int:
    """Unlike the solver, a person finishes what a card allows before drawing the next.

    Each move of the waste is also listed with its draw, so that every state leads to a line's end.
    """
    count = list_card_moves(state, context, steps, 0)
    for index in range(count if state.stock else 0):
        if steps[index] // PILES == WASTE:
            steps[count], count = steps[index] + _THEN_DRAW, count + 1
    steps[count] = DRAW
    return count + can_draw(state)


@kernel
def play(state: State, context: MarkingContext, step: int, trail: Trail) -> None:
    take_step(state, context, step % _THEN_DRAW, trail)
    if step >= _THEN_DRAW:
        take_step(state, context, DRAW, trail)


@kernel
def shows_blank(state: State, context: MarkingContext) -> bool:
    blanks = 0
    for pile in range(LID, RESERVE):
        blanks += state.top[pile] == BLANK
    return blanks > 0


@kernel
def turn_up(state: State, context: MarkingContext, card: int) -> None:
    for pile in range(LID, RESERVE):
        if state.top[pile] == BLANK:
            state.top[pile] = card
            return


@kernel
def can_turn(state: State, context: MarkingContext) -> bool:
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
