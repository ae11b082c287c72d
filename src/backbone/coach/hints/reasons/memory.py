"""The card in the stock that makes one move better than another, for a player who recalls it.

Each move comes with its best line by the order of the stock. A card decides if the other move
costs it its place, and the other line does not make up for that.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from backbone.coach.hints.reasons import drawbacks, positions
from backbone.coach.hints.reasons.plans import failing_steps
from backbone.coach.hints.reasons.reason import MOVES_AHEAD, Fact, Spot, Why
from backbone.coach.hints.steps import Step, equivalent_move
from backbone.engine import REDEAL, Card, Kind, Position
from backbone.engine.cards import UNKNOWN

UNDECIDED = (Why.PLAYS_LATER, Why.OPENS_PLACE, Why.COMES_NEXT)
"""The facts that name a card recalled, though no one card decides."""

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
    missed = _missed_play(line, other)
    if missed and not missed.is_far_ahead:
        return missed
    return (
        _hidden_card_harmed(line, other[0])
        or _place_kept(line, other)
        or _vain_wait(line, other)
        or missed
        or _next_play(line, other[0])
        or _place_opened(line)
        or _comes_next(line[0].before)
    )


def _recalled_plays(line: Sequence[Step]) -> list[int]:
    """The indices of the steps that take a card from a waste after the line has drawn it."""
    drawn = {id(card) for card in line[0].before.piles["s"] if card is not UNKNOWN}
    plays = []
    for at, step in enumerate(line):
        if step.move == REDEAL:
            drawn |= {id(card) for card in step.after.piles["s"]}
        elif step.source_kind is Kind.WASTE and id(step.card) in drawn:
            plays.append(at)
    return plays


def _play(why: Why, line: Sequence[Step], at: int) -> Fact:
    step = line[at]
    assert step.card
    goal = positions.spot_of(line[0].before, step.card)
    return Fact(why, None, goal, step.move.target, line=tuple(it.move for it in line[: at + 1]))


def _missed_play(line: Sequence[Step], other: Sequence[Step]) -> Fact | None:
    """The first play of a recalled card that fails after the other move, and is not made up for."""
    # A card that the other move has placed may still go on to where the line wants it.
    made = None if other[0].move.target else _index_of(other[0], line)
    rest = [at for at in range(len(line)) if at != made]
    failing = {rest[at] for at in failing_steps(other[0].after, [line[at] for at in rest])}
    moved = {id(step.card) for step in other if step.move.target}
    lost = (at for at in _recalled_plays(line) if at in failing and id(line[at].card) not in moved)
    return next((_play(Why.MISSES, line, at) for at in lost), None)


def _next_play(line: Sequence[Step], other: Step) -> Fact | None:
    """The first recalled card that the line plays, and whether the other move only waits for it."""
    if not (plays := _recalled_plays(line)):
        return None
    fact, made = _play(Why.PLAYS_LATER, line, plays[0]), _index_of(other, line)
    if not (other.move.target and other.card and made and made > plays[0]):
        return fact
    put_off = Spot(other.card.code, other.move.source)
    return fact._replace(card=put_off, line=tuple(it.move for it in line[: made + 1]))


def _comes_next(position: Position) -> Fact:
    piles = dict(position.piles)
    if not piles["s"]:
        position.rules.redeal(piles)
    cards = tuple(positions.spot_of(position, card) for card in piles["s"][::-1][:_NAMED])
    return Fact(Why.COMES_NEXT, goal=cards[0], cards=cards)


def _index_of(step: Step, line: Sequence[Step]) -> int | None:
    """Where a line makes the same draw, or takes the same card to the same kind of pile."""
    for at, each in enumerate(line):
        is_same = each.card is step.card and each.target_kind is step.target_kind
        if is_same if step.move.target else each.move == step.move:
            return at
    return None


def _opening(line: Sequence[Step]) -> list[Step]:
    return list(takewhile(lambda step: step.move.target, line))


def _after_opening(line: Sequence[Step]) -> Position:
    return opening[-1].after if (opening := _opening(line)) else line[0].before


def _coming_places(line: Sequence[Step]) -> Iterator[tuple[Card, Fact]]:
    """The cards of the next few draws that have a place after the line's opening, soonest first.

    One that the line draws past is left out.
    """
    position = ahead = _after_opening(line)
    if not ahead.piles["s"] and REDEAL in ahead.legal_moves():
        ahead = ahead.play(REDEAL)
    turns = sum(not step.move.target for step in line) - (ahead is not position)
    played, moves = [step.card for step in line if step.move.target], _opening(line)
    for depth, card in enumerate(reversed(ahead.piles["s"])):
        draws = draws_until(ahead, Spot(card.code, "s", depth))
        if card is UNKNOWN or draws > MOVES_AHEAD:
            return
        is_passed = draws < turns and not any(it is card for it in played)
        if not is_passed and (place := positions.place_for(position, card)):
            goal = positions.spot_of(line[0].before, card)
            yield (
                card,
                Fact(Why.OPENS_PLACE, None, goal, place, line=tuple(it.move for it in moves)),
            )


def _place_kept(line: Sequence[Step], other: Sequence[Step]) -> Fact | None:
    """A card that comes soon, and has no place after the other move, whatever follows that."""
    both = other[0].after
    for step in _opening(line):
        both = both.play(move) if (move := equivalent_move(step, both)) else both
    made = _index_of(other[0], line) if other[0].move.target else None
    for card, fact in _coming_places(line):
        is_played = any(step.card is card and step.move.target for step in other)
        is_given_up = made is not None and not any(step.card is card for step in line[:made])
        tables = (other[0].after, both, _after_opening(other))
        has_place = any(positions.place_for(table, card) for table in tables)
        if not (is_played or is_given_up or has_place):
            return fact._replace(why=Why.KEEPS_PLACE)
    return None


def _place_opened(line: Sequence[Step]) -> Fact | None:
    found = _coming_places(line)
    return next((it for card, it in found if not positions.place_for(line[0].before, card)), None)


def _harmed(step: Step) -> Iterator[Fact]:
    """The harm that a move does to a card that doesn't show."""
    if not (step.move.target and step.card):
        return
    twins = positions.copies(step.before, step.card)
    found = [*(drawbacks.takes_place(step, twin) for twin in twins), drawbacks.removes_base(step)]
    for harm in found:
        if harm and harm.goal and not positions.is_face_up(step.before, harm.goal):
            yield harm


def hidden_cards_harmed(step: Step) -> list[Spot]:
    """The cards that don't show, and that a move takes a place from."""
    return [harm.goal for harm in _harmed(step) if harm.goal]


def _hidden_card_harmed(line: Sequence[Step], other: Step) -> Fact | None:
    """The other move harms a card that is known to lie face down, as it is not in the stock."""
    is_shared = _index_of(other, line) is not None or line[0].move.target == other.move.target
    is_shared |= any(it.card is other.card and it.onto is other.onto for it in _opening(line))
    if is_shared or not other.before.piles["s"]:
        return None
    return next((harm for harm in _harmed(other) if harm.goal and not harm.goal.pile), None)


def _vain_wait(line: Sequence[Step], other: Sequence[Step]) -> Fact | None:
    """The other line draws, and holds the advised move back for a card that won't come soon."""
    first, position, opening = line[0], line[0].before, _opening(other)
    is_held = len(opening) < len(other) and _index_of(first, opening) is None
    for harm in _harmed(first) if is_held and position.piles["s"] else ():
        if (goal := harm.goal) and (not goal.pile or draws_until(position, goal) >= _LONG_WAIT):
            return Fact(Why.WAITS_IN_VAIN, harm.card, goal)
    return None
