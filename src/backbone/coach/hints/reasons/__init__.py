"""Why a move is better than the obvious other one: facts about a position and a line from it.

Every card that is not UNKNOWN counts as known, so a caller blanks what the player can't know.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile

from backbone.coach.hints.reasons import drawbacks, memory, positions, rivals
from backbone.coach.hints.reasons.changes import find_change
from backbone.coach.hints.reasons.combinations import LONGEST_COMBINATION, combination, upsets
from backbone.coach.hints.reasons.direction import direction_fact
from backbone.coach.hints.reasons.draws import draw_purpose
from backbone.coach.hints.reasons.plans import (
    LONGEST_RUN,
    Plan,
    card_moves,
    find_plan,
    is_clearing,
    rest_of,
)
from backbone.coach.hints.reasons.purposes import purpose_of
from backbone.coach.hints.reasons.reason import Fact, Hope, Reason, Rival, Spot, Why
from backbone.coach.hints.reasons.rivals import Rate
from backbone.coach.hints.steps import Step, step_of
from backbone.engine import Card, Move, Position
from backbone.engine.cards import UNKNOWN

__all__ = [
    "Fact",
    "Hope",
    "Reason",
    "Rival",
    "Spot",
    "Why",
    "compare",
    "explain",
    "explain_from_memory",
    "explain_plan",
    "known_steps",
    "reasons_along",
]

IsCause = Callable[[Move, Move, Fact], bool]
"""Says whether a drawback of the second move is why the first is rated higher."""

_LONGEST_RECALLED = 80  # moves of a line that are searched for the card recalled


def explain(
    position: Position,
    plan: Sequence[Move],
    rate: Rate | None = None,
    past: Sequence[Step] = (),
    is_cause: IsCause | None = None,
) -> Reason:
    """Say why to play the first move of `plan`. `past` is the game's latest steps."""
    return next(explain_plan(position, plan, rate, past, is_cause))


def explain_plan(
    position: Position,
    moves: Sequence[Move],
    rate: Rate | None = None,
    past: Sequence[Step] = (),
    is_cause: IsCause | None = None,
    stock: Sequence[Card] = (UNKNOWN,),
) -> Iterator[Reason]:
    """Give `explain`'s reason, and then one for each further move of that reason's plan.

    `stock` is as the player could recall it. It only rules out cards to watch for.
    """
    line = known_steps(position, moves)
    plan = _plan(line, past, stock)
    yield _reason(line, plan, past, rate, is_cause)
    yield from _later_reasons(line, plan, past)


def explain_from_memory(
    position: Position, moves: Sequence[Move], other: Sequence[Move], past: Sequence[Step] = ()
) -> Iterator[Reason]:
    """Like `explain_plan`, for a line that the order of the stock favours over the `other`.

    The position shows the stock, and the other line's first move is the one rival.
    """
    line, rival = (known_steps(position, each, _LONGEST_RECALLED) for each in (moves, other))
    plan, fact = _plan(line, past), memory.deciding_fact(line, rival)
    if plan.purpose and plan.purpose.why is Why.WAITS:  # the card recalled is the one to watch for
        plan = plan._replace(purpose=None)
    yield _bare_reason(line, plan)._replace(
        rivals=(Rival(other[0], fact),),
        change=find_change(plan.steps, past),
        recalled=fact.goal,
    )
    yield from _later_reasons(line, plan, past)


def _later_reasons(line: Sequence[Step], plan: Plan, past: Sequence[Step]) -> Iterator[Reason]:
    for at in range(1, len(_bare_reason(line, plan).plan)):
        rest = _with_purpose(rest_of(plan, at), line[at:])
        yield _reason(line[at:], rest, [*past, *line[:at]])


def reasons_along(line: Sequence[Step]) -> Iterator[Reason]:
    """Give a reason for each move of a line in which every card is known."""
    for at in range(len(line)):
        past, ahead = line[max(0, at - LONGEST_RUN) : at], line[at : at + LONGEST_RUN]
        yield _reason(ahead, _plan(ahead, past), past)


def compare(
    position: Position,
    plan: Iterable[Move],
    move: Move,
    rate: Rate | None = None,
    is_cause: IsCause | None = None,
) -> Reason:
    """Say how any legal move differs from the best line, `plan`. It is the reason's one rival."""
    line, other = known_steps(position, plan), step_of(position, move)
    best, fact = _plan(line, ()), None
    if other.after.key() != line[0].after.key():
        found = rivals.all_drawbacks(other, best.steps, best.purpose)
        causes = (it for it in found if not is_cause or is_cause(line[0].move, move, it))
        fact = Fact(Why.REVERSIBLE) if other.is_reversible else next(causes, None)
        fact = fact or upsets(other, line) or _same_plan(other, best)
    if best.purpose and best.purpose.why is Why.WAITS:  # it says nothing of the other move
        best = best._replace(purpose=None)
    return _bare_reason(line, best)._replace(
        rivals=(Rival(move, fact, rate and rate(move)),), chance=rate and rate(line[0].move)
    )


