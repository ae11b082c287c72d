"""A move in words, and a short reason for it drawn only from cards that show."""

from collections.abc import Iterator

from backbone.engine import DRAW, Kind, Move, Position
from backbone.engine.assist import foundation_moves

_PARKING = (Kind.HELPER, Kind.FIELD, Kind.RESERVE)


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
