"""The part of a better line that a review shows, and that its puzzle asks for."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate

from backbone.coach.review.mistakes import Mistake, repeats
from backbone.engine import IllegalMove, Move, Position

_FURTHEST_POINT = 60  # moves into a line, past which reordering it takes too long

IsBad = Callable[[Sequence[Move], Move], bool]
"""Says whether a move is still bad, after these moves were played in place of the mistake."""


def is_point_made(mistake: Mistake, before: Position, since: Sequence[Move], is_bad: IsBad) -> bool:
    """Say whether sound moves, played in place of a mistake, have got past it.

    They have once the stock is turned, or once the mistake can't be made again or does no harm.
    """
    if any(not move.target for move in since):
        return True
    played = Move.parse(mistake.played)
    again = repeats(mistake, before, since) if played.target else [played]
    legal = reduce(Position.play, since, before).legal_moves()
    return not any(move in legal and is_bad(since, move) for move in again[:1])


def to_the_point(
    mistake: Mistake, before: Position, line: Sequence[Move], is_bad: IsBad
) -> tuple[str, ...]:
    """Give a better line until its point is made, less the moves that could as well come later."""
    played, line = Move.parse(mistake.played), line[:_FURTHEST_POINT]
    positions = list(accumulate(line, Position.play, initial=before))
    first = min([_first_difference(positions, played, line), *(it.step for it in mistake.causes)])
    needed: list[Move] = []
    for point in range(first, len(line)):
        needed = _needed_for(positions, line, point)
        if is_point_made(mistake, before, needed, is_bad):
            break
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


def _first_difference(positions: list[Position], played: Move, line: Sequence[Move]) -> int:
    """Find where a line first moves the card that was moved or covered, or turns the stock."""
    piles = positions[0].piles
    names = [played.source] if played.target else positions[0].rules.wastes_in_use(1)
    at_stake = {card.serial for name in names for card in piles[name][-1:]}
    for at, (position, move) in enumerate(zip(positions, line, strict=False)):
        if not move.target or position.piles[move.source][-1].serial in at_stake:
            return at
    return len(line) - 1
