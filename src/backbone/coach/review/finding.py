"""Where a game was lost, why, and whether it was a mistake or bad luck."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from backbone.coach.oracle import Oracle
from backbone.coach.review.blame import loses_however_cards_lie, needs_memory
from backbone.coach.review.bracket import Bracket, bracket
from backbone.coach.review.causes import Cause, Harm, find_causes
from backbone.coach.review.direction import cards_in_the_way, with_direction
from backbone.coach.review.mistakes import Findings, Mistake, is_clearly_better, to_the_point
from backbone.coach.review.next_round import rank_causes
from backbone.engine import Game, Move, Position
from backbone.players.fair import analyse, fair_plan
from backbone.players.fair.knowledge import remember
from backbone.solver import Verdict, prepare
from backbone.solver.search.budget import checked_seconds

SECONDS = 2.8
_PROBE_SHARE = 0.1  # of the time, for each search that explains the losing move


def review(
    game: Game,
    seconds: float = SECONDS,
    oracle: Oracle | None = None,
    *,
    last_winnable: int | None = None,
    first_unwinnable: int | None = None,
) -> Findings:
    """Find the move that lost the game, or the narrowest range that the time allows.

    It starts from `last_winnable` and `first_unwinnable`, such as those of an earlier review.
    """
    seconds, oracle = checked_seconds(seconds), oracle or Oracle()
    prepare(game.position.rules.family)
    deadline, probe = time.monotonic() + seconds, seconds * _PROBE_SHARE
    positions, known = game.positions, Bracket(last_winnable, first_unwinnable)
    last, first = bracket(positions, seconds - probe, oracle, known)
    if last is None or last == game.move_count:
        return Findings(last, first)
    is_pinned = first == last + 1
    left = deadline - time.monotonic() if is_pinned else 0
    win = oracle.decide(positions[last], max(probe, left / 2)).moves
    if not is_pinned:
        return Findings(last, first, str(win[0]) if win else None)
    if not win:
        return Findings(last, first, None, Mistake(str(game.moves[last]), (), lost=True))
    deadline = max(deadline, time.monotonic() + probe)
    mistake = _Inquiry(game.up_to(last), game.moves[last], oracle, probe, deadline).mistake(win)
    return Findings(last, first, mistake.better[0], mistake)


@dataclass(frozen=True)
class _Inquiry:
    """Looks into the move that was played, and lost, at the end of `game`."""

    game: Game
    played: Move
    oracle: Oracle
    seconds: float  # for one search
    deadline: float

    def mistake(self, win: Sequence[Move]) -> Mistake:
        before, ranked = self.game.position, analyse(self.game)
        chances = ranked[0].chance, next(it.chance for it in ranked if it.move == self.played)
        fair_win = self._fair_win() if is_clearly_better(*chances) else ()
        win, found = self._explained(fair_win or win)
        better = to_the_point(before, self.played, win, found)
        mistake = Mistake(str(self.played), better, lost=True, causes=found)
        memory = remember(self.game)
        if memory.unseen and fair_win:
            mistake = replace(mistake, chances=chances)
        elif memory.unseen:
            known = memory.positions[-1]
            is_plain = loses_however_cards_lie(known, self.played, self.oracle, self.deadline)
            if not is_plain:
                return replace(mistake, blame="luck" if self._is_luck(is_plain, chances) else None)
        by_memory = needs_memory(before, self.played, better, self.oracle, self.deadline)
        return replace(mistake, blame="mistake", needed_memory=by_memory)

    def _win_after(self, moves: Sequence[Move]) -> tuple[Move, ...]:
        after = reduce(Position.play, moves, self.game.position)
        verdict, rest = self.oracle.decide(after, self.seconds)
        return (*moves, *rest) if verdict is Verdict.WINNABLE else ()

    def _fair_win(self) -> tuple[Move, ...]:
        """A win that starts with the fair player's plan."""
        plan = fair_plan(self.game)
        return self._win_after(plan) if plan else ()

    def _is_luck(self, loses_anyhow: bool | None, chances: tuple[float, float]) -> bool:
        """Luck takes evidence. A search that ran out is none."""
        if not is_clearly_better(*chances):
            return loses_anyhow is False
        after_plan = reduce(Position.play, fair_plan(self.game), self.game.position)
        return self.oracle.decide(after_plan, self.seconds).verdict is Verdict.UNWINNABLE

    def _explained(self, win: Sequence[Move]) -> tuple[Sequence[Move], tuple[Cause, ...]]:
        """A win that goes the other way blames the direction only if none goes this way."""
        before = self.game.position
        found = find_causes(before, self.played, win)
        if not found or found[0].harm is not Harm.DIRECTION:
            return win, rank_causes(before.play(self.played), found, self.oracle)
        this_way = with_direction(before, before.play(self.played).direction)
        verdict, other_win = self.oracle.decide(this_way, self.seconds)
        if verdict is Verdict.WINNABLE:
            return other_win, find_causes(before, self.played, other_win)
        if verdict is Verdict.UNKNOWN:
            return win, ()
        return win, (replace(found[0], cards=cards_in_the_way(this_way, self.oracle)),)
