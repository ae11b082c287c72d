"""How the learner plays Braid and Fort.

The *front* is the cards in the fields and the next four of the braid.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from operator import sub

from backbone.engine import Card, Kind, Move, Position
from backbone.engine.cards import ACE, KING, UNKNOWN, card_code, wrap_rank
from backbone.players.learner.maxims import Maxim, Maxims
from backbone.players.learner.table import Choice, empty, fitting, homes, top, turn

_SHARED = (Maxim.PARK_SOON, Maxim.PARK_FOR_FRONT, Maxim.NO_TWINS, Maxim.AVOID_DEADLOCK)
BRAID_MAXIMS = (
    *_SHARED,
    *(Maxim.READ_BRAID, Maxim.PARK_UNBLOCKED, Maxim.NO_STALLING, Maxim.PARK_TO_UNCOVER),
)
FORT_MAXIMS = (*_SHARED, Maxim.BUILD_TO_FRONT)

# Counts of the braid's cards.
_FRONT, _FAR_END, _FORT_REACH = 4, 8, 8
_MOST_POINTS = 4

Points = list[tuple[Card, int]]
"""Cards, and what each counts for or against a direction."""


def choices(position: Position, maxims: Maxims) -> Iterator[Choice]:
    """The learner's choices, best first. What a maxim forbids comes after the draw."""
    rules, piles, targets = position.rules, position.piles, homes(position)
    fields, helpers = rules.names(Kind.FIELD), rules.names(Kind.HELPER)
    view, forbidden = BraidView(position, maxims), []
    if Maxim.BUILD_TO_FRONT in maxims:
        for code, names in targets.items():
            if len(names) > 1:
                names.sort(key=lambda name: view.steps_to_front(code, name))
    for choice in fitting(position, (*fields, "b", *helpers, "w"), targets):
        if view.may_go_home(choice[0]):
            yield choice
        else:
            forbidden.append(choice)
    if piles["w"] and top(position, "w") is not UNKNOWN:
        places = empty(position, helpers + fields)
        parks = [[Move("w", place)] for place in places]
        uncovers = Maxim.PARK_TO_UNCOVER in maxims and not position.redeals_left
        uncovers = uncovers and any(card.code in targets for card in piles["w"][-2:-1])
        if places and (uncovers or view.may_park(top(position, "w"), len(places))):
            yield from parks
        else:
            forbidden += parks
    yield from turn(position)
    yield from forbidden


def evidence(position: Position, maxim: Maxim, move: Move) -> Sequence[Card]:
    """The other cards that a maxim looks at, to judge a move."""
    view, card = BraidView(position, BRAID_MAXIMS), top(position, move.source)
    is_home = position.rules.piles[move.target].kind is Kind.FOUNDATION
    foundation = move.target if is_home else view.nearest(card.code)
    before, after = view.split(card.code, foundation)
    twins = [each for each in (*view.braid, *view.laid_out) if each == card and each is not card]
    match maxim:
        case Maxim.READ_BRAID:
            return [*view.front, *view.braid[:_FAR_END]]
        case Maxim.NO_TWINS:
            return twins
        case Maxim.AVOID_DEADLOCK if is_home:
            return [*twins, *view.behind_twin(card, foundation)]
        case Maxim.NO_STALLING:
            return view.before_twin(card, foundation)
        case Maxim.PARK_SOON:
            return [each for each in view.laid_out if each.code in before]
        case Maxim.PARK_FOR_FRONT | Maxim.BUILD_TO_FRONT:
            return [each for each in view.front if each.code in after]
        case Maxim.PARK_UNBLOCKED:
            return view.blockers(before)
        case Maxim.PARK_TO_UNCOVER:
            return position.piles["w"][-2:-1]
    return ()


def better_direction(position: Position) -> int:
    """The direction whose first four ranks lie in the front, and not at the braid's far end."""
    view = BraidView(position, ())
    return max((1, -1), key=lambda it: sub(*map(sum_of_points, view.points(it))))


def sum_of_points(points: Points) -> int:
    return sum(count for _card, count in points)


