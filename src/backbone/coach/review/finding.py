"""A game's turning point, why that move lost, and whether it was a mistake or bad luck."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from backbone.coach.hints.tidying import adapted_win, simplify_line
from backbone.coach.oracle import Oracle
from backbone.coach.review.better_line import LONG_LINE, to_the_point
from backbone.coach.review.blame import blamed, judged_move, objections
from backbone.coach.review.bracket import Bracket, bracket
from backbone.coach.review.causes import Cause, Harm, find_causes
from backbone.coach.review.direction import cards_in_the_way, with_direction
from backbone.coach.review.drops import chances
from backbone.coach.review.mistakes import Findings, Mistake
from backbone.coach.review.next_round import rank_causes
from backbone.engine import Game, Move, Position
from backbone.players.fair import Judgement, Level, judge, prepare
from backbone.players.fair.judgement import HOPELESS, is_clearly_better
from backbone.solver import Result, Verdict
from backbone.solver.search.budget import checked_seconds

SECONDS = 2.8
_PROBE_SHARE = 0.1  # of the time, for each search that explains the losing move
_POINT_NODES = 10_000  # for each look at whether the better moves have made their point
_SIMPLIFIED_MOVES = 15


def review(
    game: Game,
    seconds: float = SECONDS,
    oracle: Oracle | None = None,
    *,
    last_winnable: int | None = None,
    first_unwinnable: int | None = None,
) -> Findings:
    """Find the turning point: the move after the last position from which a win is found.

    It starts from `last_winnable` and `first_unwinnable`, such as those of an earlier review.
    """
    game.position.require_every_card()
    seconds, oracle = checked_seconds(seconds), oracle or Oracle()
    prepare(game.position.rules.family)
    deadline, probe = time.monotonic() + seconds, seconds * _PROBE_SHARE
    last, first = bracket(game, seconds - probe, oracle, Bracket(last_winnable, first_unwinnable))
    if last == game.move_count or first == 0:
        return Findings(last, first)
    if last is None:
        return _by_the_chances(game, first, oracle)
    win = oracle.decide(game.positions[last], max(probe, (deadline - time.monotonic()) / 2)).moves
    inquiry = _Inquiry(game.up_to(last), game.moves[last], oracle, probe)
    mistake = inquiry.mistake(win, is_proved=first == last + 1)
    if oracle.known_line(game.positions[last + 1]) is not None:  # the inquiry met a later win
        return review(game, seconds / 2, oracle, last_winnable=last + 1, first_unwinnable=first)
    return Findings(last, first, last + 1, mistake)


def _by_the_chances(game: Game, first_unwinnable: int | None, oracle: Oracle) -> Findings:
    """With no win found anywhere, take the biggest fall in a game that is lost or hopeless."""
    found = chances(game.up_to(first_unwinnable or game.move_count), oracle)
    if len(found) == 1 or (first_unwinnable is None and found[-1] >= HOPELESS):
        return Findings(None, None)
    count = max(range(len(found) - 1), key=lambda at: found[at] - found[at + 1])
    mistake = judged_move(game.up_to(count), game.moves[count])
    return Findings(None, first_unwinnable, count + 1, mistake)


@dataclass(frozen=True)
class _Inquiry:
    """Looks into the move that was played, and lost, at the end of `game`."""

    game: Game
    played: Move
    oracle: Oracle
    seconds: float  # for one search

    def mistake(self, win: Sequence[Move], *, is_proved: bool) -> Mistake:
        """Judge the move, given a win from before it. That may be empty, if none is at hand."""
        bare = Mistake(str(self.played), (), is_proved)
        against = list(objections(self.game, self.played))
        for objection in against:
            if found := self._upheld(blamed(self.game, bare, objection), objection, win):
                return found
        luck = replace(blamed(self.game, bare, None), coach_loses_too=bool(against))
        return self._shortest(luck, self._simplified(win), judge(self.game, Level.EVERY_CARD))

    def _upheld(
        self, mistake: Mistake, objection: Judgement, win: Sequence[Move]
    ) -> Mistake | None:
        """The mistake with its better moves, or None if the objection offers no way to win.

        A plan that loses still offers one, if it opens a win with a clearly better move.
        """
        plan, rest = objection.plan, self._decide_after(objection.plan)
        if rest.verdict is Verdict.UNKNOWN:  # The chances are those of a plan that won't be shown.
            unweighed = replace(mistake, chances=None, plan=())
            return self._shortest(unweighed, self._simplified(win), objection)
        if is_sound := rest.verdict is Verdict.WINNABLE:
            win = (*plan, *self._simplified(rest.moves, since=plan))
        elif (rest := self._decide_after(plan[:1])).verdict is Verdict.WINNABLE:
            win = self._simplified((plan[0], *rest.moves))
        else:
            return None
        found = self._shortest(mistake, win, objection)
        first, played = map(objection.chance_after, (Move.parse(found.better[0]), self.played))
        if is_clearly_better(first, played):
            return replace(found, chances=found.chances and (first, played))
        return replace(found, chances=None) if is_sound else None

    def _shortest(self, mistake: Mistake, win: Sequence[Move], judgement: Judgement) -> Mistake:
        """Take the better moves from the win or, if those are many, from a shorter plan."""
        if not win:
            return mistake
        found = self._with_better(mistake, win)
        for plan in judgement.short_plans() if len(found.better) > LONG_LINE else ():
            if 0 < len(plan) <= len(found.better) and plan[0] != self.played:
                rest = self._decide_after(plan)
                if rest.verdict is Verdict.WINNABLE:
                    shorter = self._with_better(mistake, (*plan, *rest.moves))
                    return min(found, shorter, key=lambda each: len(each.better))
        return found

    def _with_better(self, mistake: Mistake, win: Sequence[Move]) -> Mistake:
        before = self.game.position
        if not mistake.lost and (later := adapted_win(before, win, self.played)):
            self.oracle.remember(before.play(self.played), tuple(later))
        win, causes = self._explained(win)
        mistake = replace(mistake, causes=causes)
        return replace(mistake, better=to_the_point(mistake, before, win, self._loses))

    def _simplified(self, win: Sequence[Move], since: Sequence[Move] = ()) -> list[Move]:
        """The solver's line may open with a needless move, which would be taken for the cause."""
        start = reduce(Position.play, since, self.game.position)
        line = simplify_line(start, win, self.oracle.check, _SIMPLIFIED_MOVES)
        return [step.move for step in line]

    def _decide_after(self, moves: Sequence[Move]) -> Result:
        return self.oracle.decide(reduce(Position.play, moves, self.game.position), self.seconds)

    def _loses(self, since: Sequence[Move], move: Move) -> bool:
        after = reduce(Position.play, [*since, move], self.game.position)
        return self.oracle.verdict(after, _POINT_NODES) is not Verdict.WINNABLE

    def _explained(self, win: Sequence[Move]) -> tuple[Sequence[Move], tuple[Cause, ...]]:
        """A win that goes the other way blames the direction only if none goes this way."""
        before = self.game.position
        found = find_causes(before, self.played, win)
        if not found or found[0].harm is not Harm.DIRECTION:
            return win, rank_causes(before.play(self.played), found, self.oracle)
        this_way = with_direction(before, before.play(self.played).direction)
        other = self.oracle.decide(this_way, self.seconds)
        if other.verdict is Verdict.WINNABLE:
            return other.moves, find_causes(before, self.played, other.moves)
        if other.verdict is Verdict.UNKNOWN:
            return win, ()
        return win, (replace(found[0], cards=cards_in_the_way(this_way, self.oracle)),)
