"""What a move achieves, as facts drawn only from cards that show."""

from enum import Enum, auto
from typing import NamedTuple

from backbone.engine import Card, Kind, Move, Pile, Position
from backbone.engine.assist import foundation_moves

_PARKING = (Kind.HELPER, Kind.FIELD, Kind.RESERVE)


class Effect(Enum):
    # Why to draw
    ONLY_MOVE = auto()
    HOLDS_BACK = auto()
    NOTHING_SCORES = auto()
    # Where the card lands
    SETS_UP = auto()
    SETS_DOWN = auto()
    SCORES_SAFELY = auto()
    SCORES = auto()
    TAKES_BACK = auto()
    PARKS = auto()
    BUILDS = auto()
    FILLS_SPACE = auto()
    # What it leaves behind
    UNBLOCKS = auto()
    TURNS_UP = auto()
    UNCOVERS = auto()
    REFILLS = auto()
    EMPTIES = auto()


class Reason(NamedTuple):
    effect: Effect
    card: Card | None = None
    pile: Pile | None = None


def reasons(position: Position, move: Move) -> list[Reason]:
    if move.target:
        after = position.play(move)
        return [_at_target(position, after, move), _at_source(position, after, move)]
    if not any(each.target for each in position.legal_moves()):
        return [Reason(Effect.ONLY_MOVE)]
    could_score = next(foundation_moves(position), None)
    return [Reason(Effect.HOLDS_BACK if could_score else Effect.NOTHING_SCORES)]


def _at_target(position: Position, after: Position, move: Move) -> Reason:
    rules = position.rules
    source, target = rules.piles[move.source], rules.piles[move.target]
    if after.direction != position.direction:
        return Reason(Effect.SETS_UP if after.direction > 0 else Effect.SETS_DOWN)
    if source.kind is Kind.FOUNDATION:
        return Reason(Effect.TAKES_BACK)
    if target.kind is Kind.FOUNDATION:
        is_safe = rules.is_safe(position, source, target)
        return Reason(Effect.SCORES_SAFELY if is_safe else Effect.SCORES)
    if target.kind in _PARKING:
        return Reason(Effect.PARKS)
    below = position.piles[target.name]
    return Reason(Effect.BUILDS, below[-1]) if below else Reason(Effect.FILLS_SPACE)


def _at_source(position: Position, after: Position, move: Move) -> Reason:
    rules, left = position.rules, position.piles[move.source][:-1]
    if rules.piles[move.source].kind is Kind.COCCYX:
        return Reason(Effect.UNBLOCKS)
    if left and position.hidden_count(move.source):
        return Reason(Effect.TURNS_UP)
    if left:
        return Reason(Effect.UNCOVERS, left[-1])
    if after.piles[move.source]:
        return Reason(Effect.REFILLS, pile=rules.piles[rules.refills[move.source]])
    return Reason(Effect.EMPTIES)
