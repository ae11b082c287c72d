"""What a move makes possible: the next moves of its line that can't be made without it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations, takewhile
from typing import NamedTuple

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.reason import MOVES_AHEAD, Fact, Spot, Why
from backbone.coach.hints.steps import Step, equivalent_move, step_of, steps_of
from backbone.engine import Kind, Position

LONGEST_RUN = 12
"""How many moves of a line are searched for a plan's. Those that it doesn't need are left out."""


class Plan(NamedTuple):
    """A move, the later ones that its purpose needs, and that purpose."""

    steps: Sequence[Step]
    purpose: Fact | None
    is_under_way: bool = False
    waiting: Spot | None = None  # the goal of another plan, which goes on after this one


class _Found(NamedTuple):
    indices: list[int]  # of the steps needed
    purpose: Fact


def failing_steps(position: Position, steps: Sequence[Step]) -> Iterator[int]:
    """Try steps that were made elsewhere in this position, and yield the indices that fail."""
    for at, step in enumerate(steps):
        if move := equivalent_move(step, position):
            position = position.play(move)
        elif step.move.target:
            yield at


def is_same_move(one: Step, other: Step) -> bool:
    """Whether two steps take the same card to a like place."""
    if one.target_kind is Kind.RESERVE and one.onto:  # like tops may hide different cards
        return one.card is other.card and one.move.target == other.move.target
    return one.card is other.card and (one.target_kind, one.onto) == (other.target_kind, other.onto)


def is_clearing(step: Step) -> bool:
    """Whether the step moves a card that blocks others, outside a waste."""
    is_blocking = positions.is_blocking(step.before, step.move.source)
    return is_blocking and step.source_kind is not Kind.WASTE


def empties_a_place(step: Step) -> bool:
    """Whether the step leaves one more empty place, where its card lay."""
    after = positions.spaces(step.after)
    return step.move.source in after and len(after) > len(positions.spaces(step.before))


def find_plan(line: Sequence[Step], past: Sequence[Step] = ()) -> Plan:
    """The plan that the line's first move belongs to. It has no purpose if there is none.

    The card moves since a card last turned up are split into plans from their start. So each hint
    along a plan finds the same one, and gives the same purpose.
    """
    run, position, waiting = card_moves(line), line[0].before, None
    for indices, purpose in _plans_begun(run, past):
        rest = _replayed(position, [run[at] for at in indices]) if indices[0] == 0 else []
        if rest and _still_holds(purpose, position, rest[-1].after):
            return Plan(rest, purpose, is_under_way=True)
        waiting = waiting or next(iter(purpose.deciding), None)
    found = _find(run)
    steps = _replayed(position, [run[at] for at in found.indices]) if found else run[:1]
    if waiting and any(step.card is positions.card_at(position, waiting) for step in steps):
        waiting = None
    return Plan(steps, found.purpose if found else None, waiting=waiting)


def rest_of(plan: Plan, done: int) -> Plan:
    """A plan of several moves, as it stands once `done` of them are made."""
    assert plan.purpose
    purpose = _as_now(plan.purpose, plan.steps[0].before, plan.steps[done].before)
    return Plan(plan.steps[done:], purpose, is_under_way=True)


def _still_holds(purpose: Fact, now: Position, end: Position) -> bool:
    """The place that a plan was to gain may have been gained on the way."""
    gain = len(positions.spaces(end)) - len(positions.spaces(now))
    return gain > 0 or purpose.why not in (Why.MAKES_SPACE, Why.COSTS_NO_SPACE)


def _plans_begun(run: Sequence[Step], past: Sequence[Step]) -> Iterator[_Found]:
    """The plans that the moves just played have begun, each with the steps of `run` that remain.

    The one that the latest move served comes first, as the latest hint spoke of it.
    """
    played = list(takewhile(_shows_nothing_new, reversed(past)))[::-1]
    if not played:
        return
    whole = steps_of(positions.face_up(played[0].before), [it.move for it in (*played, *run)])
    now, taken, begun = len(played), set[int](), {}
    for start in range(now):
        if start in taken or not (found := _find(card_moves(whole[start:]))):
            continue
        taken.update(start + at for at in found.indices)
        if rest := [start + at - now for at in found.indices if start + at >= now]:
            purpose = _as_now(found.purpose, whole[start].before, whole[now].before)
            latest = max(start + at for at in found.indices if start + at < now)
            begun[-latest, start] = _Found(rest, purpose)
    yield from (begun[order] for order in sorted(begun))


def _shows_nothing_new(step: Step) -> bool:
    return bool(step.move.target) and not step.turns_up


def _as_now(fact: Fact, start: Position, now: Position) -> Fact:
    """A plan's purpose, with its cards' spots as they are part of the way through."""
    moved = (positions.spot_of(now, positions.card_at(start, spot)) for spot in fact.cards)
    return fact._replace(
        goal=fact.goal and positions.spot_of(now, positions.card_at(start, fact.goal)),
        cards=tuple(it for it in moved if positions.kind_of(now, it.pile) is not Kind.FOUNDATION),
    )


def card_moves(line: Sequence[Step], most: int = LONGEST_RUN) -> list[Step]:
    """The opening card moves. Setting Braid's direction is a decision that needs its own hint."""
    run = list(line[:1])
    for step in line[1:most]:
        is_known = _shows_nothing_new(run[-1])
        if not (is_known and step.move.target and step.after.direction == step.before.direction):
            break
        run.append(step)
    return run


