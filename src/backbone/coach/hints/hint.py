"""A hint: the move that the table suggests, unless memory clearly says otherwise, and why."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from backbone.coach.hints.reasons import (
    Fact,
    Hope,
    Reason,
    Rival,
    Why,
    compare,
    explain_from_memory,
    explain_plan,
    known_steps,
)
from backbone.coach.hints.reasons.changes import after_passing_over
from backbone.coach.hints.reasons.memory import has_cards_to_recall
from backbone.coach.hints.reasons.obstacles import obstacles
from backbone.coach.hints.reasons.positions import card_at
from backbone.coach.hints.reasons.swaps import is_cause
from backbone.coach.hints.steps import recent_steps
from backbone.coach.review.blame import continued, objections
from backbone.engine import DRAW, Game, Move
from backbone.players.fair import Judgement, Level, judge
from backbone.players.fair.chances import PROVED
from backbone.players.fair.knowledge import position_at, remember, shows_blank
from backbone.players.fair.strategy import solved

# A chance can drift across the limit of "as good as lost" many times, so those near it are told.
_SLIM = 0.05


class Advice(NamedTuple):
    """The facts of a hint."""

    plan: tuple[Move, ...]
    reasons: tuple[Reason, ...]  # one for each move of the plan
    turns_up: bool  # whether the plan's last move shows a card that is now face down
    avoided: Move | None  # the fair player's own move, if that is known to lose
    needs_memory: bool  # the table alone suggests another move

    @property
    def is_hopeless(self) -> bool:
        return bool(self.reasons[0].obstacles)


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
    choice = choose(game, seed, avoid)
    return choice and _advice_for(game, seed, choice)


def _advice_for(game: Game, seed: int, choice: Choice) -> Advice:
    choice = choice._replace(line=_kept_line(game, seed, choice.line))
    first, *later = (
        _with_true_past(continued(game, choice.line[:at]), choice.judgement.level, seed, reason)
        for at, reason in enumerate(_reasons(game, seed, choice))
    )
    table, memory = judge(game, Level.TABLE, seed), judge(game, Level.MEMORY, seed)
    is_sure_win = bool(first.recalled) and _is_proved(memory, 1)
    in_the_way = _obstacles(table, memory)
    hope = None if in_the_way else _hope(table, memory)
    first = first._replace(obstacles=in_the_way, hope=hope, is_sure_win=is_sure_win)
    turns_up = shows_blank(known_steps(table.position, first.plan)[-1].after)
    needs_memory = choice.judgement.level is Level.MEMORY
    return Advice(first.plan, (first, *later), turns_up, choice.avoided, needs_memory)


def _kept_line(game: Game, seed: int, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """The line, or its first move alone if the player will plan afresh and go another way."""
    if len(line) == 1 or not line[0].target:
        return line
    next_plan = judge(continued(game, line[:1]), Level.MEMORY, seed).plan
    return line if next_plan[:1] == line[1:2] else line[:1]


def _reasons(game: Game, seed: int, choice: Choice) -> Iterator[Reason]:
    table, past = judge(game, Level.TABLE, seed), recent_steps(game)
    memory = choice.judgement
    if memory.level is Level.MEMORY and table.plan and has_cards_to_recall(memory.position):
        other = memory.line_after(table.plan)
        return explain_from_memory(memory.position, choice.line, other, past)
    test, stock = partial(is_cause, table.position), position_at(game, Level.MEMORY).piles["s"]
    return explain_plan(table.position, choice.line, table.chance_after, past, test, stock)


def _with_true_past(game: Game, level: Level, seed: int, reason: Reason) -> Reason:
    """Say why a move is no longer declined if, and only if, an earlier hint did decline it."""
    if reason.change and not reason.change.number:
        return reason
    plan = known_steps(position_at(game, level), reason.chain or reason.plan)
    possible = after_passing_over(plan, recent_steps(game), is_checked=True)
    untold = (it for it in possible if it.goal or not reason.is_under_way)
    told = (_as_advised(game, seed, it) for it in untold)
    return reason._replace(change=next(filter(None, told), None))


def _as_advised(game: Game, seed: int, change: Fact) -> Fact | None:
    """The change, if the hint of that earlier moment gave the advice that it reverses."""
    earlier = game.up_to(game.move_count - change.number)
    if not (choice := choose(earlier, seed)):
        return None
    if change.goal or change.why is Why.PUT_OFF:
        assert change.card
        serial, piles = card_at(game.position, change.card).serial, earlier.position.piles
        rivals = (it for it in next(_reasons(earlier, seed, choice)).rivals if it.move.target)
        own = (it for it in rivals if piles[it.move.source][-1].serial == serial)
        return change if any(_is_reversed_by(it, change) for it in own) else None
    if choice.line[0] != DRAW:
        return None
    is_close = not judge(earlier, Level.TABLE, seed).is_worse(change.line[0])
    is_tipped = is_close and change.why is Why.WORTH_PARKING
    return change._replace(why=Why.CLOSE_CALL) if is_tipped else change


def _is_reversed_by(warning: Rival, change: Fact) -> bool:
    """Whether an earlier hint gave, against this rival, the drawback that the change ends."""
    if not (fact := warning.fact):
        return False
    if change.goal:
        return bool(fact.goal and fact.goal.code == change.goal.code)
    return warning.move in change.line


def _obstacles(table: Judgement, memory: Judgement) -> tuple[Fact, ...]:
    """Why the game is as good as lost, if it is. Against the table, memory needs a proof."""
    if table.is_hopeless:
        return obstacles(table.position) if memory.is_hopeless else ()
    return (Fact(Why.STOCK_ORDER),) if _is_proved(memory, 0) else ()


def _hope(table: Judgement, memory: Judgement) -> Hope | None:
    """None where only memory has little hope, which it can't prove."""
    if memory.chance >= _SLIM:
        return Hope.REAL
    return Hope.SLIM if table.chance < _SLIM else None


def _is_proved(memory: Judgement, chance: int) -> bool:
    known = memory.position
    return not known.unknown_cards() and PROVED.get(solved(known).verdict) == chance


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
        own = _advice_for(game, 0, choice).reasons[0]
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
