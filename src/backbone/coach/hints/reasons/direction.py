"""Why Braid's foundations should build one way and not the other."""

from collections.abc import Sequence

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.engine import Kind, Position

_NAMED = 2  # cards from each end of the braid
_EARLY = 4  # cards after the base rank


def direction_fact(position: Position, way: int) -> Fact:
    """The cards that speak for building this way. There may be none.

    The braid unwinds from its free end, so a good way takes those cards early and deep ones late.
    An end of the braid is cited only if, as a whole, it favours this way.
    """
    rules = position.rules
    braid = list(positions.face_up_spots(position, rules.names(Kind.BRAID)[0]))
    fields = [it for n in rules.names(Kind.FIELD) for it in positions.face_up_spots(position, n)]
    third = len(braid) // 3
    near, far = [*fields, *braid[:third]], braid[::-1][:third]
    early, deep = _earliest(position, near, way), _earliest(position, far, -way)
    return Fact(Why.DIRECTION, cards=early, others=deep, number=way)


def _earliest(position: Position, spots: Sequence[Spot], way: int) -> tuple[Spot, ...]:
    turns = {spot: (spot.card.rank - position.base_rank) * way % 13 for spot in spots}
    if sum(2 * turn - 13 for turn in turns.values() if turn) >= 0:
        return ()
    early = {spot.code: spot for spot in reversed(spots) if 0 < turns[spot] <= _EARLY}
    return tuple(sorted(early.values(), key=turns.__getitem__)[:_NAMED])
