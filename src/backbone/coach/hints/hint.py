"""A hint: the moves advised, their reasons, and how much hope the game has left."""

from collections.abc import Collection
from typing import NamedTuple

from backbone.coach.hints.choice import Choice, choose, reasons_for
from backbone.coach.hints.earlier_advice import with_checked_change
from backbone.coach.hints.reasons import Fact, Hope, Reason, Why, known_steps
from backbone.coach.hints.reasons.obstacles import obstacles
from backbone.coach.review.blame import continued
from backbone.engine import Game, Move
from backbone.players.fair import Judgement, Level, judge
from backbone.players.fair.chances import PROVED
from backbone.players.fair.knowledge import shows_blank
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


def advise(game: Game, seed: int = 0, avoid: Collection[Move] = ()) -> Advice | None:
    """Choose a move as `choose` does, and find its reasons."""
    choice = choose(game, seed, avoid)
    return choice and advice_for(game, seed, choice)


def advice_for(game: Game, seed: int, choice: Choice) -> Advice:
    """Find the reasons for a choice that `choose` has made."""
    choice = choice._replace(line=_kept_line(game, seed, choice.line))
    first, *later = (
        with_checked_change(continued(game, choice.line[:at]), choice.judgement.level, seed, reason)
        for at, reason in enumerate(reasons_for(game, seed, choice))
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
