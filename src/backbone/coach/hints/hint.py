"""A hint: the move that the table suggests, unless memory clearly says otherwise, and why."""

from collections.abc import Collection
from itertools import islice, takewhile
from typing import NamedTuple

from backbone.coach.hints.reasons import Reason, Why, known_steps, reasons_along
from backbone.engine import Game, Move, Position
from backbone.engine.assist import useful_moves
from backbone.players import fair
from backbone.players.fair import Judgement, Level, judge
from backbone.players.fair.knowledge import remember, shows_blank


class Advice(NamedTuple):
    """The facts of a hint."""

    plan: tuple[Move, ...]
    reasons: tuple[Reason, ...]  # one for each move of the plan
    turns_up: bool  # whether the plan's last move shows a card that is now face down
    avoided: Move | None  # the fair player's own move, if that is known to lose
    needs_memory: bool  # the table alone suggests another move
    hopeless: Level | None  # the lowest level that sees the game to be as good as lost


class Choice(NamedTuple):
    """The moves that a hint advises, and the judgement that chose them."""

    plan: tuple[Move, ...]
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
        plan = (plan[0], *takewhile(lambda move: move not in avoid, plan[1:]))
        return Choice(plan, table if table.advises(plan[0]) else memory)
    # Going back to an earlier position would bring the hints round to this one again.
    barred = lost | {each.key() for each in earlier}
    others = (move for move, _ in memory.ranked() if position.play(move).key() not in barred)
    return next((Choice((move,), table, plan[0]) for move in others), None)


def advise(game: Game, seed: int = 0, avoid: Collection[Move] = ()) -> Advice | None:
    """Choose a move as `choose` does, and find its reasons."""
    if not (choice := choose(game, seed, avoid)):
        return None
    plan, judgement, avoided = choice
    table, memory = judge(game, Level.TABLE, seed), judge(game, Level.MEMORY, seed)
    position, needs_memory = judgement.position, judgement.level is Level.MEMORY
    line = known_steps(judgement.position, plan)
    reasons = reasons_along(line, fair.position_chance)
    if (reason := next(reasons)).why is Why.UNKNOWN:
        reason = _chances_alone(position, judgement.ranked())
    later, turns_up = islice(reasons, reason.moves - 1), shows_blank(line[reason.moves - 1].after)
    hopeless = (table if table.is_hopeless else memory).level if memory.is_hopeless else None
    return Advice(plan[: reason.moves], (reason, *later), turns_up, avoided, needs_memory, hopeless)


def _chances_alone(position: Position, ranked: list[fair.MoveChance]) -> Reason:
    best, *rest = ranked
    same, useful = position.play(best.move).key(), useful_moves(position)
    others = (
        chance
        for move, chance in rest
        if (move in useful or not move.target) and position.play(move).key() != same
    )
    other = next(others, None)
    return Reason(Why.CHANCES, chances=(best.chance,) if other is None else (best.chance, other))
