"""Well as the lookahead sees it: the solver's moves, with blanks for the unseen cards."""

from backbone.coach.fair.learned.lookahead import Senses
from backbone.coach.fair.well.marks import BLANK, MarkingContext, describe
from backbone.engine import Position
from backbone.solver.jit import kernel
from backbone.solver.stacks import top_of
from backbone.solver.well.encoding import fill_context, root_of
from backbone.solver.well.model import RESERVE, RESERVES, SUITS, Context, State, table_card
from backbone.solver.well.steps import TURN, can_turn, identify, list_steps, play, play_safe_cards


def encode(position: Position) -> tuple[State, MarkingContext]:
    context = MarkingContext.new()
    fill_context(context, position, pruned=True)
    return root_of(position), context


@kernel
def shows_blank(state: State, context: Context) -> bool:
    blanks = 0
    for pile in range(RESERVE + RESERVES):
        blanks += table_card(state.table, context, pile) == BLANK
    for waste in range(context.wastes):
        blanks += top_of(state.talon, waste) == BLANK
    return blanks > 0


@kernel
def turn_up(state: State, context: Context, card: int) -> None:
    table, talon = state.table, state.talon
    for pile in range(RESERVES):
        if table.top[pile] == BLANK:
            table.top[pile] = card
            return
        if table_card(table, context, RESERVE + pile) == BLANK:
            context.reserves[pile, table.reserve[pile] - 1] = card
            return
    for waste in range(context.wastes):
        if top_of(talon, waste) == BLANK:
            talon.cards[talon.starts[waste + 1] - 1] = card
            return


@kernel
def score(state: State) -> int:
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
