"""Why a legal move is worse than the hint, or that it is as good."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from backbone.coach.hints.choice import choose
from backbone.coach.hints.hint import advice_for
from backbone.coach.hints.reasons import Reason, Rival, compare, explain_from_memory
from backbone.coach.hints.reasons.memory import has_cards_to_recall
from backbone.coach.hints.reasons.swaps import is_cause
from backbone.coach.review.blame import objections
from backbone.engine import Game, Move
from backbone.players.fair import Level, judge


class MoveVerdict(NamedTuple):
    """How a move compares with the hint."""

    reason: Reason  # whose first rival is the move; only the hint itself has more
    is_hint: bool
    is_worse: bool


def why_not(game: Game, move: Move, avoid: Collection[Move] = ()) -> MoveVerdict | None:
    """Compare a legal move with the hint, at the lowest level that objects to it, if any does."""
    if not (choice := choose(game, avoid=avoid)):
        return None
    play = game.position.play
    if play(move).key() == play(choice.line[0]).key():
        own = advice_for(game, 0, choice).reasons[0]
        return MoveVerdict(own._replace(rivals=(Rival(move, None), *own.rivals)), True, False)
    against = objections(game, move)
    objection = next((it for it in against if not it.is_worse(choice.line[0])), None)
    table, memory = judge(game, Level.TABLE), judge(game, Level.MEMORY)
    is_overruled = choice.judgement.level is Level.MEMORY and table.advises(move)
    takes_memory = objection.level is Level.MEMORY if objection else is_overruled
    if takes_memory and has_cards_to_recall(memory.position):
        line = choice.line if choice.avoided else memory.line
        other = memory.line_after(table.plan if move in table.plan[:1] else [move])
        reason = next(explain_from_memory(memory.position, line, other))
    else:
        rate, test = (objection or table).chance_after, partial(is_cause, table.position)
        reason = compare(table.position, choice.line, move, rate, test)
    return MoveVerdict(reason, False, objection is not None)
