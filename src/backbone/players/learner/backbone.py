"""How the learner plays Backbone."""

from collections.abc import Iterator, Sequence

from backbone.engine import Card, Kind, Move, Position
from backbone.players.learner import rows, table
from backbone.players.learner.maxims import Maxim, Maxims
from backbone.players.learner.table import Choice, filling, occupied

MAXIMS = (
    *(Maxim.JOIN_ROWS, Maxim.BUILD_FROM_WASTES, Maxim.SPACE_FOR_BACKBONE, Maxim.DIG_TO_PLAY),
    *(Maxim.MAKE_ROOM, Maxim.SAVE_LAST_SPACE, Maxim.ROWS_FIRST),
)
_LOOKED_AT = 2  # cards under a column's top one


def choices(position: Position, maxims: Maxims) -> Iterator[Choice]:
    """The learner's choices, best first."""
    rules = position.rules
    backbone = ["c"] if position.piles.get("c") else occupied(position, rules.names(Kind.COLUMN))
    yield from rows.plays(position, maxims, backbone)
    if Maxim.BUILD_FROM_WASTES in maxims:
        yield from rows.builds_from_waste(position)
    if spaces := rows.spaces(position):
        sources = _fill_order(
            position, backbone if rules.options["reserve_to_space"] else [], maxims
        )
        if Maxim.MAKE_ROOM in maxims:
            yield from filling([it for it in sources if rows.waiting_for(position, it)], spaces)
        if Maxim.SAVE_LAST_SPACE in maxims and rows.is_last_space(position):
            sources = [it for it in sources if rows.freed(position, it)]
        yield from filling(sources, spaces)
    yield from table.turn(position)
    yield from rows.builds_from_waste(position)


def evidence(position: Position, maxim: Maxim, move: Move) -> Sequence[Card]:
    """The other cards that a maxim looks at, to judge a move."""
    match maxim:
        case Maxim.JOIN_ROWS:
            return table.join_targets(position, move.source)
        case Maxim.MAKE_ROOM:
            return rows.waiting_for(position, move.source)
        case Maxim.SAVE_LAST_SPACE:
            return rows.uncovered(position, move.source)
        case Maxim.DIG_TO_PLAY if depth := _depth_of_playable(position, move.source):
            return [position.piles[move.source][-1 - depth]]
    return ()


def _fill_order(position: Position, backbone: list[str], maxims: Maxims) -> list[str]:
    longest_first = sorted(backbone, key=lambda name: -len(position.piles[name]))
    if Maxim.SPACE_FOR_BACKBONE in maxims and position.round == 1:
        sources = table.known(position, [*longest_first, "w"])
    else:
        sources = table.known(position, ["w", *longest_first])
    if Maxim.DIG_TO_PLAY in maxims:
        sources.sort(key=lambda name: _depth_of_playable(position, name) or _LOOKED_AT + 1)
    return sources


def _depth_of_playable(position: Position, name: str) -> int:
    """How far under a column's top card lies one that fits on a row or a foundation. Else 0."""
    if position.rules.piles[name].kind is not Kind.COLUMN:
        return 0
    below = position.piles[name][-2::-1][:_LOOKED_AT]
    return next((below.index(card) + 1 for card in rows.playable(position, below)), 0)
