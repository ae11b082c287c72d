"""The card in the stock that makes one move better than another, for a player who recalls it.

Each move comes with its best line by the order of the stock. The deciding card is one that the
better line plays, and the other can't.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from backbone.coach.hints.reasons import drawbacks, positions
from backbone.coach.hints.reasons.plans import failing_steps
from backbone.coach.hints.reasons.reason import MOVES_AHEAD, Fact, Spot, Why
from backbone.coach.hints.steps import Step
from backbone.engine import REDEAL, Card, Kind, Position
from backbone.engine.cards import UNKNOWN

_LONG_WAIT = 3  # draws
_NAMED = 3  # of the next cards


def has_cards_to_recall(position: Position) -> bool:
    """Whether any card is still to be drawn, in this round or the next."""
    wastes = (position.piles[name] for name in position.rules.names(Kind.WASTE))
    return bool(position.piles["s"] or (position.redeals_left and any(wastes)))


def draws_until(position: Position, spot: Spot) -> int:
    """How many draws bring a card of the stock."""
    return spot.depth // len(position.rules.wastes_in_use(position.round)) + 1


def deciding_fact(line: Sequence[Step], other: Sequence[Step]) -> Fact:
    """What memory holds against the other line's first move. Its `goal` is the card recalled."""
    lost, failing = _lost_plays(line, other), _failing_plays(line, other)
    found = (
        _missed(next((step for step in failing if id(step) in map(id, lost)), None), other[0]),
        _hidden_card_harmed(line, other[0]),
        _place_kept(line, other),
        _missed(next((step for step in lost if step.scores), None), other[0]),
        _vain_wait(line, other),
        _missed(next(iter(lost or failing), None), other[0]),
        _next_play(line),
    )
    return next(filter(None, found), None) or _comes_next(line[0].before)


def _comes_next(position: Position) -> Fact:
    piles = dict(position.piles)
    if not piles["s"]:
        position.rules.redeal(piles)
    stock = piles["s"]
    cards = tuple(positions.spot_of(position, card) for card in stock[::-1][:_NAMED])
    return Fact(Why.COMES_NEXT, goal=cards[0], cards=cards)


def _next_play(line: Sequence[Step]) -> Fact | None:
    """Where no one card decides: the first that the line scores, or else the first it plays."""
    plays = [line[at] for at in _recalled_plays(line)]
    play = next((step for step in plays if step.scores), next(iter(plays), None))
    return (fact := _missed(play, line[0])) and fact._replace(why=Why.PLAYS_LATER)


def _recalled_plays(line: Sequence[Step]) -> dict[int, Card]:
    """The cards that a line draws and then takes from a waste, by the index of that step."""
    drawn = {id(card) for card in line[0].before.piles["s"] if card is not UNKNOWN}
    plays = {}
    for at, step in enumerate(line):
        if step.move == REDEAL:
            drawn |= {id(card) for card in step.after.piles["s"]}
        elif step.card and step.source_kind is Kind.WASTE and id(step.card) in drawn:
            plays[at] = step.card
    return plays


def _lost_plays(line: Sequence[Step], other: Sequence[Step]) -> list[Step]:
    """The line's plays of recalled cards that the other line never moves."""
    moved = {id(step.card) for step in other if step.move.target}
    turns = sum(not step.move.target for step in other)
    return [
        line[at]
        for at, card in _recalled_plays(line).items()
        if id(card) not in moved and sum(not step.move.target for step in line[:at]) <= turns
    ]


def _failing_plays(line: Sequence[Step], other: Sequence[Step]) -> list[Step]:
    """The line's plays of recalled cards that fail, if it is played after the other move."""
    first, recalled = other[0], {id(line[at]) for at in _recalled_plays(line)}
    made = next((step for step in line if _is_same_move(first, step)), None)
    rest = [step for step in line if step is not made]
    return [rest[at] for at in failing_steps(first.after, rest) if id(rest[at]) in recalled]


def _is_same_move(one: Step, other: Step) -> bool:
    if not one.move.target:
        return one.move == other.move
    return one.card is other.card and one.target_kind is other.target_kind


def _missed(play: Step | None, other: Step) -> Fact | None:
    if not (play and play.card):
        return None
    return Fact(Why.MISSES, None, positions.spot_of(other.before, play.card), play.move.target)


def _opening(line: Sequence[Step]) -> list[Step]:
    return list(takewhile(lambda step: step.move.target, line))


def _place_kept(line: Sequence[Step], other: Sequence[Step]) -> Fact | None:
    """A card that is drawn soon, and has a place after the line's opening but not the other's."""
    position = line[0].before
    own, rival = (it[-1].after if (it := _opening(each)) else position for each in (line, other))
    for depth, card in enumerate(reversed(position.piles["s"])):
        spot = Spot(card.code, "s", depth)
        if card is UNKNOWN or draws_until(position, spot) > MOVES_AHEAD:
            break
        is_played = any(step.card is card and step.move.target for step in other)
        place = not is_played and positions.place_for(own, card)
        if place and not positions.place_for(rival, card):
            return Fact(Why.MISSES, None, spot, place)
    return None


def _harmed(step: Step) -> Iterator[Fact]:
    """The harm that a move does to a card that doesn't show."""
    if not (step.move.target and step.card):
        return
    twins = positions.copies(step.before, step.card)
    found = [*(drawbacks.takes_place(step, twin) for twin in twins), drawbacks.removes_base(step)]
    for harm in found:
        if harm and harm.goal and not positions.is_face_up(step.before, harm.goal):
            yield harm


def _hidden_card_harmed(line: Sequence[Step], other: Step) -> Fact | None:
    """The other move harms a card that is known to lie face down, as it is not in the stock."""
    if any(_is_same_move(other, step) for step in _opening(line)) or not other.before.piles["s"]:
        return None
    if line[0].move.target == other.move.target:  # the advised move takes that place too
        return None
    return next((harm for harm in _harmed(other) if harm.goal and not harm.goal.pile), None)


def _vain_wait(line: Sequence[Step], other: Sequence[Step]) -> Fact | None:
    """The other line holds the advised move back for a card that won't be drawn soon."""
    first, position = line[0], line[0].before
    if any(_is_same_move(first, step) for step in _opening(other)) or not position.piles["s"]:
        return None
    for harm in _harmed(first):
        if (goal := harm.goal) and (not goal.pile or draws_until(position, goal) >= _LONG_WAIT):
            return Fact(Why.WAITS_IN_VAIN, harm.card, goal)
    return None
