"""How the learner plays Backbone."""

from collections.abc import Iterator, Sequence

from backbone.engine import Card, Kind, Move, Position
from backbone.players.learner import table
from backbone.players.learner.maxims import Maxim, Maxims
from backbone.players.learner.table import Choice, empty, fitting, occupied, top

MAXIMS = (
    *(Maxim.JOIN_ROWS, Maxim.BUILD_FROM_WASTES, Maxim.SPACE_FOR_BACKBONE, Maxim.DIG_TO_PLAY),
    *(Maxim.MAKE_ROOM, Maxim.SAVE_FOR_JOIN, Maxim.ROWS_FIRST),
)
_LOOKED_AT = 2  # cards under a column's top one


def choices(position: Position, maxims: Maxims) -> Iterator[Choice]:
    """The learner's choices, best first."""
    rules, piles, homes = position.rules, position.piles, table.homes(position)
    rows = occupied(position, rules.names(Kind.ROW))
    backbone = ["c"] if piles.get("c") else occupied(position, rules.names(Kind.COLUMN))
    if Maxim.ROWS_FIRST in maxims:
        yield from fitting(position, [*table.shortest_first(position, rows), *backbone, "w"], homes)
    else:
        yield from fitting(position, [*backbone, *rows, "w"], homes)
    builds, spaces = table.takers(position, rows), empty(position, rules.names(Kind.ROW))
    if Maxim.JOIN_ROWS in maxims:
        yield from table.joins(position, rows, builds, len(spaces))
    yield from fitting(position, backbone, builds)
    if Maxim.BUILD_FROM_WASTES in maxims:
        yield from fitting(position, ["w"], builds)
    if spaces:
        sources = _fill_order(
            position, backbone if rules.options["reserve_to_space"] else [], maxims
        )
        if Maxim.MAKE_ROOM in maxims:
            yield from table.filling(
                [it for it in sources if table.rows_onto(position, it)], spaces
            )
        if not (Maxim.SAVE_FOR_JOIN in maxims and piles["s"] and _next_to_join(position)):
            yield from table.filling(sources, spaces)
    yield from table.turn(position)
    yield from fitting(position, ["w"], builds)


def evidence(position: Position, maxim: Maxim, move: Move) -> Sequence[Card]:
    """The other cards that a maxim looks at, to judge a move."""
    match maxim:
        case Maxim.MAKE_ROOM:
            return table.rows_onto(position, move.source)
        case Maxim.SAVE_FOR_JOIN:
            return _next_to_join(position)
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
    """How far under a column's top card lies one that fits somewhere, or on that card. Else 0."""
    rules = position.rules
    if rules.piles[name].kind is not Kind.COLUMN:
        return 0
    targets = table.takers(position, occupied(position, rules.names(Kind.ROW)))
    targets |= table.homes(position)
    for depth, card in enumerate(position.piles[name][-2::-1][:_LOOKED_AT], 1):
        if card.code in targets or table.is_next_below(card, top(position, name)):
            return depth
    return 0


def _next_to_join(position: Position) -> list[Card]:
    """The bottom cards of the rows that one more empty row would let move onto another."""
    names = position.rules.names(Kind.ROW)
    rows = occupied(position, names)
    builds, spaces = table.takers(position, rows), len(names) - len(rows)
    piles = (position.piles[name] for name in rows)
    return [it[0] for it in piles if it[0].code in builds and table.can_shift(len(it), spaces + 1)]
