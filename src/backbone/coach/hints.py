"""What a move achieves, as facts drawn only from cards that show."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from backbone.engine import DRAW, Card, Kind, Move, Pile, Position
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


def describe(position: Position, move: Move) -> str:
    """For the middle of a sentence: "move the 6♠ from the waste to row 3"."""
    if not move.target:
        return "draw from the stock" if move == DRAW else "redeal"
    source, target = (position.rules.piles[name].label for name in (move.source, move.target))
    return f"move the {position.piles[move.source][-1].label} from {source} to {target}"


def reason(position: Position, move: Move) -> str:
    """What the move achieves."""
    if move.target:
        return f"It {' and '.join(list(_effects(position, move))[:2])}."
    if not any(each.target for each in position.legal_moves()):
        return "Nothing else can move."
    if next(foundation_moves(position), None):
        return "A card could go to a foundation, but the fair player holds it back."
    return "No card can go to a foundation just now."


def _effects(position: Position, move: Move) -> Iterator[str]:
    rules, after = position.rules, position.play(move)
    source, target = rules.piles[move.source], rules.piles[move.target]
    if after.direction != position.direction:
        yield f"sets every foundation building {'up' if after.direction > 0 else 'down'}"
    elif target.kind is Kind.FOUNDATION and source.kind is not Kind.FOUNDATION:
        yield "scores at no risk" if rules.is_safe(position, source, target) else "scores"
    elif source.kind is Kind.FOUNDATION:
        yield "changes what the foundations take"
    elif target.kind in _PARKING:
        yield "parks the card for later"
    elif below := position.piles[target.name]:
        yield f"builds on the {below[-1].label}"
    else:
        yield "puts an empty place to work"

    left = position.piles[source.name][:-1]
    if source.kind is Kind.COCCYX:
        yield "unblocks the backbone"
    elif left and position.hidden_count(source.name):
        yield "turns up a hidden card"
    elif left:
        yield f"uncovers the {left[-1].label}"
    elif after.piles[source.name]:
        yield f"brings in a card from {rules.piles[rules.refills[source.name]].label}"
    else:
        yield f"empties {source.label}"
