"""Why a card that has a place is held back, and why an empty place is kept."""

from collections.abc import Iterator, Sequence

from backbone.coach.hints.reasons import facts
from backbone.coach.hints.reasons.reason import Reason, Spot, Why
from backbone.coach.hints.reasons.routes import lacks_a_place, routes
from backbone.coach.hints.steps import Step, step_of
from backbone.engine import DRAW, Card, Kind, Move, Position

_FAR = 3  # cards from its turn on a foundation


def held_back(line: Sequence[Step], declined: Move) -> Reason | None:
    """Why the line doesn't start with this move, which puts a card on a foundation or a card."""
    step = step_of(line[0].before, declined)
    return _for_twin(line, step) or (_as_base(line, step) if step.scores else None)


def _for_twin(line: Sequence[Step], declined: Step) -> Reason | None:
    position, card, target = declined.before, declined.card, declined.move.target
    assert card
    still_open = facts.place_for(declined.after, card)
    if still_open and position.rules.piles[still_open].kind is declined.target_kind:
        return None
    taker = next((step.card for step in line if step.move.target == target), None)
    if taker is card:
        return None
    if taker == card:
        twin: Spot | None = facts.spot_of(position, taker)
    else:
        twins = (
            spot
            for name in position.piles
            if facts.is_blocking(position, name)
            for spot in facts.face_up_spots(position, name)
            if spot.card == card and spot.card is not card and spot.depth
        )
        twin = min(twins, key=lambda spot: spot.depth, default=None)
    if not twin or (position.hidden_count(twin.pile) and twin.pile != "s"):
        return None
    return Reason(Why.HOLDS_FOR_TWIN, card, twin, target)


def _as_base(line: Sequence[Step], declined: Step) -> Reason | None:
    position, card = line[0].after, declined.card
    assert card
    uses = (step for step in line[1:] if step.move.target)
    if (use := next((s for s in uses if s.card is card or s.onto is card), None)) and use.scores:
        return None  # the line sends it home before anything lands on it
    spot = facts.spot_of(position, card)
    is_built_on = position.rules.piles[spot.pile].kind in (Kind.ROW, Kind.OUTER)
    wanted = facts.next_card(position, spot.pile) if is_built_on and not spot.depth else None
    if not wanted or facts.place_for(declined.after, wanted):
        return None
    goal = facts.blocked_cards(declined.before).get(wanted)
    if not goal and wanted not in facts.cards_to_come(declined.before):
        goal = next((s for s in facts.waste_spots(declined.before) if s.card == wanted), None)
        if not goal:
            return None
    return Reason(Why.HOLDS_AS_BASE, card, goal, cards=(wanted,))


def kept_space(line: Sequence[Step], declined: Move) -> Reason | None:
    """Why the line starts with a draw, and not with this move to an empty place."""
    position, space = line[0].before, declined.target
    planned = _planned_use(position, space, line)
    card = position.piles[declined.source][-1]
    wait = facts.distance(position, card) or 0
    # A card in a row can be built on and move again, but a parked one only waits.
    is_parked = position.rules.piles[space].kind in (Kind.HELPER, Kind.FIELD)
    passed = Reason(Why.PASSES, card, target=space, number=wait) if wait >= _FAR else None
    return planned or (passed if is_parked else None) or _likely_use(position, space) or passed


def use_of_space(position: Position, space: str, line: Sequence[Step]) -> Reason | None:
    """What an empty place is good for, given the line that goes on from this position."""
    return _planned_use(position, space, line) or _likely_use(position, space)


def _planned_use(position: Position, space: str, line: Sequence[Step]) -> Reason | None:
    """The line's next drawn card that takes the last such place."""
    rules, draws = position.rules, 0
    kind = rules.piles[space].kind
    for step in line:
        draws += step.move == DRAW
        if step.target_kind is kind and all(step.after.piles[name] for name in rules.names(kind)):
            if not (draws and step.card and step.source_kind is Kind.WASTE):
                return None
            return Reason(Why.KEEPS_SPACE, target=space, cards=(step.card,), number=draws)
    return None


def _likely_use(position: Position, space: str) -> Reason | None:
    """A card yet to come that a blocked one needs, and that would have to wait in the place."""
    to_come = facts.cards_to_come(position)
    for card, goal in _needs(position, space):
        if card in to_come and not facts.place_for(position, card):
            return Reason(Why.KEEPS_SPACE, goal=goal, target=space, cards=(card,))
    return None


def _needs(position: Position, space: str) -> Iterator[tuple[Card, Spot]]:
    rules = position.rules
    if rules.piles[space].kind in (Kind.ROW, Kind.OUTER):
        goals = {
            card: spot
            for card, spot in facts.blocked_cards(position).items()
            if rules.piles[spot.pile].kind is not Kind.WASTE
        }
        bases = []
        for card in sorted(facts.cards_to_come(position), key=lambda card: card.code):
            taken = facts.next_card(position.with_piles({space: (card,)}), space)
            if taken and (goal := goals.get(taken)) and not facts.place_for(position, taken):
                bases.append((card, goal))
        yield from sorted((each for each in bases if each[1].depth < 3), key=lambda x: x[1].depth)
    for route in routes(position, rules.names(Kind.FOUNDATION), use_waste=False):
        if lacks_a_place(position, route):
            yield from ((card, route.goal) for card in reversed(route.missing))
