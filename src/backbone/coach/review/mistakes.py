"""What a review finds, as data that can be sent and stored without the solver."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from typing import Literal

from backbone.coach.review.causes import Cause, Harm
from backbone.engine import IllegalMove, Move, Position

Blame = Literal["mistake", "luck"]


@dataclass(frozen=True)
class Mistake:
    """A move that cost the game, or some of the chance. It is stored as JSON."""

    played: str  # empty in a practice position that comes from no player's game
    better: tuple[str, ...]  # better moves, until their point is made; empty if none was found
    lost: bool = False  # `played` is proved to turn a win into a loss, and `better` to keep it
    causes: tuple[Cause, ...] = ()
    blame: Blame | None = None
    needed_memory: bool = False  # of the order of the stock
    chances: tuple[float, float] | None = None  # on the table, after `better` and after `played`
    advised: bool = False  # the hint chose `played`
    chance_before: float | None = None  # on the table
    recalled: int | None = None  # the serial of the card that a lapse of memory forgot
    recalled_to: str = ""  # the pile that `played` keeps that card from, if there is one
    plan: tuple[str, ...] = ()  # the table's, against which `chances` were weighed
    coach_loses_too: bool = False  # it finds `played` clearly worse, but its own plan is lost too

    @property
    def cause(self) -> str | None:
        """The name of the first harm that the move did."""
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
    turning_point: int | None = None  # the number of the move that lost the game, from 1
    mistake: Mistake | None = None  # that move

    @property
    def proved(self) -> bool:
        """Whether the game is proved winnable before the turning point, and lost after it."""
        return self.last_winnable is not None and self.first_unwinnable == self.last_winnable + 1

    @property
    def better_move(self) -> str | None:
        """A move that is proved to win from `last_winnable`."""
        if self.mistake is None or self.last_winnable is None:
            return None
        return next(iter(self.mistake.better), None)


@dataclass(frozen=True)
class Drop:
    """A big fall in the chance of winning."""

    count: int  # of the moves before it
    is_luck: bool = False  # the move was sound, and turned a card
    coach_loses_too: bool = False  # the move was worse, but the better ones are proved to lose
    mistake: Mistake | None = None


@dataclass(frozen=True)
class Chart:
    """The chance at each position of a game, judged on the table, and its biggest falls."""

    chances: tuple[float, ...]
    drops: tuple[Drop, ...]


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
