"""A player who never looks ahead, sees no hidden card, and has only the maxims given to it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from backbone.engine import Card, Kind, Move, Pile, Position, assist


class Maxim(StrEnum):
    """A rule of thumb. `wording.advice` says each in words."""

    JOIN_ROWS = auto()
    SPACE_FOR_BACKBONE = auto()
    DIG_TO_LOW = auto()
    READ_BRAID = auto()
    PARK_SOON = auto()
    NO_TWINS = auto()
    HOLD_FOR_BRAID = auto()
    SORT_RESERVES = auto()
    RESERVES_FIRST = auto()
    BUILD_FROM_WASTES = auto()


Maxims = Collection[Maxim]

# How much a move appeals. One below DRAWING is made only when the stock can't be turned.
NEVER, LAST_RESORT, DRAWING, FILLING, BUILDING, HOME = 0, 1, 5, 10, 20, 30
SOON = 3  # cards that must go home before one that is worth parking
NEAR_THE_END = 6  # cards of the braid


class Ruling(NamedTuple):
    """A maxim that tells two moves apart, and the face-up cards that it looks at to do so."""

    maxim: Maxim
    cards: tuple[Card, ...]


def maxims_of(family: str) -> tuple[Maxim, ...]:
    return FAMILIES[family].maxims


def play_out(position: Position, maxims: Maxims | None = None) -> Position:
    """Play until the game is won or no move appeals, and return the last position."""
    while moves := next_moves(position, maxims):
        for move in moves:
            position = position.play(move)
    return position


def next_moves(position: Position, maxims: Maxims | None = None) -> list[Move]:
    """Choose a move, or those that shift a row. None is ever reversed, so every game ends."""
    maxims = maxims_of(position.rules.family) if maxims is None else maxims
    most, best = max(_choices(position, maxims), key=lambda each: each[0], default=(NEVER, []))
    return best if most > NEVER else []


def deciding_maxim(position: Position, better: Move, worse: Move, among: Maxims) -> Ruling | None:
    """Find the first of `among` without which the learner would no longer prefer `better`."""
    every = set(maxims_of(position.rules.family))

    def prefers(maxims: Maxims) -> bool:
        choices = list(_choices(position, maxims))
        first, second = (max(w for w, m in choices if m[0] == move) for move in (better, worse))
        return first > second

    if not prefers(every):
        return None
    cards = tuple(dict.fromkeys(position.piles[m.source][-1] for m in (better, worse) if m.target))
    return next((Ruling(each, cards) for each in among if not prefers(every - {each})), None)


def _choices(position: Position, maxims: Maxims) -> Iterator[tuple[float, list[Move]]]:
    rules = position.rules
    appeal = FAMILIES[rules.family].appeal
    for move in position.legal_moves():
        if move.target:
            source, target = rules.piles[move.source], rules.piles[move.target]
            is_back = source.kind is Kind.FOUNDATION
            yield NEVER if is_back else appeal(position, source, target, maxims), [move]
        else:
            yield DRAWING, [move]
    if Maxim.JOIN_ROWS in maxims:
        yield from ((HOME - 1, moves) for moves in _joins(position))


def _joins(position: Position) -> Iterator[list[Move]]:
    """The ways to put the whole of one row onto another."""
    rules, piles = position.rules, position.piles
    rows = [name for name in rules.names(Kind.ROW) + rules.names(Kind.OUTER) if piles[name]]
    spaces = sum(not piles[name] for name in rules.names(Kind.ROW))
    for target in rows:
        codes = rules.intake(position, rules.piles[target]).codes
        for source in rows:
            cards = piles[source]
            if cards[0].code in codes and source != target and len(cards) <= 2**spaces:
                yield assist.run_moves(position, source, len(cards), target)


def _filling_from(cards: Sequence[Card], maxims: Maxims) -> float:
    """Prefers the fullest pile or, by maxim, the one with a low card near its top."""
    if Maxim.DIG_TO_LOW not in maxims:
        return FILLING + len(cards) / 200
    costs = (card.rank + 2 * depth for depth, card in enumerate(cards[-2::-1]))
    return FILLING + 1 - min(costs, default=20) / 20


def _backbone(position: Position, source: Pile, target: Pile, maxims: Maxims) -> float:
    rules, digs = position.rules, source.kind in (Kind.COLUMN, Kind.COCCYX)
    if target.kind is Kind.FOUNDATION:
        return HOME + digs
    if source.kind is Kind.ROW:
        return NEVER
    if position.piles[target.name]:
        return BUILDING + digs
    if digs:
        return _filling_from(position.piles[source.name], maxims)
    can_dig = rules.options["reserve_to_space"] and any(
        position.piles[name] for name in rules.names(Kind.COLUMN)
    )
    return NEVER if can_dig and Maxim.SPACE_FOR_BACKBONE in maxims else FILLING + 2


def _braid_or_fort(position: Position, source: Pile, target: Pile, maxims: Maxims) -> float:
    rules, card, way = position.rules, position.piles[source.name][-1], position.direction
    is_open = bool(position.base_rank) and not way
    if is_open and Maxim.READ_BRAID in maxims:
        way = better_direction(position)
    if target.kind is Kind.FOUNDATION:
        if is_open and way and rules.direction_after(position, card, target) == -way:
            return NEVER
        if source.kind in (Kind.BRAID, Kind.FIELD):
            return HOME + 2
        if Maxim.HOLD_FOR_BRAID in maxims and _is_wanted_for_the_braid(position, card):
            return NEVER
        return HOME + (source.kind is Kind.HELPER)
    if source.kind is not Kind.WASTE:
        return NEVER
    places = rules.names(Kind.HELPER) + rules.names(Kind.FIELD)
    if Maxim.NO_TWINS in maxims and any(card in position.piles[name] for name in places):
        return LAST_RESORT
    wait = min(_wait(position, card, each) for each in ([way] if way else [1, -1]))
    return LAST_RESORT if Maxim.PARK_SOON in maxims and wait > SOON else FILLING


def _is_wanted_for_the_braid(position: Position, card: Card) -> bool:
    rules = position.rules
    homes = (rules.intake(position, rules.piles[n]) for n in rules.foundations_of(card.suit))
    return (
        position.redeals_left > 0
        and card in position.piles["b"][-NEAR_THE_END:]
        and sum(card.code in home.codes for home in homes) == 1
    )


def _wait(position: Position, card: Card, way: int) -> int:
    """How many cards must go home before this one can."""
    rules, waits = position.rules, [13]
    for name in rules.foundations_of(card.suit):
        if position.base_rank:
            place = (card.rank - position.base_rank) * way % 13
        else:
            place = card.rank - 1 if rules.piles[name].number % 2 else 13 - card.rank
        if place >= len(position.piles[name]):
            waits.append(place - len(position.piles[name]))
    return min(waits)


def better_direction(position: Position) -> int:
    """The direction in which the nearer half of the braid is wanted sooner than the farther."""
    fields = [card for name in position.rules.names(Kind.FIELD) for card in position.piles[name]]
    cards = [*position.piles["b"], *fields]
    half = len(cards) // 2

    def lateness(way: int) -> int:
        places = [(card.rank - position.base_rank) * way % 13 for card in cards]
        return sum(places[half:]) - sum(places[:half])

    return min((1, -1), key=lateness)


def _casket(position: Position, source: Pile, target: Pile, maxims: Maxims) -> float:
    cards, under = position.piles[source.name], position.piles[target.name]
    if target.kind is Kind.FOUNDATION:
        return HOME + (source.kind is Kind.LID)
    if source.kind is Kind.ROW:
        return NEVER
    if target.kind is Kind.RESERVE:
        if Maxim.SORT_RESERVES in maxims:
            return LAST_RESORT + (target.number == 1 + (cards[-1].rank > 5) + (cards[-1].rank > 9))
        return LAST_RESORT + 1 / (1 + len(under))
    if under:
        return BUILDING + (source.kind is Kind.LID)
    return _filling_from(cards, maxims)


def _well(position: Position, source: Pile, target: Pile, maxims: Maxims) -> float:
    from_waste = source.kind is Kind.WASTE
    digs = not from_waste and Maxim.RESERVES_FIRST in maxims
    if target.kind is Kind.FOUNDATION:
        return HOME + digs
    if source.kind in (Kind.ROW, Kind.OUTER):
        return NEVER
    if not position.piles[target.name]:
        return FILLING + digs
    return LAST_RESORT if from_waste and Maxim.BUILD_FROM_WASTES not in maxims else BUILDING + digs


class FamilyRules(NamedTuple):
    """How a family's moves are scored, and the maxims that apply to it."""

    appeal: Callable[[Position, Pile, Pile, Maxims], float]
    maxims: tuple[Maxim, ...]


FAMILIES = {
    "backbone": FamilyRules(
        _backbone, (Maxim.JOIN_ROWS, Maxim.SPACE_FOR_BACKBONE, Maxim.DIG_TO_LOW)
    ),
    "braid": FamilyRules(_braid_or_fort, (Maxim.READ_BRAID, Maxim.PARK_SOON, Maxim.NO_TWINS)),
    "fort": FamilyRules(_braid_or_fort, (Maxim.HOLD_FOR_BRAID, Maxim.PARK_SOON, Maxim.NO_TWINS)),
    "casket": FamilyRules(_casket, (Maxim.SORT_RESERVES, Maxim.DIG_TO_LOW, Maxim.JOIN_ROWS)),
    "well": FamilyRules(_well, (Maxim.BUILD_FROM_WASTES, Maxim.RESERVES_FIRST, Maxim.JOIN_ROWS)),
}