class BraidView:
    """One position, as the maxims see it."""

    def __init__(self, position: Position, maxims: Maxims) -> None:
        self.position, self.maxims, self.braid = position, maxims, position.piles["b"]
        self.direction = position.direction
        if position.base_rank and not self.direction and Maxim.READ_BRAID in maxims:
            self.direction = better_direction(position)

    @property
    def in_fields(self) -> list[Card]:
        return self._cards_in(Kind.FIELD)

    @property
    def laid_out(self) -> list[Card]:
        return self.in_fields + self._cards_in(Kind.HELPER)

    @property
    def front(self) -> list[Card]:
        return [*self.in_fields, *self.braid[-_FRONT:]]

    def _cards_in(self, kind: Kind) -> list[Card]:
        piles = self.position.piles
        return [card for name in self.position.rules.names(kind) for card in piles[name]]

    def points(self, direction: int) -> tuple[Points, Points]:
        """The cards that count for a direction in the front, and against it at the far end."""

        def counted(cards: Sequence[Card]) -> Points:
            base = self.position.base_rank
            turns = [(it, (it.rank - base) * direction % 13) for it in cards if it is not UNKNOWN]
            return [(it, _MOST_POINTS + 1 - turn) for it, turn in turns if 0 < turn <= _MOST_POINTS]

        return counted(self.front), counted(self.braid[:_FAR_END])

    def missing(self, needed: Sequence[int]) -> int:
        """How many of these cards lie in no helper or field."""
        return len(set(needed) - {each.code for each in self.laid_out})

    def may_go_home(self, move: Move) -> bool:
        position, maxims, card = self.position, self.maxims, top(self.position, move.source)
        if not position.direction and self.direction:
            after = position.rules.direction_after(
                position, card, position.rules.piles[move.target]
            )
            if after == -self.direction:
                return False
        if position.rules.piles[move.source].kind in (Kind.BRAID, Kind.FIELD):
            return True
        within_reach = self.braid
        if not position.base_rank:  # Fort, whose foundations pass each other half way
            within_reach = self.braid[-_FORT_REACH:] if position.redeals_left else ()
        if card.code not in [each.code for each in within_reach]:
            return True
        if Maxim.NO_STALLING in maxims and self.before_twin(card, move.target):
            return True
        return not (Maxim.AVOID_DEADLOCK in maxims and self.behind_twin(card, move.target))

    def may_park(self, card: Card, places: int) -> bool:
        maxims, laid_out = self.maxims, {each.code for each in self.laid_out}
        before, after = self.split(card.code, self.nearest(card.code))
        if Maxim.PARK_SOON in maxims and self.missing(before) > places:
            return False
        if Maxim.NO_TWINS in maxims and (card.code in laid_out or card in self.braid[-_FRONT:]):
            return False
        if not self.position.redeals_left or not self.braid:
            return True
        if Maxim.PARK_UNBLOCKED in maxims and self.blockers(before):
            return False
        return Maxim.PARK_FOR_FRONT not in maxims or any(it.code in after for it in self.front)

    def blockers(self, needed: Sequence[int]) -> list[Card]:
        """Those of these cards whose every remaining copy lies in the braid behind the front."""
        deep = [card for card in self.braid[:-_FRONT] if card.code in needed]
        return [card for card in deep if deep.count(card) >= len(self._needing(card.code))]

    def behind_twin(self, card: Card, foundation: str) -> list[Card]:
        """The cards behind the twin in the braid that the next foundation needs before the twin."""
        waits = (self.split(card.code, name)[0] for name in self._others(card, foundation))
        needed = min(waits, key=len, default=())
        return [each for each in self.braid[: self._twin_index(card)] if each.code in needed]

    def before_twin(self, card: Card, foundation: str) -> list[Card]:
        """The cards in a field or before the twin in the braid that this foundation needs later."""
        nearer = (*self.in_fields, *self.braid[self._twin_index(card) + 1 :])
        return [each for each in nearer if each.code in self.split(card.code, foundation)[1]]

    def steps_to_front(self, code: int, foundation: str) -> int:
        front, after = {card.code for card in self.front}, self.split(code, foundation)[1]
        return next((steps for steps, each in enumerate(after) if each in front), KING)

    def nearest(self, code: int) -> str:
        """The foundation that will want a card soonest."""
        return min(self._needing(code), key=lambda name: len(self.split(code, name)[0]))

    def split(self, code: int, foundation: str) -> tuple[Sequence[int], Sequence[int]]:
        """The codes that a foundation needs before this one, and those that it needs after it."""
        rest = self._rest(foundation, code)
        index = rest.index(code)
        return rest[:index], rest[index + 1 :]

    def _twin_index(self, card: Card) -> int:
        return max((index for index, each in enumerate(self.braid) if each == card), default=0)

    def _others(self, card: Card, foundation: str) -> list[str]:
        return [name for name in self._needing(card.code) if name != foundation]

    def _needing(self, code: int) -> list[str]:
        names = self.position.rules.foundations_of(code // 13)
        return [name for name in names if code in self._rest(name, code)]

    def _rest(self, foundation: str, code: int) -> Sequence[int]:
        """What a foundation still needs. With no direction in mind, the shorter way to a card."""
        pile, base = self.position.rules.piles[foundation], self.position.base_rank
        if base:
            order = _order(
                pile.suit, base, self.direction or (1 if (code + 1 - base) % 13 <= 6 else -1)
            )
        else:
            order = _order(pile.suit, ACE, 1) if pile.number % 2 else _order(pile.suit, KING, -1)
        return order[len(self.position.piles[foundation]) :]


@cache
def _order(suit: int, first: int, direction: int) -> tuple[int, ...]:
    return tuple(card_code(wrap_rank(first + direction * step), suit) for step in range(13))
