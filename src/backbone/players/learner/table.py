"""What the learner reads off the table in every family."""

from collections.abc import Iterable, Iterator

from backbone.engine import DRAW, REDEAL, Card, Kind, Move, Position, assist
from backbone.engine.cards import UNKNOWN

Choice = list[Move]
"""One move, or all those that shift a row."""

Takers = dict[int, list[str]]
"""For a card's code, the piles that would take it."""


def takers(position: Position, names: Iterable[str]) -> Takers:
    rules, found = position.rules, Takers()
    for name in names:
        for code in rules.intake(position, rules.piles[name]).codes:
            found.setdefault(code, []).append(name)
    return found


def homes(position: Position) -> Takers:
    return takers(position, position.rules.names(Kind.FOUNDATION))


def fitting(position: Position, sources: Iterable[str], targets: Takers) -> Iterator[Choice]:
    """The moves of these piles' top cards, in the order of the piles."""
    piles, moves = position.piles, position.rules.moves
    for source in sources:
        if (cards := piles[source]) and cards[-1].code in targets:
            for target in targets[cards[-1].code]:
                yield [moves[source][target]]


def occupied(position: Position, names: Iterable[str]) -> list[str]:
    piles = position.piles
    return [name for name in names if piles[name]]


def empty(position: Position, names: Iterable[str]) -> list[str]:
    piles = position.piles
    return [name for name in names if not piles[name]]


def top(position: Position, name: str) -> Card:
    return position.piles[name][-1]


def can_shift(cards: int, spaces: int) -> bool:
    """Whether a row of so many cards can move by way of so many empty rows."""
    return cards <= 1 << spaces


def joins(
    position: Position, rows: Iterable[str], targets: Takers, spaces: int
) -> Iterator[Choice]:
    """The ways to put the whole of a row onto another pile."""
    for source in rows:
        cards = position.piles[source]
        for target in targets.get(cards[0].code, ()):
            if target != source and can_shift(len(cards), spaces):
                yield assist.run_moves(position, source, len(cards), target)


def join_targets(position: Position, source: str) -> list[Card]:
    """The top cards of the other rows on which a row's bottom card fits."""
    rules = position.rules
    rows = occupied(position, rules.names(Kind.ROW) + rules.names(Kind.OUTER))
    if source not in rows:
        return []
    fits = takers(position, rows).get(position.piles[source][0].code, ())
    return [top(position, name) for name in fits if name != source]


def turn(position: Position) -> Iterator[Choice]:
    """The draw or the redeal, if either is legal."""
    if not position.rules.why_no_draw(position):
        yield [DRAW]
    elif not position.rules.why_no_redeal(position):
        yield [REDEAL]


def known(position: Position, names: Iterable[str]) -> list[str]:
    """The piles whose top card can move. At a table of real cards, one may be unknown."""
    return [name for name in occupied(position, names) if top(position, name) is not UNKNOWN]


def shortest_first(position: Position, names: Iterable[str]) -> list[str]:
    piles = position.piles
    return sorted(names, key=lambda name: len(piles[name]))


def filling(sources: Iterable[str], spaces: list[str]) -> list[Choice]:
    return [[Move(source, space)] for source in sources for space in spaces]
