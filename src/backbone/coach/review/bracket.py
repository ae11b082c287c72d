"""Finds the move at which a game turned from winnable to lost."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from backbone.coach.oracle import Oracle
from backbone.engine import Position
from backbone.solver import Verdict
from backbone.solver.search.budget import checked_seconds

_FIRST_PROBE_SECONDS = 0.05
_GROWTH = 14  # A search that starts again loses its work, so it should do so seldom.
_NEGLIGIBLE = 8  # A stretch this many times shorter than the range isn't worth a probe yet.


class Bracket(NamedTuple):
    """What is proved of a game, in counts of moves played. None where nothing is."""

    last_winnable: int | None = None
    first_unwinnable: int | None = None


def bracket(
    positions: Sequence[Position], seconds: float, oracle: Oracle, known: Bracket
) -> Bracket:
    """Narrow what is known of a game for as long as the time allows.

    A game is winnable up to some move and lost from there on, so bisection finds the turn.
    Undecided positions are stepped round, and then what is left is bisected with longer searches.
    """
    deadline, budget = time.monotonic() + checked_seconds(seconds), _FIRST_PROBE_SECONDS
    won, lost = _bounds(known, len(positions))
    undecided: list[int] = []
    probe = lost - 1
    while lost - won > 1 and (left := deadline - time.monotonic()) > 0:
        verdict = oracle.decide(positions[probe], min(budget, left)).verdict
        if verdict is Verdict.WINNABLE:
            won = probe
        elif verdict is Verdict.UNWINNABLE:
            lost = probe
        undecided = [n for n in (*undecided, probe) if won < n < lost]
        edges = [(won, min(undecided, default=lost)), (max(undecided, default=won), lost)]
        low, high = max(edges, key=lambda edge: edge[1] - edge[0])
        is_worth_restarting = deadline - time.monotonic() > 3 * budget
        if high - low == 1 or (is_worth_restarting and _NEGLIGIBLE * (high - low) <= lost - won):
            low, high, undecided = won, lost, []
            budget = max(2 * budget, min(_GROWTH * budget, left / 3))
        probe = (low + high) // 2
    return Bracket(won if won >= 0 else None, lost if lost < len(positions) else None)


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
