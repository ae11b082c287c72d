"""What a run of moves comes to, where no short chain explains it. Casket is full of such runs."""

from collections.abc import Sequence
from typing import NamedTuple

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.plans import card_moves, failing_steps, is_clearing, is_same_move
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.coach.hints.steps import Step, equivalent_move, step_of
from backbone.engine import Kind, Position

LONGEST_COMBINATION = 40  # moves


class _Progress(NamedTuple):
    """Where some moves lead, and the stuck cards that they free."""

    position: Position
    freed: tuple[Step, ...] = ()

    def after(self, step: Step) -> "_Progress":
        is_stuck = is_clearing(step) or step.source_kind is Kind.WASTE
        is_new = all(step.card is not each.card for each in self.freed)
        frees = is_stuck and is_new and step.target_kind is not Kind.RESERVE
        return _Progress(step.after, self.freed + (step,) * frees)

    @property
    def spaces(self) -> int:
        return len(positions.spaces(self.position))

    @property
    def worth(self) -> int:
        """A card that is freed counts as much as an empty place."""
        return len(self.freed) + self.spaces


def combination(line: Sequence[Step]) -> Fact | None:
    """The first gain of a line that can't be made without its first move."""
    run = card_moves(line, LONGEST_COMBINATION)
    gain = _first_gain(run, _Progress(run[0].before), run[0])
    # That the first move frees its own card is no gain of the later ones.
    freed = [positions.card_at(run[0].before, it) for it in gain.cards] if gain else []
    return (
        None if gain and not gain.number and len(freed) == 1 and freed[0] is run[0].card else gain
    )


def upsets(other: Step, line: Sequence[Step]) -> Fact | None:
    """After the other move, the line fails before it has gained more than that move does."""
    if not (other.move.target and other.card and line[0].move.target):
        return None
    run, rival = card_moves(line, LONGEST_COMBINATION), _Progress(other.before).after(other)
    rest = [step for step in run if not is_same_move(other, step)]
    if not (first := next((rest[at] for at in failing_steps(other.after, rest)), None)):
        return None
    made = next((step for step in run if is_same_move(other, step)), None)
    if made and made is not next(step for step in run if step.card is other.card):
        return None  # the line takes the card to the same place, only by a detour
    if not (gain := _first_gain(run, rival, made) or _place_given_back(run, first, rival)):
        return None
    assert first.card
    return gain._replace(
        why=Why.UPSETS,
        card=Spot(other.card.code, other.move.source),
        target=first.move.target if is_in_the_way(other, first) else "",
        others=(positions.spot_of(other.before, first.card),),
    )


def is_in_the_way(other: Step, step: Step) -> bool:
    """Whether a move takes a step's place, takes away the card it goes onto, or covers its card."""
    is_like_place = other.target_kind is step.target_kind and other.onto == step.onto
    return is_like_place or other.card is step.onto or other.onto is step.card


def _first_gain(run: Sequence[Step], rival: _Progress, left_out: Step | None) -> Fact | None:
    """The first step that puts the run ahead, and that a rival who copies it can't make."""
    start = own = _Progress(run[0].before)
    worth, score = max(start.worth, rival.worth), max(start.position.score, rival.position.score)
    spaces = rival.spaces
    for count, step in enumerate(run, 1):
        own = own.after(step)
        if step is left_out:
            continue
        if move := equivalent_move(step, rival.position):
            rival = rival.after(step_of(rival.position, move))
            worth, score = max(worth, rival.worth), max(score, rival.position.score)
            continue
        assert step.card
        fact = Fact(Why.COMBINES, line=tuple(each.move for each in run[:count]))
        if own.worth > worth:
            cards = tuple(positions.spot_of(start.position, it.card) for it in own.freed if it.card)
            return fact._replace(cards=cards, number=max(own.spaces - spaces, 0))
        spot = positions.spot_of(start.position, step.card)
        is_new = positions.kind_of(start.position, spot.pile) is not Kind.FOUNDATION
        if own.worth == worth and own.position.score > score and step.scores and is_new:
            return fact._replace(goal=spot)
    return None


def _place_given_back(run: Sequence[Step], failed: Step, rival: _Progress) -> Fact | None:
    """The run only borrows the empty place that the rival fills."""
    is_filled = rival.spaces < _Progress(run[0].before).spaces
    if not is_filled or failed.target_kind is Kind.FOUNDATION or failed.onto:
        return None
    ends = range(run.index(failed) + 1, len(run))
    end = next((at for at in ends if _Progress(run[at].after).spaces > rival.spaces), None)
    return Fact(Why.COMBINES, line=tuple(it.move for it in run[: end + 1])) if end else None
