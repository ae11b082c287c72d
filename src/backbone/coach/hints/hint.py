"""A hint: the move that the table suggests, unless memory clearly says otherwise, and why."""

from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

from backbone.coach.hints.reasons import Reason, compare, explain_plan, known_steps
from backbone.coach.hints.steps import recent_steps
from backbone.coach.review.blame import objections
from backbone.engine import Game, Move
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


def advise(game: Game, seed: int = 0, avoid: Collection[Move] = ()) -> Advice | None:
    """Choose a move as `choose` does, and find its reasons."""
    if not (choice := choose(game, seed, avoid)):
        return None
    line, judgement, avoided = choice
    table, memory = judge(game, Level.TABLE, seed), judge(game, Level.MEMORY, seed)
    position, needs_memory = judgement.position, judgement.level is Level.MEMORY
    instead = next(iter(table.plan), None) if needs_memory else None
    reasons = explain_plan(position, line, judgement.chance_after, recent_steps(game), instead)
    plan = reasons[0].plan
    turns_up = shows_blank(known_steps(table.position, plan)[-1].after)
    hopeless = (table if table.is_hopeless else memory).level if memory.is_hopeless else None
    return Advice(plan, tuple(reasons), turns_up, avoided, needs_memory, hopeless)


class MoveVerdict(NamedTuple):
    """How a move compares with the hint."""

    reason: Reason  # whose one rival is the move
    is_hint: bool
    is_worse: bool


def why_not(game: Game, move: Move, avoid: Collection[Move] = ()) -> MoveVerdict | None:
    """Compare a legal move with the hint, at the lowest level that objects to it, if any does."""
    if not (choice := choose(game, avoid=avoid)):
        return None
    play = game.position.play
    is_hint = play(move).key() == play(choice.line[0]).key()
    against = () if is_hint else objections(game, move)
    objection = next((it for it in against if not it.is_worse(choice.line[0])), None)
    judgement = objection or choice.judgement
    reason = compare(judgement.position, choice.line, move, judgement.chance_after)
    return MoveVerdict(reason, is_hint, objection is not None)
