"""How the learner plays Casket."""

from collections.abc import Iterator, Sequence

from backbone.engine import Card, Kind, Move, Position
from backbone.engine.cards import KING
from backbone.players.learner import rows, table
from backbone.players.learner.maxims import Maxim, Maxims
from backbone.players.learner.table import Choice, empty, filling, top

MAXIMS = (
    *(Maxim.SORT_RESERVES, Maxim.DIG_TO_LOW, Maxim.JOIN_ROWS, Maxim.MAKE_ROOM),
    *(Maxim.SAVE_LAST_SPACE, Maxim.ROWS_FIRST),
)
_LOW, _MIDDLE = 5, 8  # the highest ranks for the first reserve and the second


def choices(position: Position, maxims: Maxims) -> Iterator[Choice]:
    """The learner's choices, best first."""
    rules = position.rules
    yield from rows.plays(position, maxims, rules.names(Kind.LID) + rules.names(Kind.RESERVE))
    yield from rows.builds_from_waste(position)
    if spaces := rows.spaces(position):
        sources = _fill_order(position, maxims)
        if Maxim.MAKE_ROOM in maxims:
            yield from filling([it for it in sources if rows.waiting_for(position, it)], spaces)
        if Maxim.SAVE_LAST_SPACE in maxims and rows.is_last_space(position):
            low = (it for it in sources if top(position, it).rank <= _LOW)
            sources = [it for it in low if rows.freed(position, it)]
        yield from filling(sources, spaces)
    if table.known(position, ["w"]):
        yield from ([Move("w", name)] for name in _reserve_order(position, maxims))
    yield from table.turn(position)


def evidence(position: Position, maxim: Maxim, move: Move) -> Sequence[Card]:
    """The other cards that a maxim looks at, to judge a move."""
    match maxim:
        case Maxim.JOIN_ROWS:
            return table.join_targets(position, move.source)
        case Maxim.MAKE_ROOM:
            return rows.waiting_for(position, move.source)
        case Maxim.DIG_TO_LOW | Maxim.SAVE_LAST_SPACE:
            return rows.uncovered(position, move.source)
    return ()


def reserve_for(card: Card) -> int:
    """Which reserve is meant for a card's rank, from 0."""
    return (card.rank > _LOW) + (card.rank > _MIDDLE)


def _fill_order(position: Position, maxims: Maxims) -> list[str]:
    piles, reserves = position.piles, table.known(position, position.rules.names(Kind.RESERVE))
    if Maxim.DIG_TO_LOW in maxims:
        reserves.sort(key=lambda name: piles[name][-2].rank if piles[name][1:] else KING + 1)
    else:
        reserves.sort(key=lambda name: -len(piles[name]))
    return reserves + table.known(position, ["w"])


def _reserve_order(position: Position, maxims: Maxims) -> list[str]:
    names, own = position.rules.names(Kind.RESERVE), reserve_for(top(position, "w"))
    wanted = []
    if Maxim.SORT_RESERVES in maxims:
        wanted = [*empty(position, reversed(names[: own + 1])), names[own]]
    return wanted + table.shortest_first(position, names)