def known_steps(
    position: Position, moves: Iterable[Move], most: int = LONGEST_COMBINATION
) -> list[Step]:
    """Play a line's first moves, as far as the one that turns up an unknown card."""
    steps: list[Step] = []
    for move in moves:
        steps.append(step_of(position, move))
        position = steps[-1].after
        if len(steps) == most or position.unknown_tops():
            break
    return steps


def _plan(line: Sequence[Step], past: Sequence[Step], stock: Sequence[Card] = (UNKNOWN,)) -> Plan:
    first = line[0]
    if not first.move.target:
        return Plan(line[:1], draw_purpose(first.before, stock))
    if first.after.direction != first.before.direction:
        return Plan(line[:1], direction_fact(first.before, first.after.direction))
    return _with_purpose(find_plan(line, past), line)


def _with_purpose(plan: Plan, line: Sequence[Step]) -> Plan:
    """A single move, or a plan's last, is explained by what it achieves itself."""
    if len(plan.steps) > 1:
        return plan
    purpose = purpose_of(plan.steps[0], card_moves(line)[1:])
    return plan._replace(purpose=purpose or (None if plan.is_under_way else combination(line)))


def _bare_reason(line: Sequence[Step], plan: Plan) -> Reason:
    chain = tuple(step.move for step in plan.steps)
    agreed = takewhile(lambda pair: pair[0] == pair[1].move, zip(chain, line, strict=False))
    return Reason(
        plan=tuple(move for move, _step in agreed),
        purpose=plan.purpose,
        chain=chain if len(chain) > 1 else (),
        is_under_way=plan.is_under_way,
        waiting=plan.waiting,
    )


def _reason(
    line: Sequence[Step],
    plan: Plan,
    past: Sequence[Step],
    rate: Rate | None = None,
    is_cause: IsCause | None = None,
) -> Reason:
    position = line[0].before
    change = find_change(plan.steps, past)
    if change and change.why is Why.HAS_COME and change.card:
        passed = step_of(position, Move(change.card.pile, change.target))
        others = [(passed.move, rivals.all_drawbacks(passed, plan.steps, plan.purpose))]
    else:
        others = rivals.obvious_others(plan, line, rate)
    chance = rate(line[0].move) if rate and others else None
    reason = _bare_reason(line, plan)._replace(chance=chance, cost=_cost(plan), change=change)
    found = []
    for move, facts in others:
        rival = Rival(move, None, rate and rate(move), has_drawback=bool(facts))
        causes = (
            fact
            for fact in facts
            if _is_borne_out(position, reason, rival, fact)
            if not is_cause or is_cause(line[0].move, move, fact)
        )
        fact = next(causes, None)
        if not fact and rival.chance is not None and not reason.is_close(rival):
            fact = upsets(step_of(position, move), line)
        found.append(rival._replace(fact=fact))
    return reason._replace(rivals=tuple(found))


def _cost(plan: Plan) -> Fact | None:
    """A harm that a learner who follows the coach's own rules would hold against its move."""
    first = plan.steps[0]
    if not first.move.target or plan.is_under_way or is_clearing(first):
        return None
    harm = drawbacks.harm_to_another_card(first)
    if not (harm and harm.goal and drawbacks.is_evident(first.before, harm)):
        return None
    harmed = positions.card_at(first.before, harm.goal)
    if any(step.card is harmed for step in plan.steps):
        return None
    return harm if positions.cover(first.before, harm.goal) else None  # a free twin is a rival


def _is_borne_out(position: Position, reason: Reason, rival: Rival, fact: Fact) -> bool:
    """Whether the chances agree with a drawback. If not, the next hint may well accept it."""
    if drawbacks.is_never_accepted(position, fact):
        return True
    if drawbacks.is_evident(position, fact):
        if rival.chance is None or reason.chance is None:
            return True
        # To draw past a card for a foundation calls for a reason, however little it gains.
        is_held_back = reason.holds_back(position, rival)
        return reason.chance > rival.chance if is_held_back else reason.is_ahead_of(rival)
    return rival.chance is not None and not reason.is_close(rival)


def _same_plan(other: Step, plan: Plan) -> Fact | None:
    is_open = plan.steps[0].move.target and rivals.leaves_plan_open(other, plan.steps)
    return Fact(Why.SAME_PLAN) if is_open else None
