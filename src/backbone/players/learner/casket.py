"""How the learner plays Casket."""

from collections.abc import Iterator, Sequence

from backbone.engine import Card, Kind, Move, Position
from backbone.engine.cards import KING
from backbone.players.learner import table
from backbone.players.learner.maxims import Maxim, Maxims
from backbone.players.learner.table import Choice, empty, fitting, occupied, top

MAXIMS = (
    *(Maxim.SORT_RESERVES, Maxim.DIG_TO_LOW, Maxim.JOIN_ROWS, Maxim.MAKE_ROOM),
    *(Maxim.LAST_SPACE_LOW, Maxim.ROWS_FIRST, Maxim.USE_MIDDLE_RESERVE),
)
# The highest ranks for the last empty pile, the first reserve and the second.
_VERY_LOW, _LOW, _MIDDLE = 3, 5, 8


def choices(position: Position, maxims: Maxims) -> Iterator[Choice]:
    """The learner's choices, best first."""
    rules, homes = position.rules, table.homes(position)
    rows, reserves = occupied(position, rules.names(Kind.ROW)), rules.names(Kind.RESERVE)
    supplies = (*rules.names(Kind.LID), *reserves)
    if Maxim.ROWS_FIRST in maxims:
        yield from fitting(position, [*table.shortest_first(position, rows), *supplies, "w"], homes)
    else:
        yield from fitting(position, [*supplies, *rows, "w"], homes)
    builds, spaces = table.takers(position, rows), empty(position, rules.names(Kind.ROW))
    if Maxim.JOIN_ROWS in maxims:
        yield from table.joins(position, rows, builds, len(spaces))
    yield from fitting(position, [*supplies, "w"], builds)
    sources = _fill_order(position, maxims) if spaces else []
    if Maxim.MAKE_ROOM in maxims:
        yield from table.filling([it for it in sources if _waiting_for(position, it)], spaces)
    if Maxim.LAST_SPACE_LOW in maxims and len(spaces) == 1 and position.piles["s"]:
        yield from table.filling([s for s in sources if top(position, s).rank <= _VERY_LOW], spaces)
    else:
        yield from table.filling(sources, spaces)
    if table.known(position, ["w"]):
        yield from ([Move("w", name)] for name in _reserve_order(position, maxims))
    yield from table.turn(position)


def evidence(position: Position, maxim: Maxim, move: Move) -> Sequence[Card]:
    """The other cards that a maxim looks at, to judge a move."""
    match maxim:
        case Maxim.MAKE_ROOM:
            return _waiting_for(position, move.source)
        case Maxim.DIG_TO_LOW:
            return position.piles[move.source][-2:-1]
    return ()


def _fill_order(position: Position, maxims: Maxims) -> list[str]:
    piles, reserves = position.piles, table.known(position, position.rules.names(Kind.RESERVE))
    if Maxim.DIG_TO_LOW in maxims:
        reserves.sort(key=lambda name: piles[name][-2].rank if piles[name][1:] else KING + 1)
    else:
        reserves.sort(key=lambda name: -len(piles[name]))
    return reserves + table.known(position, ["w"])


def _waiting_for(position: Position, source: str) -> list[Card]:
    """The lid cards and whole piles that could go onto this top card, in an empty pile."""
    lid = (card for name in position.rules.names(Kind.LID) for card in position.piles[name])
    fits = [card for card in lid if table.is_next_below(card, top(position, source))]
    return fits + table.rows_onto(position, source)


def _reserve_order(position: Position, maxims: Maxims) -> list[str]:
    names, rank = position.rules.names(Kind.RESERVE), top(position, "w").rank
    wanted = []
    if Maxim.USE_MIDDLE_RESERVE in maxims and rank > _MIDDLE and not position.piles[names[1]]:
        wanted.append(names[1])
    if Maxim.SORT_RESERVES in maxims:
        wanted.append(names[(rank > _LOW) + (rank > _MIDDLE)])
    return wanted + table.shortest_first(position, names)
