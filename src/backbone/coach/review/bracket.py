"""Finds the move at which a game turned from winnable to lost."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from backbone.coach.hints.tidying import adapted_win
from backbone.coach.oracle import Oracle
from backbone.engine import Game, Move
from backbone.solver import Verdict
from backbone.solver.search.budget import checked_seconds

_FIRST_PROBE_SECONDS = 0.05
_GROWTH = 7  # A search that starts again loses its work, so it should do so seldom.
_MOST_SHARE = 0.8  # of the time left for one search, so that a late win can be followed up
_CHEAP_SHARE = 0.025  # of all the time, up to which a search may go to narrowing the proved loss
_LEAST_SECONDS = 0.01


class Bracket(NamedTuple):
    """What is proved of a game, in counts of moves played. None where nothing is."""

    last_winnable: int | None = None
    first_unwinnable: int | None = None


def bracket(game: Game, seconds: float, oracle: Oracle, known: Bracket) -> Bracket:
    """Narrow what is known of a game for as long as the time allows.

    A game is winnable up to some move and lost from there on, so bisection finds the place. Wins
    are much easier to find than losses are to prove, so longer searches go to the position after
    the last known win: either it is won too, or its move is the turning point.
    """
    search = _Search(game, checked_seconds(seconds), oracle, known)
    search.probe(search.lost - 1)
    search.bisect_wins(search.lost)
    while search.lost - search.won > 1 and search.seconds_left() > _LEAST_SECONDS:
        won = search.won
        search.carry_win_forward()
        search.gallop()
        if search.budget <= max(seconds * _CHEAP_SHARE, _FIRST_PROBE_SECONDS):
            search.bisect_losses()
        if search.won == won:
            search.budget *= _GROWTH
    search.carry_win_forward()
    won, lost = search.won, search.lost
    return Bracket(won if won >= 0 else None, lost if lost <= game.move_count else None)


class _Search:
    """`won` and `lost` count the moves up to the last proved win and the first proved loss."""

    def __init__(self, game: Game, seconds: float, oracle: Oracle, known: Bracket) -> None:
        self.won, self.lost = _bounds(known, game.move_count + 1)
        self.budget = _FIRST_PROBE_SECONDS
        self._positions, self._moves, self._oracle = game.positions, game.moves, oracle
        self._deadline = time.monotonic() + seconds
        at_hand = self.won >= 0 and oracle.known_line(self._positions[self.won])
        self._win: Sequence[Move] = at_hand or ()  # from `won`
        self._undecided: dict[int, float] = {}  # the budget that was too small for each count

    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def probe(self, count: int) -> None:
        """Solve one position, unless it is decided or has had this budget already."""
        seconds = min(self.budget, _MOST_SHARE * self.seconds_left())
        is_open = self.won < count < self.lost and self._undecided.get(count, 0) < self.budget
        if is_open and seconds > 0:
            result = self._oracle.decide(self._positions[count], seconds)
            if result.verdict is Verdict.WINNABLE:
                self.won, self._win = count, result.moves
            elif result.verdict is Verdict.UNWINNABLE:
                self.lost = count
            else:
                self._undecided[count] = self.budget

    def bisect_wins(self, high: int) -> None:
        """Find the last win before `high`, taking undecided positions for lost."""
        while high - self.won > 1:
            self.probe(middle := (self.won + high) // 2)
            high = high if self.won == middle else middle

    def bisect_losses(self) -> None:
        """Find the first proved loss, taking undecided positions for won."""
        low = self.won + 1
        while self.lost - low > 1:
            self.probe(middle := (low + self.lost) // 2)
            low = low if self.lost == middle else middle

    def gallop(self) -> None:
        """Go on from the last win in doubling steps, until no win is found."""
        step = 1
        while (count := min(self.won + step, self.lost - 1)) > self.won:
            self.probe(count)
            if self.won < count:
                return self.bisect_wins(count)
            step *= 2
        return None

    def carry_win_forward(self) -> None:
        """Pass over the moves after which the last win can still be played."""
        while self._win and self.lost - self.won > 1:
            self._oracle.check()
            self._win = adapted_win(self._positions[self.won], self._win, self._moves[self.won])
            if self._win:
                self.won += 1
                self._oracle.remember(self._positions[self.won], tuple(self._win))


def _bounds(known: Bracket, positions: int) -> tuple[int, int]:
    """Check what is known, and put a bound just outside the game where nothing is."""
    for name, count in known._asdict().items():
        if count is not None and (type(count) is not int or not 0 <= count < positions):
            raise ValueError(f"{name} must be from 0 to {positions - 1} moves, not {count!r}.")
    last, first = known
    won, lost = -1 if last is None else last, positions if first is None else first
    if won >= lost:
        raise ValueError(f"A game lost after {lost} moves can't be winnable after {won}.")
    return won, lost
