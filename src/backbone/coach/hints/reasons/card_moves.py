"""Why to move a card. The first reason that holds is given, and the most telling come first."""

from collections.abc import Iterator, Sequence

from backbone.coach.hints.reasons import facts
from backbone.coach.hints.reasons.combinations import combination, made_space, needed_later
from backbone.coach.hints.reasons.holding import held_back
from backbone.coach.hints.reasons.reason import Reason, Why
from backbone.coach.hints.reasons.routes import lacks_a_place, routes, routes_from_rows
from backbone.coach.hints.steps import Step, top_card
from backbone.engine import Card, Kind
from backbone.engine.assist import foundation_moves

_SOON = 2  # cards from its turn on a foundation
_FAR = 4
_DEEPEST = 4


def card_move_reasons(line: Sequence[Step]) -> Iterator[Reason | None]:
    step, card = line[0], line[0].card
    assert card
    yield combination(line)
    if not step.scores:
        homeward = (m for m in foundation_moves(step.before) if m.source == step.move.source)
        yield from (held_back(line, move) for move in homeward)
    prepared = _brings_card_nearer(step)
    is_ready = prepared and len(prepared.cards) <= 1
    yield prepared if is_ready else None
    yield _uncovers_useful_card(line)
    rules = step.before.rules
    source, target = rules.piles[step.move.source], rules.piles[step.move.target]
    if step.scores and rules.is_safe(step.before, source, target):
        yield Reason(Why.SAFE)
    if step.target_kind is Kind.RESERVE:
        yield _covers_later_card(step)
    elif not step.scores and step.source_kind is Kind.WASTE:
        yield _needed_soon(step, card)
    yield prepared
    yield made_space(line, 1)
    yield _unblocks(step, card)
    yield _brings_row_nearer_home(step) if step.scores else needed_later(line)
    yield from _minor_facts(step, card)
    yield needed_later(line)


def _brings_card_nearer(step: Step) -> Reason | None:
    """A blocked card comes nearer to the pile that the move builds on, or lays bare."""
    rules = step.before.rules
    piles = [rules.piles[name] for name in (step.move.target, step.move.source)]
    targets = [pile.name for pile in piles if pile in rules.targets]
    earlier = routes(step.before, [pile.name for pile in rules.targets], use_waste=False)
    for route in routes(step.after, targets):
        goal = route.goal.card
        lacked = [len(each.path) for each in earlier if each.goal.card == goal]
        is_nearer = len(route.path) < min(lacked, default=99)
        if route.target != step.move.target and len(route.missing) > 1:
            continue
        # A card that has only just turned up must not be named.
        was_shown = any(goal is spot.card for spot in facts.blocked_cards(step.before).values())
        if is_nearer and was_shown and lacks_a_place(step.before, route):
            spot = route.goal._replace(pile=facts.spot_of(step.before, goal).pile)
            onto, ahead = top_card(step.after, route.target), len(route.path)
            onto = None if ahead else onto
            return Reason(Why.PREPARES, onto, spot, route.target, route.missing, number=ahead)
    return None


def _brings_row_nearer_home(step: Step) -> Reason | None:
    for goal, target, path, missing in routes_from_rows(step.after, [step.move.target]):
        was_there = any(card is goal.card for card in step.before.piles[goal.pile])
        if missing and was_there and not facts.place_for(step.before, goal.card):
            return Reason(Why.PREPARES, None, goal, target, missing, number=len(path))
    return None


def _uncovers_useful_card(line: Sequence[Step]) -> Reason | None:
    step, rules = line[0], line[0].before.rules
    after, source = step.after, step.move.source
    if step.source_kind is Kind.COCCYX:
        names = rules.names(Kind.COLUMN)
    elif step.source_kind is not Kind.WASTE and facts.is_blocking(step.before, source):
        names = (rules.refills.get(source, source),)
    else:
        return None
    found = []
    for name in names:
        shown = {id(spot.card) for spot in facts.face_up_spots(step.before, name)}
        for spot in facts.face_up_spots(after, name):
            if spot.depth > _DEEPEST or id(spot.card) not in shown:
                break
            if place := facts.place_for(after, spot.card):
                # If it could move at once and the line leaves it, that isn't what the move is for.
                if spot.depth or len(line) == 1:
                    found.append(Reason(Why.DIGS, top_card(after, place), spot, place))
            elif (way := facts.foundation_for(after, spot.card)) and len(way[1]) <= _SOON:
                found.append(Reason(Why.DIGS, None, spot, *way))
    return min(
        found, key=lambda r: 2 * len(r.cards) + (r.goal.depth if r.goal else 0), default=None
    )


def _covers_later_card(step: Step) -> Reason | None:
    """The choice among reserves, which take any card."""
    position, covered = step.before, step.onto
    tops = (
        next(facts.face_up_spots(position, n), None) for n in position.rules.names(Kind.RESERVE)
    )
    waits = {spot: facts.distance(position, spot.card) or 0 for spot in tops if spot}
    spared = min(waits, key=waits.__getitem__, default=None)
    if covered and spared and waits[spared] < (facts.distance(position, covered) or 0):
        return Reason(Why.SPARES, covered, spared)
    # The soonest route may be by way of a row. It is no reason if it is the covered card's.
    found = routes(position, [pile.name for pile in position.rules.targets], use_waste=False)
    route = next((each for each in found if each.goal in waits and each.missing), None)
    if covered and route and route.goal.card != covered and lacks_a_place(position, route):
        return Reason(Why.SPARES, covered, route.goal, route.target, route.missing)
    return None


def _needed_soon(step: Step, card: Card) -> Reason | None:
    if not (way := facts.foundation_for(step.after, card)) or not 0 < len(way[1]) <= _SOON + 1:
        return None
    shown = facts.blocked_cards(step.before)
    goals = (
        shown[route.goal.card]
        for route in routes(step.after, way[:1], use_waste=False)
        if card in route.path and route.goal.card in shown and lacks_a_place(step.after, route)
    )
    return Reason(Why.NEEDED_SOON, card, next(goals, None), *way)


def _unblocks(step: Step, card: Card) -> Reason | None:
    position, source = step.before, step.move.source
    supply = position.rules.refills.get(source)
    behind = position.piles[supply] if supply else position.piles[source][:-1]
    holds_up = behind or step.source_kind is Kind.COCCYX
    wait = facts.distance(position, card) or 0
    if holds_up and wait >= _FAR and facts.is_blocking(position, source):
        return Reason(Why.UNBLOCKS, card, number=wait)
    return None


def _minor_facts(step: Step, card: Card) -> Iterator[Reason]:
    before = step.before
    if facts.hidden_on_table(step.after) < (hidden := facts.hidden_on_table(before)):
        yield Reason(Why.TURNS_UP, number=hidden)
    if step.scores:
        twins = [spot for spot in facts.waste_spots(step.after) if spot.card == card]
        is_only_twin = len(twins) == before.rules.decks - 1
        if is_only_twin and all(spot.depth > _DEEPEST for spot in twins):
            yield Reason(Why.TWIN_IS_BURIED, goal=twins[0])
    elif step.onto and step.source_kind is Kind.WASTE:
        own, other = facts.distance(before, card), facts.distance(before, step.onto)
        if own is not None and other is not None and own < other:
            yield Reason(Why.BLOCKS_NOTHING, step.onto)
