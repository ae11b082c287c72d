"""The card in the stock that makes one move better than another, for a player who recalls it."""

from collections.abc import Iterator, Sequence

from backbone.coach.hints.reasons import drawbacks, positions
from backbone.coach.hints.reasons.plans import failing_steps
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.coach.hints.steps import Step
from backbone.engine import REDEAL, Kind


def recalled_fact(line: Sequence[Step], other: Step) -> Fact | None:
    """The first card from the stock that the line plays, and that can't be after the other move."""
    position = line[0].before
    end = next((at for at, step in enumerate(line) if at and step.move == REDEAL), len(line))
    rest = [step for step in line[:end] if not _is_made_by(other, step)]
    if not other.move.target:  # the other move is the line's first draw, made early
        first_draw = next((step for step in rest if not step.move.target), None)
        rest = [step for step in rest if step is not first_draw]
    for step in _from_stock([rest[at] for at in failing_steps(other.after, rest)], line[0]):
        assert step.card
        spot = positions.spot_of(position, step.card)
        is_twin = other.move.target and step.card == other.card
        fact = drawbacks.takes_place(other, spot) if is_twin else None
        return fact or Fact(Why.SPOILS, None, spot, step.move.target)
    return None


def next_useful_card(line: Sequence[Step]) -> Spot:
    """The first card from the stock that the line plays, or else the stock's next card."""
    position = line[0].before
    played = (step.card for step in _from_stock(line, line[0]) if step.card)
    return positions.spot_of(position, next(played, position.piles["s"][-1]))


def _is_made_by(other: Step, step: Step) -> bool:
    is_card_move = bool(other.move.target and step.move.target)
    return is_card_move and step.card is other.card and step.target_kind is other.target_kind


def _from_stock(steps: Sequence[Step], first: Step) -> Iterator[Step]:
    stock = {id(card) for card in first.before.piles["s"]}
    return (it for it in steps if it.source_kind is Kind.WASTE and id(it.card) in stock)
