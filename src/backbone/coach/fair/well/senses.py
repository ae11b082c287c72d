"""Well as the lookahead sees it: the solver's moves, with blanks for the unseen cards."""

import numpy as np

from backbone.coach.fair.learned.lookahead import Senses
from backbone.coach.fair.well.marks import BLANK, SCRATCH, describe
from backbone.engine import Position
from backbone.solver.family import Record, new_record
from backbone.solver.jit import kernel
from backbone.solver.stacks import top_of
from backbone.solver.well.encoding import lay_out, root_of
from backbone.solver.well.model import LAYOUT, RESERVE, RESERVES, SUITS, table_card
from backbone.solver.well.steps import TURN, can_turn, identify, list_steps, play, play_safe_cards

_LAYOUT = np.dtype([*LAYOUT, *SCRATCH], align=True)


def encode(position: Position) -> tuple[Record, Record]:
    layout = new_record(_LAYOUT)
    lay_out(layout, position, pruned=True)
    return root_of(position), layout


@kernel
def shows_blank(state: Record, layout: Record) -> bool:
    blanks = 0
    for pile in range(RESERVE + RESERVES):
        blanks += table_card(state.table, layout, pile) == BLANK
    for waste in range(layout.wastes):
        blanks += top_of(state.talon, waste) == BLANK
    return blanks > 0


@kernel
def turn_up(state: Record, layout: Record, card: int) -> None:
    table, talon = state.table, state.talon
    for pile in range(RESERVES):
        if table.top[pile] == BLANK:
            table.top[pile] = card
            return
        if table_card(table, layout, RESERVE + pile) == BLANK:
            layout.reserves[pile, table.reserve[pile] - 1] = card
            return
    for waste in range(layout.wastes):
        if top_of(talon, waste) == BLANK:
            talon.cards[talon.starts[waste + 1] - 1] = card
            return


@kernel
def score(state: Record) -> int:
    count = 0
    for suit in range(SUITS):
        count += state.table.home[suit]
    return count


SENSES = Senses(
    list_steps,
    play,
    play_safe_cards,
    identify,
    describe,
    shows_blank,
    turn_up,
    score,
    can_turn,
    TURN,
)