def _replayed(position: Position, steps: Sequence[Step]) -> list[Step]:
    """The same cards' moves, made one after another from this position. Empty if one fails."""
    made = []
    for step in steps:
        if not (move := equivalent_move(step, position)):
            return []
        made.append(step_of(position, move))
        position = made[-1].after
    return made


def _needed(
    run: Sequence[Step], aims: Collection[int], holds: Callable[[Position], bool] = lambda _: True
) -> list[int]:
    """The indices of the first step, the aims, and the steps that those need. Empty if too many."""
    start = run[0].before

    def works(indices: list[int]) -> bool:
        made = _replayed(start, [run[at] for at in indices])
        return bool(made) and holds(made[-1].after)

    kept = list(range(max(aims) + 1))
    while fewer := next(filter(works, _shorter(run, kept, aims)), None):
        kept = fewer
    is_first_needed = not _replayed(start, [run[at] for at in kept[1:]])
    return kept if is_first_needed and len(kept) <= MOVES_AHEAD + 1 else []


def _shorter(run: Sequence[Step], kept: list[int], aims: Collection[int]) -> Iterator[list[int]]:
    """The same steps without one move, or without a card's move there and back."""
    spare = [at for at in reversed(kept[1:]) if at not in aims]
    detours = (pair for pair in combinations(spare, 2) if run[pair[0]].card is run[pair[1]].card)
    for left_out in (*((at,) for at in spare), *detours):
        yield [at for at in kept if at not in left_out]


def _find(run: Sequence[Step]) -> _Found | None:
    start = run[0].before
    dependent = [at + 1 for at in failing_steps(start, run[1:])]
    gains = [at for at in dependent if _is_gain(run, at) and not equivalent_move(run[at], start)]
    freed = (_frees(run, at) for at in gains if is_clearing(run[at]))
    scoring = [at for at in gains if run[at].scores][:MOVES_AHEAD]
    runs = (_runs(run, scoring[:count]) for count in range(len(scoring), 0, -1))
    spaces = (_space(run, at) for at in dependent)
    saved = (_frees(run, at) for at in gains if _is_saved(run[at]))
    return next((it for each in (freed, runs, saved, spaces) for it in each if it), None)


def _is_gain(run: Sequence[Step], at: int) -> bool:
    """The first card's second move is no gain, nor any of a card that comes off a foundation."""
    own = [step for step in run if step.card is run[at].card]
    is_taken_back = any(step.source_kind is Kind.FOUNDATION for step in own)
    return not is_taken_back and own[0] is not run[0] and (own[0] is run[at] or run[at].scores)


def _is_saved(step: Step) -> bool:
    """Whether a waste card finds a place. One that takes up an empty row is no aim in itself."""
    return step.source_kind is Kind.WASTE and bool(step.onto or step.target_kind is not Kind.ROW)


def _frees(run: Sequence[Step], at: int) -> _Found | None:
    step = run[at]
    assert step.card
    goal = positions.spot_of(run[0].before, step.card)
    indices = _needed(run, [at])
    return (
        _Found(indices, Fact(Why.FREES, None, goal, step.move.target, number=step.turns_up))
        if indices
        else None
    )


def _runs(run: Sequence[Step], aims: list[int]) -> _Found | None:
    cards = tuple(positions.spot_of(run[0].before, card) for at in aims if (card := run[at].card))
    indices = _needed(run, aims)
    return _Found(indices, Fact(Why.RUNS, cards=cards)) if indices else None


def _space(run: Sequence[Step], at: int) -> _Found | None:
    first = run[0]
    before, after = positions.spaces(first.before), positions.spaces(run[at].after)
    is_new_card = first.source_kind not in (first.target_kind, Kind.FOUNDATION)
    if run[at].move.source not in after:
        return None
    if len(after) > len(before):
        fact, least = Fact(Why.MAKES_SPACE, target=run[at].move.source), len(before) + 1
    elif is_new_card and first.move.target in before and len(after) == len(before):
        fact, least = Fact(Why.COSTS_NO_SPACE, target=first.move.target), len(before)
    else:
        return None
    if any(len(positions.spaces(step.after)) >= least for step in run[:at]):
        return None  # the place was gained earlier, and not by this plan
    indices = _needed(run, [at], lambda end: len(positions.spaces(end)) >= least)
    if not indices:
        return None
    # Without the moves that were left out, the place may be gained sooner.
    made = _replayed(first.before, [run[each] for each in indices])
    count = next(n for n, step in enumerate(made, 1) if len(positions.spaces(step.after)) >= least)
    return _Found(indices[:count], fact) if count > 1 else None
