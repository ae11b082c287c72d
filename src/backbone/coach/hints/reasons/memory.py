"""The card in the stock that makes one move better than another, for a player who recalls it."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from backbone.coach.hints.reasons import drawbacks, positions
from backbone.coach.hints.reasons.plans import failing_steps
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.coach.hints.steps import Step
from backbone.engine import REDEAL, Kind, Position
from backbone.engine.cards import UNKNOWN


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


def follows(line: Sequence[Step]) -> Fact | None:
    """The line keeps a waste card in reach, and later plays it onto a card from the stock."""
    first, position = line[0], line[0].before
    if first.source_kind is not Kind.WASTE or first.scores or not first.card:
        return None
    again = next((step for step in line[1:] if step.card is first.card and step.scores), None)
    if not again:
        return None
    below = reversed(again.before.piles[again.move.target])
    spots = (positions.spot_of(position, card) for card in below)
    goal = next((spot for spot in spots if spot.pile == "s"), None)
    return goal and Fact(Why.FOLLOWS, positions.spot_of(position, first.card), goal)


def has_cards_to_recall(position: Position) -> bool:
    """Whether any card is still to be drawn, in this round or the next."""
    wastes = (position.piles[name] for name in position.rules.names(Kind.WASTE))
    return bool(position.piles["s"] or (position.redeals_left and any(wastes)))


def recalled_by(position: Position, *facts: Fact | None) -> Spot | None:
    """The first card on which these facts rest, and whose place only memory can tell.

    That is a card in the stock, or a twin or a card to be built that is known not to be there.
    """
    stock = position.piles["s"]
    is_known = bool(stock) and not any(card is UNKNOWN for card in stock)
    for fact in filter(None, facts):
        for spot in fact.deciding:
            if spot.pile == "s" or (is_known and spot == fact.goal and not spot.pile):
                return spot
    return None


def next_useful_card(line: Sequence[Step]) -> Spot:
    """The first card that the line draws and plays, or else the next that would be drawn.

    Before a redeal, that is a card of the waste.
    """
    position = line[0].before
    if stock := position.piles["s"]:
        played = (step.card for step in _from_stock(line, line[0]) if step.card)
        return positions.spot_of(position, next(played, stock[-1]))
    redealt = dropwhile(lambda step: step.move != REDEAL, line)
    played = (step.card for step in redealt if step.card and step.source_kind is Kind.WASTE)
    wastes = (position.piles[name] for name in reversed(position.rules.names(Kind.WASTE)))
    return positions.spot_of(
        position, next(played, None) or next(pile for pile in wastes if pile)[0]
    )


def _is_made_by(other: Step, step: Step) -> bool:
    is_card_move = bool(other.move.target and step.move.target)
    return is_card_move and step.card is other.card and step.target_kind is other.target_kind


def _from_stock(steps: Sequence[Step], first: Step) -> Iterator[Step]:
    stock = {id(card) for card in first.before.piles["s"] if card is not UNKNOWN}
    return (it for it in steps if it.source_kind is Kind.WASTE and id(it.card) in stock)
