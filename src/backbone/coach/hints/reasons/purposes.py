"""What one move of a card achieves by itself."""

from collections.abc import Iterator, Sequence

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.drawbacks import (
    harm_to_another_card,
    is_evident,
    unreachable_card,
)
from backbone.coach.hints.reasons.plans import empties_a_place, is_clearing
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.coach.hints.reasons.routes import Route, routes, routes_from_rows
from backbone.coach.hints.steps import Step
from backbone.engine import Card, Kind, Position

_SOON = 3  # cards before its turn on a foundation
_DEEPEST = 2  # cards left on one that a move digs towards


def purpose_of(step: Step, sequel: Sequence[Step]) -> Fact | None:
    """The most telling thing that the move achieves, if any. `sequel` is the moves planned next."""
    facts = (_as_kept(fact, step, sequel) for fact in _purposes(step) if fact)
    return next(filter(None, facts), None)


def _as_kept(fact: Fact, step: Step, sequel: Sequence[Step]) -> Fact | None:
    """A card that could move at once is named only if the next hints do move it."""
    if not fact.goal or fact.cards:
        return fact
    goal = positions.card_at(step.before, fact.goal)
    if positions.cover(step.after, positions.spot_of(step.after, goal)):
        return fact
    if any(
        it.card is goal and it.target_kind is step.before.rules.piles[fact.target].kind
        for it in sequel
    ):
        return fact
    return Fact(Why.CLEARS, fact.card, number=fact.number) if fact.why is Why.CLEARS else None


def _purposes(step: Step) -> Iterator[Fact | None]:
    before, card = step.before, step.card
    assert card
    own = Spot(card.code, step.move.source)
    if step.target_kind is Kind.RESERVE:
        is_in_the_way = before.piles["s"] and not positions.place_for(before, card)
        yield Fact(Why.STORES, own) if is_in_the_way else None
        return
    # What the twin would do just as well is no reason to take this copy.
    twins = (it for it in positions.copies(before, card) if it != own)
    is_choice = any(
        positions.is_face_up(before, it) and not positions.cover(before, it) for it in twins
    )
    prepared = (
        None if is_choice and (is_clearing(step) or empties_a_place(step)) else _prepares(step)
    )
    if is_clearing(step):
        cleared = _clears(step, own)
        yield prepared if prepared and not prepared.cards and not cleared.goal else None
        yield cleared
    if step.source_kind is Kind.WASTE and not step.scores and not step.onto:
        yield _parks(step, card, own)
    yield prepared
    yield Fact(Why.MAKES_SPACE, target=step.move.source) if empties_a_place(step) else None
    harm = harm_to_another_card(step)
    is_harmless = not (harm and is_evident(before, harm))
    if step.scores:
        source, target = (before.rules.piles[n] for n in (step.move.source, step.move.target))
        yield Fact(Why.SAFE, own) if before.rules.is_safe(before, source, target) else None
        yield _brings_row_nearer(step)
        yield Fact(Why.HARMLESS, own) if is_harmless else None
    elif step.source_kind is Kind.WASTE and step.onto:
        yield _parks(step, card, own)
        yield Fact(Why.SAVES, own) if is_harmless else None


def _spots_before(step: Step, *spots: Spot) -> tuple[Spot, ...]:
    """Where the cards lay before the step that lie at these spots after it."""
    return tuple(positions.spot_of(step.before, positions.card_at(step.after, it)) for it in spots)


def _prepared(step: Step, route: Route) -> Fact | None:
    """None if the route is no news, or names a card that only the step turns up."""
    goal, *path = _spots_before(step, route.goal, *route.path)
    is_uncovered = step.scores and goal.pile == step.move.source and not path
    is_stuck = is_uncovered or not positions.place_for(step.before, goal.card)
    was_shown = positions.is_face_up(step.before, goal)
    if is_stuck and was_shown and positions.card_at(step.before, goal) is not step.card:
        return Fact(Why.PREPARES, None, goal, route.target, tuple(path))
    return None


