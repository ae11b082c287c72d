"""What a review finds, as data that can be sent and stored without the solver."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from typing import Literal

from backbone.coach.review.causes import Cause, Harm
from backbone.engine import IllegalMove, Move, Position

Blame = Literal["mistake", "luck"]

_CLEAR_GAP = 0.08
# Near either end of the scale a smaller gap is clear too, if it doubles the odds.
_LEAST_GAP, _CLEAR_ODDS = 0.02, 2
_LONGEST_PLAN = 3  # moves that are worth spelling out
_FURTHEST_POINT = 40  # moves into a line, past which reordering it takes too long


@dataclass(frozen=True)
class Mistake:
    played: str  # empty in a practice position that comes from no player's game
    better: tuple[str, ...]  # a better move, and any that it prepares; empty if none was found
    lost: bool = False  # `played` is proved to turn a win into a loss, and `better` to keep it
    causes: tuple[Cause, ...] = ()
    blame: Blame | None = None
    needed_memory: bool = False  # of the order of the stock
    chances: tuple[float, float] | None = None  # the fair player's, after `better` and `played`

    @property
    def cause(self) -> str | None:
        return self.causes[0].harm.value if self.causes else None

    @property
    def was_plain(self) -> bool:
        """Whether the better move can be found from the table alone."""
        return self.blame == "mistake" and not self.needed_memory and bool(self.better)


@dataclass(frozen=True)
class Findings:
    """`last_winnable` and `first_unwinnable` count moves played; None where none is known."""

    last_winnable: int | None
    first_unwinnable: int | None
    better_move: str | None = None  # one that wins from `last_winnable`
    mistake: Mistake | None = None  # the losing move, if it is pinned down


@dataclass(frozen=True)
class Drop:
    count: int  # of the moves before it
    is_luck: bool = False  # the move was sound, and showed a new card
    mistake: Mistake | None = None


@dataclass(frozen=True)
class Chart:
    chances: tuple[float, ...]  # at each position, by what had shown by then
    drops: tuple[Drop, ...]


def is_clearly_better(chance: float, other: float) -> bool:
    doubles_odds = chance * (1 - other) >= _CLEAR_ODDS * other * (1 - chance)
    return chance - other >= (_LEAST_GAP if doubles_odds else _CLEAR_GAP)


def has_seen_stock(position: Position) -> bool:
    """Whether there is a stock whose cards have all shown. In the first round none has."""
    return position.round > 1 and bool(position.piles["s"])


def repeats(mistake: Mistake, before: Position, since: Sequence[Move]) -> list[Move]:
    """List the moves that would make the mistake again, after `since` was played in its place."""
    if not mistake.played:
        return []
    here, spoilt = reduce(Position.play, since, before), before.play(mistake.played)
    if any(cause.harm is Harm.DIRECTION for cause in mistake.causes):
        moves = [] if here.direction else here.legal_moves()
        return [move for move in moves if here.play(move).direction == spoilt.direction]
    for position, move in zip(
        accumulate(since, Position.play, initial=before), since, strict=False
    ):
        if position.play(move).key() == spoilt.key():
            return []  # it has been made already
        try:
            spoilt = spoilt.play(move)
        except IllegalMove:
            return []
    return [move for move in here.legal_moves() if here.play(move).key() == spoilt.key()]


def to_the_point(
    before: Position, played: Move, line: Sequence[Move], causes: Sequence[Cause] = ()
) -> tuple[str, ...]:
    """Give the opening of a better line, without the moves that could as well come later."""
    positions = list(accumulate(line[: _FURTHEST_POINT + 1], Position.play, initial=before))
    point = min([_first_difference(positions, played, line), *(cause.step for cause in causes)])
    if point > _FURTHEST_POINT:
        return (str(line[0]),)
    needed, goal = list(line[: point + 1]), positions[point + 1]
    for at in reversed(range(point)):
        rest = needed[at + 1 :]
        try:
            sooner = reduce(Position.play, rest, positions[at])
            if sooner.play(needed[at]) == goal:
                needed[at:], goal = rest, sooner
        except IllegalMove:
            continue
    return tuple(map(str, needed if len(needed) <= _LONGEST_PLAN else needed[:1]))


def _first_difference(positions: list[Position], played: Move, line: Sequence[Move]) -> int:
    """Where a line does something else with the card that was moved or covered, or turns on."""
    piles = positions[0].piles
    names = [played.source] if played.target else positions[0].rules.wastes_in_use(1)
    at_stake = {card.serial for name in names for card in piles[name][-1:]}
    for at, (position, move) in enumerate(zip(positions[:-1], line, strict=False)):
        if not move.target or position.piles[move.source][-1].serial in at_stake:
            return at
    return min(len(line) - 1, _FURTHEST_POINT + 1)
