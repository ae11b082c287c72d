"""Judges a try at finding the better move, at the level of knowledge that found the mistake."""

from collections.abc import Sequence
from enum import StrEnum, auto

from backbone.coach.oracle import Oracle
from backbone.coach.review.better_line import is_point_made
from backbone.coach.review.blame import continued, objections
from backbone.coach.review.mistakes import Mistake, repeats
from backbone.engine import Game, Move, Position
from backbone.players.fair import Judgement, Level, judge
from backbone.players.fair.editing import end_key

_SECONDS = 2  # for one search


class Outcome(StrEnum):
    """What a try comes to."""

    RIGHT = auto()
    RIGHT_BUT_NO_DRAW = auto()
    """It saves the card that the mistake drew past, but a draw would still be bad."""
    RIGHT_SO_FAR = auto()
    """It is the next of the better moves, but their point is not made yet."""
    HARMLESS = auto()
    """It is sound, and only puts the choice off."""
    SAME = auto()
    """It is the mistake again."""
    WRONG = auto()
    UNKNOWN = auto()


def judge_try(
    game: Game, mistake: Mistake, earlier: Sequence[Move], moves: Sequence[Move], oracle: Oracle
) -> Outcome:
    """Judge `moves`, which follow the accepted tries `earlier` from the end of `game`."""
    before, line = game.position, [*earlier, *moves]
    better = [Move.parse(text) for text in mistake.better]
    level = Level.MEMORY if mistake.needed_memory else Level.TABLE

    def judged(since: Sequence[Move]) -> Judgement:
        if not mistake.lost:
            return judge(continued(game, since), level)
        return judge(
            continued(game, since), Level.EVERY_CARD, solver=lambda it: oracle.decide(it, _SECONDS)
        )

    def is_bad(since: Sequence[Move], move: Move) -> bool:
        if mistake.lost:
            return judged([*since, move]).chance < 1
        against = objections(continued(game, since), move)
        return any(each.level in (Level.TABLE, level) for each in against)

    is_on_track = end_key(before, line) == end_key(before, better[: len(line)])
    if mistake.lost and not is_on_track and 0 < judged(line).chance < 1:
        return Outcome.UNKNOWN
    steps = range(len(earlier), len(line))
    if not is_on_track and any(is_bad(line[:at], line[at]) for at in steps):
        return Outcome.SAME if moves[0] in repeats(mistake, before, earlier) else Outcome.WRONG
    if not mistake.played:
        is_put_off = not is_on_track and better[0] not in line and all(it.target for it in line)
        is_open = is_put_off and end_key(before, [*line, better[0]]) and not is_bad(line, better[0])
        return Outcome.HARMLESS if is_open else Outcome.RIGHT
    if (is_on_track and len(line) < len(better)) or _resumes_better_moves(before, line, better):
        return Outcome.RIGHT_SO_FAR
    if not is_point_made(mistake, before, line, is_bad):
        return Outcome.RIGHT_SO_FAR if is_on_track else Outcome.HARMLESS
    played = Move.parse(mistake.played)
    is_still_ahead = not played.target and all(move.target for move in line)
    is_too_soon = is_still_ahead and end_key(before, [*line, played]) and is_bad(line, played)
    return Outcome.RIGHT_BUT_NO_DRAW if is_too_soon else Outcome.RIGHT


def _resumes_better_moves(before: Position, line: Sequence[Move], better: Sequence[Move]) -> bool:
    """Whether the last try is the next of the better moves, and the others can still follow."""
    rest, is_next = list(better), False
    for move in line:
        if is_next := rest[:1] == [move]:
            del rest[0]
    return bool(is_next and rest and end_key(before, [*line, *rest]))
