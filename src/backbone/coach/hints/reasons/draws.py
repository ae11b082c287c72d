"""Why to draw or redeal: first why a tempting move is passed over, then what the draw is for."""

from collections.abc import Iterator, Sequence

from backbone.coach.hints.reasons import facts
from backbone.coach.hints.reasons.combinations import combination
from backbone.coach.hints.reasons.holding import held_back, kept_space
from backbone.coach.hints.reasons.reason import Reason, Why
from backbone.coach.hints.reasons.routes import lacks_a_place, routes, routes_from_rows
from backbone.coach.hints.steps import Step, step_of
from backbone.engine import DRAW, Kind
from backbone.engine.assist import useful_moves


def draw_reasons(line: Sequence[Step]) -> Iterator[Reason | None]:
    position = line[0].before
    declined = [step_of(position, move) for move in useful_moves(position)]
    # The waste's card is the one that the player has just seen, and is about to lose.
    declined.sort(key=lambda step: step.source_kind is not Kind.WASTE)
    from_waste = [step for step in declined if step.source_kind is Kind.WASTE and not step.scores]
    yield from (held_back(line, step.move) for step in declined if step.scores)
    yield from (held_back(line, step.move) for step in from_waste if step.onto)
    spaces = facts.spaces(position)
    yield from (kept_space(line, step.move) for step in from_waste if step.move.target in spaces)
    yield _draws_to(line)
    yield _waits(line[0])
    if not declined:
        yield Reason(Why.ONLY_MOVE)


def _draws_to(line: Sequence[Step]) -> Reason | None:
    """Where the stock's order is known, the line says which card the draws are for."""
    at = next((at for at, step in enumerate(line) if step.move.target), 0)
    step, draws = line[at], sum(step.move == DRAW for step in line[:at])
    if not (draws and step.card and step.source_kind is Kind.WASTE):
        return None
    then = combination(line[at:])
    goal = then.goal if then and then.why is Why.FREES else None
    if goal and line[0].before.rules.piles[goal.pile].kind is Kind.WASTE:
        goal = None
    return Reason(Why.DRAWS_TO, step.onto, goal, step.move.target, (step.card,), number=draws)


def _waits(step: Step) -> Reason | None:
    position = step.before
    this_round = facts.cards_to_come(position if step.move == DRAW else step.after)
    rounds = [this_round]
    if step.move == DRAW and position.redeals_left:
        rounds.append(this_round.union(spot.card for spot in facts.waste_spots(position)))
    found = routes(position, [pile.name for pile in position.rules.targets], use_waste=False)
    found += routes_from_rows(position, position.rules.names(Kind.FOUNDATION))
    for redeals, to_come in enumerate(rounds):
        for route in found:
            goal, target, _, missing = route
            if missing and to_come.issuperset(missing) and lacks_a_place(position, route):
                return Reason(Why.WAITS, None, goal, target, missing, number=redeals)
    return None
