"""What Backbone and Casket have in common: rows that build down, and empty rows to be filled."""

from collections.abc import Iterator, Sequence

from backbone.engine import Card, Kind, Position
from backbone.players.learner import table
from backbone.players.learner.maxims import Maxim, Maxims
from backbone.players.learner.table import Choice, empty, fitting, occupied, top


def plays(position: Position, maxims: Maxims, supplies: Sequence[str]) -> Iterator[Choice]:
    """The choices that fill no row: to a foundation, a row onto another, and a supply's builds."""
    rows = occupied(position, position.rules.names(Kind.ROW))
    if Maxim.ROWS_FIRST in maxims:
        sources = [*table.shortest_first(position, rows), *supplies, "w"]
    else:
        sources = [*supplies, *rows, "w"]
    yield from fitting(position, sources, table.homes(position))
    builds = table.takers(position, rows)
    if Maxim.JOIN_ROWS in maxims:
        yield from table.joins(position, rows, builds, len(spaces(position)))
    yield from fitting(position, supplies, builds)


def builds_from_waste(position: Position) -> Iterator[Choice]:
    rows = occupied(position, position.rules.names(Kind.ROW))
    return fitting(position, ["w"], table.takers(position, rows))


def spaces(position: Position) -> list[str]:
    return empty(position, position.rules.names(Kind.ROW))


def is_last_space(position: Position) -> bool:
    """Whether one row is empty, with cards still to be drawn."""
    return len(spaces(position)) == 1 and bool(position.piles["s"])


def waiting_for(position: Position, source: str) -> list[Card]:
    """The lid cards, and bottom cards of rows, that could follow this top card to an empty row."""
    rules, piles, card = position.rules, position.piles, top(position, source)
    if not (count := len(spaces(position))):
        return []
    lid = (each for name in rules.names(Kind.LID) for each in piles[name])
    rows = (piles[name] for name in occupied(position, rules.names(Kind.ROW)))
    movable = (row[0] for row in rows if table.can_shift(len(row), count - 1))
    return [it for it in (*lid, *movable) if (it.suit, it.rank + 1) == (card.suit, card.rank)]


def playable(position: Position, cards: Sequence[Card]) -> list[Card]:
    """Those of these cards that would fit on a row or a foundation."""
    rows = occupied(position, position.rules.names(Kind.ROW))
    targets = table.takers(position, rows) | table.homes(position)
    return [card for card in cards if card.code in targets]


def uncovered(position: Position, source: str) -> list[Card]:
    """The card under a pile's top card, or the two that the coccyx blocks."""
    piles = position.piles
    if source == "c":
        return [card for name in position.rules.names(Kind.COLUMN) for card in piles[name][-1:]]
    return list(piles[source][-2:-1])


def freed(position: Position, source: str) -> list[Card]:
    """The cards that could be played once this pile's top card has gone."""
    return playable(position, uncovered(position, source))
