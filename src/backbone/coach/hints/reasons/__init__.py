"""Why a move is better than the obvious other one: facts about a position and a line from it.

Every card that is not UNKNOWN counts as known, so a caller blanks what the player can't know.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile

from backbone.coach.hints.reasons import drawbacks, memory, positions, rivals
from backbone.coach.hints.reasons.changes import find_change
from backbone.coach.hints.reasons.direction import direction_fact
from backbone.coach.hints.reasons.draws import draw_purpose
from backbone.coach.hints.reasons.plans import LONGEST_RUN, Plan, find_plan, is_clearing, rest_of
from backbone.coach.hints.reasons.purposes import purpose_of
from backbone.coach.hints.reasons.reason import Fact, Reason, Rival, Spot, Why
from backbone.coach.hints.steps import Step, step_of
from backbone.engine import Move, Position

__all__ = [
    "Fact",
    "Reason",
    "Rival",
    "Spot",
    "Why",
    "compare",
    "explain",
    "explain_plan",
    "known_steps",
    "reasons_along",
]

Rate = Callable[[Move], float]
"""Gives the chance of winning after a legal move."""

_LONGEST_RECALLED = 80  # moves of a line that are searched for the card recalled


def explain(
    position: Position,
    plan: Sequence[Move],
    rate: Rate | None = None,
    past: Sequence[Step] = (),
    instead: Move | None = None,
) -> Reason:
    """Say why to play the first move of `plan`.

    `past` is the game's latest steps. For a hint from memory, the position shows the stock, and
    `instead` is the move that the table alone suggests.
    """
    return next(_explained(position, plan, rate, past, instead))


def explain_plan(
    position: Position,
    plan: Sequence[Move],
    rate: Rate | None = None,
    past: Sequence[Step] = (),
    instead: Move | None = None,
) -> list[Reason]:
    """Give `explain`'s reason, and then one for each further move of that reason's plan."""
    return list(_explained(position, plan, rate, past, instead))


def _explained(
    position: Position,
    moves: Sequence[Move],
    rate: Rate | None,
    past: Sequence[Step],
    instead: Move | None,
) -> Iterator[Reason]:
    if instead and memory.has_cards_to_recall(position):
        line = known_steps(position, moves, _LONGEST_RECALLED)
        plan = _plan(line, ())
        first = _from_memory(line, plan, instead, rate, past)
    else:
        line = known_steps(position, moves)
        plan = _plan(line, past)
        first = _reason(line, plan, rate, past)
    yield first
    for at in range(1, len(first.plan)):
        yield _reason(line[at:], _with_purpose(rest_of(plan, at)), None, [*past, *line[:at]])


def reasons_along(line: Sequence[Step]) -> Iterator[Reason]:
    """Give a reason for each move of a line in which every card is known."""
    for at in range(len(line)):
        past, ahead = line[max(0, at - LONGEST_RUN) : at], line[at : at + LONGEST_RUN]
        yield _reason(ahead, _plan(ahead, past), None, past)


def compare(
    position: Position, plan: Iterable[Move], move: Move, rate: Rate | None = None
) -> Reason:
    """Say how any legal move differs from the best line, `plan`. It is the reason's one rival.

    If the position shows the stock, the difference may rest on a card that is recalled.
    """
    line, other = known_steps(position, plan, _LONGEST_RECALLED), step_of(position, move)
    best, fact = _plan(line, ()), None
    if other.after.key() != line[0].after.key():
        fact = _reversible(other) or _difference(line, best, other) or _same_plan(other, best)
    if best.purpose and best.purpose.why is Why.WAITS:  # it says nothing of the other move
        best = best._replace(purpose=None)
    return _bare_reason(line, best)._replace(
        rivals=(Rival(move, fact, rate and rate(move)),),
        chance=rate and rate(line[0].move),
        recalled=memory.recalled_by(position, fact, best.purpose),
    )


def _difference(line: Sequence[Step], plan: Plan, other: Step) -> Fact | None:
    """A drawback that shows on the table, or else one that rests on the order of the stock."""
    fact = rivals.drawback(other, plan.steps, plan.purpose)
    if fact and drawbacks.is_evident(other.before, fact):
        return fact
    return memory.recalled_fact(line, other) or fact


def known_steps(position: Position, moves: Iterable[Move], most: int = LONGEST_RUN) -> list[Step]:
    """Play a line's first moves, as far as the one that turns up an unknown card."""
    steps: list[Step] = []
    for move in moves:
        steps.append(step_of(position, move))
        position = steps[-1].after
        if len(steps) == most or position.unknown_tops():
            break
    return steps


