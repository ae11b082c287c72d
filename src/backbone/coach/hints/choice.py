"""The moves that a hint advises: the table's, unless memory clearly says otherwise."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from backbone.coach.hints.reasons import Reason, explain_from_memory, explain_plan
from backbone.coach.hints.reasons.memory import has_cards_to_recall
from backbone.coach.hints.reasons.swaps import is_cause
from backbone.coach.hints.steps import recent_steps
from backbone.engine import Game, Move
from backbone.players.fair import Judgement, Level, judge
from backbone.players.fair.knowledge import position_at, remember


class Choice(NamedTuple):
    """The moves that a hint advises, and the judgement that chose them."""

    line: tuple[Move, ...]
    judgement: Judgement  # from memory only where the table suggests another move
    avoided: Move | None = None  # the fair player's own move, if that is known to lose


def choose(game: Game, seed: int = 0, avoid: Collection[Move] = ()) -> Choice | None:
    """None means resign, or won. No move is advised that leads where one of `avoid` does."""
    table, memory = judge(game, Level.TABLE, seed), judge(game, Level.MEMORY, seed)
    if not (plan := memory.plan):
        return None
    *earlier, position = remember(game).positions
    lost = {position.play(move).key() for move in avoid}
    if position.play(plan[0]).key() not in lost:
        judgement = table if table.advises(plan[0]) else memory
        line = plan if judgement is table else memory.line
        return Choice((line[0], *takewhile(lambda move: move not in avoid, line[1:])), judgement)
    # Going back to an earlier position would bring the hints round to this one again.
    barred = lost | {each.key() for each in earlier}
    others = (move for move, _ in memory.ranked() if position.play(move).key() not in barred)
    return next((Choice((move,), table, plan[0]) for move in others), None)


def reasons_for(game: Game, seed: int, choice: Choice) -> Iterator[Reason]:
    """One for each move of the plan that the choice starts."""
    table, past = judge(game, Level.TABLE, seed), recent_steps(game)
    memory = choice.judgement
    if memory.level is Level.MEMORY and table.plan and has_cards_to_recall(memory.position):
        other = memory.line_after(table.plan)
        return explain_from_memory(memory.position, choice.line, other, past)
    test, stock = partial(is_cause, table.position), position_at(game, Level.MEMORY).piles["s"]
    return explain_plan(table.position, choice.line, table.chance_after, past, test, stock)
