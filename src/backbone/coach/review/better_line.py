"""The part of a better line that a review shows, and that its puzzle asks for."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate

from backbone.coach.hints.reasons.plans import is_clearing
from backbone.coach.hints.reasons.positions import spaces
from backbone.coach.hints.steps import steps_of
from backbone.coach.review.mistakes import Mistake, repeats
from backbone.engine import IllegalMove, Kind, Move, Position

LONG_LINE = 5  # moves, past which a shorter one is worth looking for
_ENOUGH_MOVES = 8
_FURTHEST_POINT = 60  # moves into a line, past which reordering it takes too long

IsBad = Callable[[Sequence[Move], Move], bool]
"""Says whether a move is still bad, after these moves were played in place of the mistake."""


def is_point_made(mistake: Mistake, before: Position, since: Sequence[Move], is_bad: IsBad) -> bool:
    """Say whether sound moves, played in place of a mistake, have got past it.

    They have once the stock is turned, or once the mistake can't be made again or does no harm.
    Moves that only rearrange the rows have shown nothing yet.
    A long line needs only to have moved a card that was at stake: what follows is another matter.
    """
    if any(not move.target for move in since):
        return True
    played = Move.parse(mistake.played)
    if len(since) < _ENOUGH_MOVES and _only_rearranges(before, since):
        return False
    if len(since) >= _ENOUGH_MOVES and _first_difference(before, played, since) < len(since):
        return True
    again = repeats(mistake, before, since) if played.target else [played]
    legal = reduce(Position.play, since, before).legal_moves()
    return not any(move in legal and is_bad(since, move) for move in again[:1])


def _only_rearranges(before: Position, moves: Sequence[Move]) -> bool:
    """Whether moves only take cards from rows or foundations to rows, and gain no card or place."""
    rows, steps = (Kind.ROW, Kind.OUTER), steps_of(before, moves)
    return all(
        step.source_kind in (*rows, Kind.FOUNDATION)
        and step.target_kind in rows
        and not is_clearing(step)
        and len(spaces(step.after)) <= len(spaces(before))
        for step in steps
    )


def to_the_point(
    mistake: Mistake, before: Position, line: Sequence[Move], is_bad: IsBad
) -> tuple[str, ...]:
    """Give a better line until its point is made, less the moves that could as well come later."""
    played, line = Move.parse(mistake.played), line[:_FURTHEST_POINT]
    positions = list(accumulate(line, Position.play, initial=before))
    # With no cause known, the point may be that another card takes the same place.
    same_place = [at for at, move in enumerate(line) if move.target == played.target != ""]
    steps = [cause.step for cause in mistake.causes] or same_place
    first = min(_first_difference(before, played, line), len(line) - 1, *steps)
    needed: list[Move] = []
    for point in range(first, len(line)):
        needed = _needed_for(positions, line, point)
        if is_point_made(mistake, before, needed, is_bad):
            break
    for count in range(_first_difference(before, played, needed) + 1, len(needed)):
        if is_point_made(mistake, before, needed[:count], is_bad):
            return tuple(map(str, needed[:count]))
    if needed[1:] and needed[-1] == played and not played.target:
        needed.pop()  # the same draw, which is now sound
    return tuple(map(str, needed))


def _needed_for(positions: list[Position], line: Sequence[Move], point: int) -> list[Move]:
    """List the move at `point`, after those of the earlier moves that can't wait until after it."""
    needed, goal = list(line[: point + 1]), positions[point + 1]
    for at in reversed(range(point)):
        rest = needed[at + 1 :]
        try:
            sooner = reduce(Position.play, rest, positions[at])
            if sooner.play(needed[at]) == goal:
                needed[at:], goal = rest, sooner
        except IllegalMove:
            continue
    return needed


def _first_difference(before: Position, played: Move, line: Sequence[Move]) -> int:
    """Count a line's moves before it turns the stock, or moves the card that is at stake.

    That is the card that `played` moved, or a waste card that it covered.
    """
    names = [played.source] if played.target else before.rules.wastes_in_use(1)
    at_stake = {card.serial for name in names for card in before.piles[name][-1:]}
    positions = accumulate(line, Position.play, initial=before)
    for at, (position, move) in enumerate(zip(positions, line, strict=False)):
        if not move.target or position.piles[move.source][-1].serial in at_stake:
            return at
    return len(line)