def _prepares(step: Step) -> Fact | None:
    """A blocking card comes nearer to the pile that the move builds on, or lays bare."""
    targets = [pile.name for pile in step.before.rules.targets]
    changed = [name for name in (step.move.target, step.move.source) if name in targets]
    earlier = None
    for route in routes(step.after, changed):
        is_remote = step.scores and len(route.path) >= _SOON
        if is_remote or (route.target != step.move.target and route.missing):
            continue
        earlier = routes(step.before, targets) if earlier is None else earlier
        lengths = (len(it.path) for it in earlier if it.goal.code == route.goal.code)
        if all(len(route.path) < length for length in lengths) and (fact := _prepared(step, route)):
            return fact
    return None


def _brings_row_nearer(step: Step) -> Fact | None:
    near = (it for it in routes_from_rows(step.after, [step.move.target]) if len(it.path) <= 1)
    found = (_prepared(step, it) for it in near)
    return next(filter(None, found), None)


def _blocked_piles(step: Step) -> tuple[str, ...]:
    """The piles whose cards come nearer when the step takes a blocking card away."""
    rules, source = step.before.rules, step.move.source
    if step.source_kind is Kind.COCCYX:
        return rules.names(Kind.COLUMN)
    return (rules.refills.get(source, source),)


def _clears(step: Step, own: Spot) -> Fact:
    before, after = step.before, step.after
    turns_up = step.turns_up
    found = []
    for name in _blocked_piles(step):
        for spot in positions.face_up_spots(before, name):
            now = positions.spot_of(after, positions.card_at(before, spot))
            depth = positions.cover(after, now)
            if not positions.cover(before, spot) or depth > _DEEPEST:
                continue
            if way := _short_way_out(after, now):
                fact = Fact(
                    Why.CLEARS, own, spot, way[0], _spots_before(step, *way[1]), (), turns_up
                )
                found.append((depth + 2 * len(fact.cards), fact))
    best = min(found, key=lambda each: each[0], default=None)
    return best[1] if best else Fact(Why.CLEARS, own, number=turns_up)


def _short_way_out(position: Position, spot: Spot) -> tuple[str, tuple[Spot, ...]] | None:
    if positions.has_buried_twin(position, spot):
        return None
    if place := positions.place_for(position, spot.card):
        return place, ()
    way = positions.foundation_for(position, spot.card)
    if not way or len(way[1]) > 1:
        return None
    (needed,) = positions.easiest(position, way[1])
    is_buried = positions.is_face_up(position, needed) and positions.cover(position, needed) > 1
    return None if is_buried or _may_be_held_back(position, needed) else (way[0], (needed,))


def _may_be_held_back(position: Position, spot: Spot) -> bool:
    """Whether a card in sight has a foundation's place, which a buried twin needs more."""
    is_shown = positions.is_face_up(position, spot)
    if not is_shown or positions.is_blocking(position, spot.pile):
        return False
    ways = [path for _home, path in positions.ways_home(position, spot.card)]
    is_only_place = ways.count(()) == 1
    return is_only_place and positions.has_buried_twin(position, spot)


def _parks(step: Step, card: Card, own: Spot) -> Fact | None:
    after = step.after
    if positions.is_direction_open(after):
        ranks = (card.rank - after.base_rank + 6) % 13 - 6
        return Fact(Why.NEAR_BASE, own, number=ranks) if 0 < abs(ranks) <= _SOON else None
    way = positions.foundation_for(after, card)
    if not way or not 0 < len(way[1]) <= _SOON or unreachable_card(after, card):
        return None
    needed = _spots_before(step, *positions.easiest(after, way[1]))
    if any(_may_be_held_back(step.before, it) for it in needed):
        return None
    return Fact(Why.PARKS, own, None, way[0], needed)
