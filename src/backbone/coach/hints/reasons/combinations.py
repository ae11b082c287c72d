"""What a move makes possible: the later moves of its line that can't be made without it."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice, takewhile

from backbone.coach.hints.reasons import facts
from backbone.coach.hints.reasons.holding import use_of_space
from backbone.coach.hints.reasons.reason import Reason, Why
from backbone.coach.hints.steps import Step, equivalent_move, top_card
from backbone.engine import IllegalMove, Kind, Position

_LONGEST = 12  # moves that a player is asked to follow


def dependent_steps(line: Sequence[Step]) -> Iterator[int]:
    """Play the line without its first move, and give the places of the card moves that fail."""
    position = line[0].before
    for at, step in enumerate(islice(line, 1, None), 1):
        if move := equivalent_move(step, position):
            position = position.play(move)
        elif step.move.target:
            yield at


def combination(line: Sequence[Step]) -> Reason | None:
    """What the moves before the next draw achieve, thanks to the first."""
    run = [line[0], *takewhile(_is_part_of_a_run, line[1:_LONGEST])]
    start, first = run[0].before, run[0].card
    dependent = list(dependent_steps(run))
    later = [
        at for at in dependent if run[at].card is not first and not equivalent_move(run[at], start)
    ]
    unblocking = [at for at in later if _unblocks(run[at])]
    scoring = [at for at in later if _goes_home_for_good(run, at)]
    if unblocking:
        return _frees(run, unblocking[0])
    if len(scoring) > 1:
        cards = tuple(card for at in scoring if (card := run[at].card))
        return Reason(Why.RUNS, cards=cards, moves=scoring[-1] + 1)
    if scoring:
        return _frees(run, scoring[0])
    from_waste = [at for at in later if run[at].source_kind is Kind.WASTE]
    if from_waste:
        return _frees(run, from_waste[0])
    if not dependent:
        return None
    return made_space(line, dependent[-1] + 1) or _regained_space(run[: dependent[-1] + 1])


def _is_part_of_a_run(step: Step) -> bool:
    """Setting Braid's direction is a decision that needs a hint of its own."""
    return bool(step.move.target) and step.after.direction == step.before.direction


def _goes_home_for_good(run: Sequence[Step], at: int) -> bool:
    """A card that is taken back, earlier or later, is no gain."""
    own = (step for step in run if step.card is run[at].card)
    return run[at].scores and all(step.source_kind is not Kind.FOUNDATION for step in own)


def _unblocks(step: Step) -> bool:
    return step.source_kind is not Kind.WASTE and facts.is_blocking(step.before, step.move.source)


def _frees(run: Sequence[Step], at: int) -> Reason:
    step = run[at]
    assert step.card
    goal = facts.spot_of(run[0].before, step.card)
    turns_up = facts.hidden_on_table(step.before) - facts.hidden_on_table(step.after)
    return Reason(Why.FREES, step.onto, goal, step.move.target, number=turns_up, moves=at + 1)


def _regained_space(run: Sequence[Step]) -> Reason | None:
    first, before = run[0], facts.spaces(run[0].before)
    is_new_card = first.source_kind not in (first.target_kind, Kind.FOUNDATION)
    if is_new_card and first.move.target in before:
        counts = [len(facts.spaces(step.after)) for step in run]
        if len(before) in counts:
            moves = counts.index(len(before)) + 1
            return Reason(Why.COSTS_NO_SPACE, target=first.move.target, moves=moves)
    return None


def made_space(line: Sequence[Step], moves: int) -> Reason | None:
    """The place that the line's first moves empty, and its use if it stays empty until a draw."""
    before, after = facts.spaces(line[0].before), facts.spaces(end := line[moves - 1].after)
    if len(after) <= len(before):
        return None
    rest = takewhile(lambda step: step.move.target, line[moves:])
    is_kept = all(len(facts.spaces(step.after)) > len(before) for step in rest)
    space = next(name for name in after if name not in before)
    use = use_of_space(end, space, line[moves:]) if is_kept else None
    if use and use.goal:
        is_circular = any(step.card in use.cards for step in line[:moves])  # "move it, to place it"
        if is_circular or use.goal.card not in facts.blocked_cards(line[0].before):
            use = None
    if not use and moves == 1:
        return None  # that a place is emptied can be seen at a glance
    return (use or Reason(Why.MAKES_SPACE, target=space))._replace(why=Why.MAKES_SPACE, moves=moves)


def needed_later(line: Sequence[Step]) -> Reason | None:
    """The first card that a long line can't send to a foundation, or work off, without the move."""
    for at in dependent_steps(line):
        step = line[at]
        if (
            at > 1
            and (step.scores or _unblocks(step))
            and not equivalent_move(step, line[0].before)
        ):
            if _works_without_first(line[: at + 1]):
                return None
            return Reason(Why.NEEDED_LATER, step.card, target=step.move.target, number=at)
    return None


def _works_without_first(line: Sequence[Step]) -> bool:
    """Following the cards can go astray among twins, where the moves as written still work."""
    try:
        end = reduce(Position.play, (step.move for step in line[1:]), line[0].before)
    except IllegalMove:
        return False
    return top_card(end, line[-1].move.target) == line[-1].card
