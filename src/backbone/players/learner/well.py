"""How the learner plays Well."""

from collections.abc import Iterator, Sequence

from backbone.engine import Card, Kind, Move, Position
from backbone.engine.cards import ACE, card_code, wrap_rank
from backbone.players.learner import table
from backbone.players.learner.maxims import Maxim, Maxims
from backbone.players.learner.table import Choice, empty, fitting, occupied, top

MAXIMS = (
    *(Maxim.BUILD_FROM_WASTES, Maxim.RESERVES_FIRST, Maxim.JOIN_ROWS),
    *(Maxim.SPARE_LONE_CARDS, Maxim.ACES_OUT, Maxim.NO_TWIN_ACES),
)
_EARLY_ROUNDS = 2
_ACES = [card_code(ACE, suit) for suit in range(4)]


def choices(position: Position, maxims: Maxims) -> Iterator[Choice]:
    """The learner's choices, best first. What a maxim forbids comes after the draw."""
    rules = position.rules
    inner, outer = (occupied(position, rules.names(kind)) for kind in (Kind.ROW, Kind.OUTER))
    reserves, wastes = rules.names(Kind.RESERVE), rules.names(Kind.WASTE)
    digs = Maxim.RESERVES_FIRST in maxims
    supplies = reserves + wastes if digs else wastes + reserves
    sources = (*inner, *outer, *supplies) if digs else (*supplies, *inner, *outer)
    yield from fitting(position, sources, table.homes(position))
    builds = table.takers(position, outer + inner)
    spaces, outer_spaces = (empty(position, rules.names(kind)) for kind in (Kind.ROW, Kind.OUTER))
    starts = dict.fromkeys(_ACES, outer_spaces) if outer_spaces else {}
    if rules.options["outer_any"]:
        spaces += outer_spaces
    if Maxim.JOIN_ROWS in maxims:
        yield from table.joins(position, inner + outer, builds, len(spaces))
    if Maxim.ACES_OUT in maxims:
        others = [name for name in spaces if name not in outer_spaces[:1]]
        yield from table.joins(position, inner, starts, len(others))
    forbidden = []
    for targets in (builds, starts):
        for choice in fitting(position, supplies, targets):
            if choice[0].source in reserves or _may_leave_waste(position, choice[0], maxims):
                yield choice
            else:
                forbidden.append(choice)
    if spaces:
        fullest_first = sorted(reserves, key=lambda name: -len(position.piles[name]))
        sources = (*fullest_first, *wastes) if digs else (*wastes, *fullest_first)
        yield from table.filling(table.known(position, sources), spaces)
    yield from table.turn(position)
    yield from forbidden


def evidence(position: Position, maxim: Maxim, move: Move) -> Sequence[Card]:
    """The other cards that a maxim looks at, to judge a move."""
    match maxim:
        case Maxim.JOIN_ROWS:
            return table.join_targets(position, move.source)
        case Maxim.SPARE_LONE_CARDS:
            return position.piles[move.target]
        case Maxim.NO_TWIN_ACES:
            return _twins_starting_rows(position, top(position, move.source))
    return ()


def _may_leave_waste(position: Position, move: Move, maxims: Maxims) -> bool:
    rules, piles, card = position.rules, position.piles, top(position, move.source)
    # Under house rules with fewer redeals, a card left in the last round would be lost.
    is_early = position.round <= _EARLY_ROUNDS and position.redeals_left > 0
    if not piles[move.target]:
        return not (
            Maxim.NO_TWIN_ACES in maxims and is_early and _twins_starting_rows(position, card)
        )
    is_lone = len(piles[move.target]) == 1 and piles.get(rules.refills.get(move.target, ""))
    if Maxim.SPARE_LONE_CARDS in maxims and is_early and is_lone:
        following = card_code(wrap_rank(card.rank + 1), card.suit)
        reserves = occupied(position, rules.names(Kind.RESERVE))
        if all(top(position, name).code != following for name in reserves):
            return False
    return Maxim.BUILD_FROM_WASTES in maxims


def _twins_starting_rows(position: Position, card: Card) -> list[Card]:
    names = position.rules.names(Kind.ROW) + position.rules.names(Kind.OUTER)
    return [each for name in names for each in position.piles[name][:1] if each == card]