def _plan(line: Sequence[Step], past: Sequence[Step]) -> Plan:
    first = line[0]
    if not first.move.target:
        return Plan(line[:1], draw_purpose(first.before))
    if first.after.direction != first.before.direction:
        return Plan(line[:1], direction_fact(first.before, first.after.direction))
    return _with_purpose(find_plan(line, past))


def _with_purpose(plan: Plan) -> Plan:
    """A single move, or a plan's last, is explained by what it achieves itself."""
    return plan if len(plan.steps) > 1 else plan._replace(purpose=purpose_of(plan.steps[0]))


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


def _reason(line: Sequence[Step], plan: Plan, rate: Rate | None, past: Sequence[Step]) -> Reason:
    position = line[0].before
    change = find_change(plan.steps, past)
    if change and change.why is Why.HAS_COME and change.card:
        passed = step_of(position, Move(change.card.pile, change.target))
        others = [(passed.move, rivals.drawback(passed, plan.steps, plan.purpose))]
    else:
        others = rivals.obvious_others(plan, line)
    chance = rate(line[0].move) if rate and others else None
    reason = _bare_reason(line, plan)._replace(chance=chance, cost=_cost(plan), change=change)
    found = (Rival(move, fact, rate and rate(move)) for move, fact in others)
    return reason._replace(rivals=tuple(_checked(position, reason, rival) for rival in found))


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


def _checked(position: Position, reason: Reason, rival: Rival) -> Rival:
    """Drop a drawback that the chances don't bear out, as the next hint may well accept it."""
    if not rival.fact or drawbacks.is_never_accepted(position, rival.fact):
        return rival
    if drawbacks.is_evident(position, rival.fact):
        is_cause = rival.chance is None or reason.is_ahead_of(rival)
    else:
        is_cause = rival.chance is not None and not reason.is_close(rival)
    return rival if is_cause else rival._replace(fact=None)


def _reversible(other: Step) -> Fact | None:
    back = Move(other.move.target, other.move.source)
    if back in other.after.legal_moves() and other.after.play(back).key() == other.before.key():
        return Fact(Why.REVERSIBLE)
    return None


def _same_plan(other: Step, plan: Plan) -> Fact | None:
    is_open = plan.steps[0].move.target and rivals.leaves_plan_open(other, plan.steps)
    return Fact(Why.SAME_PLAN) if is_open else None


def _from_memory(
    line: Sequence[Step], plan: Plan, instead: Move, rate: Rate | None, past: Sequence[Step]
) -> Reason:
    first, position = line[0], line[0].before
    other, reason = step_of(position, instead), _bare_reason(line, plan)
    # A move that can still follow may be the next hint, so nothing is held against it.
    is_choice = not instead.target or rivals.is_ruled_out(other, plan.steps)
    fact = rivals.drawback(other, plan.steps, plan.purpose) if is_choice else None
    # The table holds the card back for another, which memory shows to be no use waiting for.
    cost = drawbacks.harm_to_another_card(first) if first.move.target else None
    if not (recalled := memory.recalled_by(position, fact, plan.purpose)):
        if not reason.chain and (purpose := memory.follows(line)):
            reason, recalled = reason._replace(purpose=purpose), purpose.goal
        elif found := memory.recalled_fact(line, other):
            fact, recalled = found, found.goal
        elif recalled := memory.recalled_by(position, cost):
            reason = reason._replace(cost=cost)
    return reason._replace(
        rivals=(Rival(instead, fact, rate and rate(instead)),),
        chance=rate and rate(first.move),
        change=find_change(plan.steps, past),
        recalled=recalled or memory.next_useful_card(line),
    )
