"""A player who never looks ahead, sees no hidden card, and has only the habits given to it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from backbone.engine import Card, Kind, Move, Pile, Position, assist


class Habit(StrEnum):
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


Habits = Collection[Habit]

# How much a move appeals. One below DRAWING is made only when the stock can't be turned.
NEVER, LAST_RESORT, DRAWING, FILLING, BUILDING, HOME = 0, 1, 5, 10, 20, 30
SOON = 3  # cards that must go home before one that is worth parking
NEAR_THE_END = 6  # cards of the braid


def play_out(position: Position, habits: Habits) -> Position:
    """Play until the game is won or no move appeals, and return the last position."""
    while moves := next_moves(position, habits):
        for move in moves:
            position = position.play(move)
    return position


def next_moves(position: Position, habits: Habits) -> list[Move]:
    """Choose a move, or those that shift a row. None is ever reversed, so every game ends."""
    rules = position.rules
    appeal = FAMILIES[rules.family].appeal
    best: list[Move] = []
    most: float = NEVER
    for move in position.legal_moves():
        if move.target:
            source, target = rules.piles[move.source], rules.piles[move.target]
            is_back = source.kind is Kind.FOUNDATION
            worth = NEVER if is_back else appeal(position, source, target, habits)
        else:
            worth = DRAWING
        if worth > most:
            best, most = [move], worth
    if most < HOME and Habit.JOIN_ROWS in habits:
        return next(_joins(position), best)
    return best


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


def _filling_from(cards: Sequence[Card], habits: Habits) -> float:
    """Prefers the fullest pile or, by habit, the one with a low card near its top."""
    if Habit.DIG_TO_LOW not in habits:
        return FILLING + len(cards) / 200
    costs = (card.rank + 2 * depth for depth, card in enumerate(cards[-2::-1]))
    return FILLING + 1 - min(costs, default=20) / 20


def _backbone(position: Position, source: Pile, target: Pile, habits: Habits) -> float:
    rules, digs = position.rules, source.kind in (Kind.COLUMN, Kind.COCCYX)
    if target.kind is Kind.FOUNDATION:
        return HOME + digs
    if source.kind is Kind.ROW:
        return NEVER
    if position.piles[target.name]:
        return BUILDING + digs
    if digs:
        return _filling_from(position.piles[source.name], habits)
    can_dig = rules.options["reserve_to_space"] and any(
        position.piles[name] for name in rules.names(Kind.COLUMN)
    )
    return NEVER if can_dig and Habit.SPACE_FOR_BACKBONE in habits else FILLING + 2


def _braid_or_fort(position: Position, source: Pile, target: Pile, habits: Habits) -> float:
    rules, card, way = position.rules, position.piles[source.name][-1], position.direction
    is_open = bool(position.base_rank) and not way
    if is_open and Habit.READ_BRAID in habits:
        way = better_direction(position)
    if target.kind is Kind.FOUNDATION:
        if is_open and way and rules.direction_after(position, card, target) == -way:
            return NEVER
        if source.kind in (Kind.BRAID, Kind.FIELD):
            return HOME + 2
        if Habit.HOLD_FOR_BRAID in habits and _is_wanted_for_the_braid(position, card):
            return NEVER
        return HOME + (source.kind is Kind.HELPER)
    if source.kind is not Kind.WASTE:
        return NEVER
    places = rules.names(Kind.HELPER) + rules.names(Kind.FIELD)
    if Habit.NO_TWINS in habits and any(card in position.piles[name] for name in places):
        return LAST_RESORT
    wait = min(_wait(position, card, each) for each in ([way] if way else [1, -1]))
    return LAST_RESORT if Habit.PARK_SOON in habits and wait > SOON else FILLING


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


def _casket(position: Position, source: Pile, target: Pile, habits: Habits) -> float:
    cards, under = position.piles[source.name], position.piles[target.name]
    if target.kind is Kind.FOUNDATION:
        return HOME + (source.kind is Kind.LID)
    if source.kind is Kind.ROW:
        return NEVER
    if target.kind is Kind.RESERVE:
        if Habit.SORT_RESERVES in habits:
            return LAST_RESORT + (target.number == 1 + (cards[-1].rank > 5) + (cards[-1].rank > 9))
        return LAST_RESORT + 1 / (1 + len(under))
    if under:
        return BUILDING + (source.kind is Kind.LID)
    return _filling_from(cards, habits)


def _well(position: Position, source: Pile, target: Pile, habits: Habits) -> float:
    from_waste = source.kind is Kind.WASTE
    digs = not from_waste and Habit.RESERVES_FIRST in habits
    if target.kind is Kind.FOUNDATION:
        return HOME + digs
    if source.kind in (Kind.ROW, Kind.OUTER):
        return NEVER
    if not position.piles[target.name]:
        return FILLING + digs
    return LAST_RESORT if from_waste and Habit.BUILD_FROM_WASTES not in habits else BUILDING + digs


class FamilyRules(NamedTuple):
    """How a family's moves are scored, and the habits that apply to it."""

    appeal: Callable[[Position, Pile, Pile, Habits], float]
    habits: tuple[Habit, ...]


FAMILIES = {
    "backbone": FamilyRules(
        _backbone, (Habit.JOIN_ROWS, Habit.SPACE_FOR_BACKBONE, Habit.DIG_TO_LOW)
    ),
    "braid": FamilyRules(_braid_or_fort, (Habit.READ_BRAID, Habit.PARK_SOON, Habit.NO_TWINS)),
    "fort": FamilyRules(_braid_or_fort, (Habit.HOLD_FOR_BRAID, Habit.PARK_SOON, Habit.NO_TWINS)),
    "casket": FamilyRules(_casket, (Habit.SORT_RESERVES, Habit.DIG_TO_LOW, Habit.JOIN_ROWS)),
    "well": FamilyRules(_well, (Habit.BUILD_FROM_WASTES, Habit.RESERVES_FIRST, Habit.JOIN_ROWS)),
}
