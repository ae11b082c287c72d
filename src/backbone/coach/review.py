"""Where a game was lost, and whether it was a mistake or bad luck."""

import time
from dataclasses import dataclass, replace
from typing import Literal

from backbone.coach.bracket import Bracket, bracket
from backbone.coach.fair import fair_move
from backbone.coach.oracle import Oracle
from backbone.engine import Game, Move
from backbone.solver import Verdict, prepare
from backbone.solver.budget import checked_seconds

SECONDS = 2.8
_BLAME_SHARE = 0.1  # of the time, kept for judging the fair player's move


@dataclass(frozen=True)
class Review:
    """`last_winnable` and `first_unwinnable` count moves played; None where none is known."""

    last_winnable: int | None
    first_unwinnable: int | None
    losing_move: Move | None = None
    better_move: Move | None = None
    blame: Literal["mistake", "luck"] | None = None

    def as_json(self) -> dict[str, object]:
        return {
            name: str(value) if isinstance(value, Move) else value
            for name, value in vars(self).items()
        }


def review(
    game: Game,
    seconds: float = SECONDS,
    oracle: Oracle | None = None,
    *,
    last_winnable: int | None = None,
    first_unwinnable: int | None = None,
) -> Review:
    """Find the move that lost the game, or the narrowest range that the time allows.

    It starts from `last_winnable` and `first_unwinnable`, such as those of an earlier review.
    """
    seconds, oracle = checked_seconds(seconds), oracle or Oracle()
    prepare(game.position.rules.family)
    deadline = time.monotonic() + seconds
    positions, known = game.positions, Bracket(last_winnable, first_unwinnable)
    last, first = bracket(positions, seconds * (1 - _BLAME_SHARE), oracle, known)
    found = Review(last, first)
    if last is None or last == game.move_count:
        return found
    before = positions[last]
    line = oracle.decide(before, seconds * _BLAME_SHARE).moves
    found = replace(found, better_move=line[0] if line else None)
    if first != last + 1:
        return found
    found = replace(found, losing_move=game.moves[last])
    left = min(deadline - time.monotonic(), 3 * seconds * _BLAME_SHARE)
    return _judged(found, game.up_to(last), oracle, max(left, seconds * _BLAME_SHARE))


def _judged(found: Review, game: Game, oracle: Oracle, seconds: float) -> Review:
    """A mistake if the fair player's move there would have kept the win, else bad luck."""
    position, fair = game.position, fair_move(game)
    verdict = Verdict.UNKNOWN
    if fair:
        same = fair == found.losing_move
        verdict = (
            Verdict.UNWINNABLE if same else oracle.decide(position.play(fair), seconds).verdict
        )
    if verdict is Verdict.WINNABLE:
        return replace(found, blame="mistake", better_move=fair)
    return replace(found, blame="luck") if verdict is Verdict.UNWINNABLE else found
