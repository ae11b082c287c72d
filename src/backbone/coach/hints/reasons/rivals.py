"""The obvious other moves, and the fact that makes the advised one better than each."""

from collections.abc import Callable, Iterator, Sequence

from backbone.coach.hints.reasons import drawbacks, positions
from backbone.coach.hints.reasons.combinations import is_in_the_way
from backbone.coach.hints.reasons.direction import direction_fact
from backbone.coach.hints.reasons.plans import (
    Plan,
    card_moves,
    empties_a_place,
    failing_steps,
    is_clearing,
    is_same_move,
)
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.coach.hints.steps import Step, equivalent_move, step_of
from backbone.engine import DRAW, Kind, Move
from backbone.engine.assist import useful_moves
from backbone.players.fair.judgement import is_clearly_better

Rate = Callable[[Move], float]
"""Gives the chance of winning after a legal move."""

_SCORING = 8
_MUCH_LATER = 4  # cards before its turn on a foundation
_LEEWAY = 1  # how much less tempting than the advised move a rival may be


def temptation(step: Step) -> float:
    """How readily a player who doesn't look ahead makes a move. 0 is not at all."""
    if not step.move.target or step.source_kind is Kind.FOUNDATION:
        return 0
    if step.scores:
        return _SCORING + is_clearing(step) / 2
    if step.source_kind in positions.PARKING_KINDS:
        return 0
    if step.target_kind is Kind.RESERVE:
        return 2
    if is_clearing(step):
        return 6 if step.onto else 4
    if step.source_kind is Kind.WASTE:
        return 5 if step.onto else 3
    is_joined = step.onto and not step.after.piles[step.move.source]
    return 6 if is_joined or empties_a_place(step) else 0


def obvious_others(
    plan: Plan, line: Sequence[Step], rate: Rate | None = None
) -> list[tuple[Move, list[Fact]]]:
    """The tempting moves that the plan rules out and the line doesn't make, with their drawbacks.

    There is at most one, unless the choice is of two kinds. A draw may pass over a card for a
    foundation, a far worse one, and another card. A card for a reserve may have a place elsewhere,
    and a choice of reserves.
    """
    steps, first, position = plan.steps, plan.steps[0], plan.steps[0].before
    least = max(temptation(first) - _LEEWAY, 1)
    others = (step_of(position, move) for move in useful_moves(position))
    soon = card_moves(line) if first.move.target else ()
    tempting = [
        it
        for it in others
        if temptation(it) >= least and is_ruled_out(it, steps)
        if not any(is_same_move(it, step) for step in soon)
    ]
    if first.target_kind is Kind.RESERVE:
        own = [it for it in tempting if it.card is first.card]
        groups = [[it for it in own if (it.target_kind is Kind.RESERVE) == each] for each in (0, 1)]
    elif first.move.target:
        groups = [tempting]
    else:
        scoring = [it for it in tempting if it.scores]
        held = {it.move.source for it in scoring}
        worse = _far_worse(scoring, plan, rate) if rate and len(scoring) > 1 else []
        groups = [worse, scoring, [it for it in tempting if it.move.source not in held]]
    found = [_most_obvious(group, steps, plan.purpose) for group in groups if group]
    has_aim = plan.is_under_way and plan.purpose
    if found or first.scores or has_aim or DRAW not in position.legal_moves():
        return found
    return [(DRAW, [fact])] if (fact := _draws_past(steps)) else []


def _far_worse(scoring: Sequence[Step], plan: Plan, rate: Rate) -> list[Step]:
    """The worst move to a foundation, if the most obvious one is clearly better."""
    obvious, _facts = _most_obvious(scoring, plan.steps, plan.purpose)
    worst = min(scoring, key=lambda it: rate(it.move))
    return [worst] if is_clearly_better(rate(obvious), rate(worst.move)) else []


def _most_obvious(
    others: Sequence[Step], plan: Sequence[Step], purpose: Fact | None
) -> tuple[Move, list[Fact]]:
    most = max(map(temptation, others))
    found = [(it.move, all_drawbacks(it, plan, purpose)) for it in others if temptation(it) == most]
    position = plan[0].before
    return max(found, key=lambda it: 1 + drawbacks.is_evident(position, it[1][0]) if it[1] else 0)


def is_ruled_out(other: Step, plan: Sequence[Step]) -> bool:
    """Whether a player has to choose, and can't just make both the other move and the plan."""
    if not plan[0].move.target:
        return True
    if other.after.key() == plan[0].after.key():
        return False
    if any(step.card is other.card for step in plan[1:]) and leaves_plan_open(other, plan[:1]):
        return False  # where that card goes is a later hint's choice
    return not (leaves_plan_open(other, plan) and equivalent_move(other, plan[-1].after))


def _failure(other: Step, plan: Sequence[Step]) -> Step | None:
    """The first step of the plan that can't be made after the other move."""
    rest = [step for step in plan if not is_same_move(other, step)]
    if moved := next((it for it in rest if it.card is other.card and other.move.target), None):
        return moved
    return next((rest[at] for at in failing_steps(other.after, rest)), None)


def leaves_plan_open(other: Step, plan: Sequence[Step]) -> bool:
    return _failure(other, plan) is None


def all_drawbacks(other: Step, plan: Sequence[Step], purpose: Fact | None) -> list[Fact]:
    """What is wrong with the other move and not with the plan, the most evident first."""
    found = _drawbacks(other, plan, purpose) if other.move.target else [_draws_past(plan)]
    facts = dict.fromkeys(fact for fact in found if fact)

    def doubt(fact: Fact) -> tuple[bool, bool]:
        return not drawbacks.is_evident(other.before, fact), bool(fact.goal and not fact.goal.pile)

    return sorted(facts, key=doubt)


def _drawbacks(other: Step, plan: Sequence[Step], purpose: Fact | None) -> Iterator[Fact | None]:
    first, position = plan[0], other.before
    assert other.card
    own = Spot(other.card.code, other.move.source)
    if other.after.direction not in (position.direction, plan[-1].after.direction):
        against = direction_fact(position, -other.after.direction)
        if purpose and purpose.why is Why.DIRECTION:  # its cards have been named
            against = against._replace(cards=(), others=())
        yield against._replace(why=Why.WRONG_WAY, card=own)
    if not any(is_same_move(other, step) for step in plan):
        yield _takes_place(other, plan)
        yield _stalls(other, first)
        yield _removes_base(other, plan)
        yield _buries(other, first)
        yield _buries_more(other, first)
    fills_too = bool(first.move.target) and not first.onto and not first.scores
    if fills_too and not other.onto:
        yield _digs_less(other, purpose)
    if not fills_too or (first.card is not other.card and not is_clearing(other)):
        yield _spoils(other, plan, purpose)
    is_stored = first.target_kind is Kind.RESERVE and other.target_kind is Kind.ROW
    if not fills_too or is_stored or _waits_longer(other, first):
        yield drawbacks.fills_space(other)
    yield _spoils(other, plan, purpose)
    yield None if first.move.target == other.move.target else drawbacks.pins(other)
    yield drawbacks.takes_back(other)
    yield _strands(other, first)


def _strands(other: Step, advised: Step) -> Fact | None:
    """The other move takes the empty place of a waste card, which the next draw would cover."""
    waste = advised.move.source
    if advised.source_kind is not Kind.WASTE or advised.onto or advised.scores or other.onto:
        return None
    if other.move.source == waste or any(it.source == waste for it in other.after.legal_moves()):
        return None
    if not (other.card and other.before.piles["s"] and _is_dealt_to(advised, waste)):
        return None
    goal = next(positions.face_up_spots(other.before, waste))
    return Fact(Why.STRANDS, Spot(other.card.code, other.move.source), goal)


def _waits_longer(other: Step, advised: Step) -> bool:
    """Whether the other card's turn on a foundation is much further off than the advised card's."""
    assert other.card and advised.card
    own, rival = (positions.distance(other.before, card) for card in (advised.card, other.card))
    return rival - own >= _MUCH_LATER and advised.source_kind is Kind.WASTE


def _stalls(other: Step, advised: Step) -> Fact | None:
    """The other move holds up more cards than the advised one."""
    fact, own = drawbacks.stalls(other), advised.move.target and drawbacks.stalls(advised)
    return None if fact and own and len(fact.others) <= len(own.others) else fact


def _buries(other: Step, advised: Step) -> Fact | None:
    """The other move covers a card that is wanted sooner than any that the advised one covers."""
    fact, own = drawbacks.buries(other), advised.move.target and drawbacks.buries(advised)
    return None if fact and own and len(fact.cards) >= len(own.cards) else fact


def _buries_more(other: Step, advised: Step) -> Fact | None:
    """Of two reserves for one card, the other holds more cards that are wanted before it."""
    if not (other.card and other.target_kind is advised.target_kind is Kind.RESERVE):
        return None
    cards, own = (drawbacks.wanted_sooner(step) for step in (other, advised))
    card = Spot(other.card.code, other.move.source)
    return Fact(Why.BURIES_MORE, card, cards=cards, number=len(own)) if cards[len(own) :] else None


def _takes_place(other: Step, plan: Sequence[Step]) -> Fact | None:
    """The plan gives the place to a twin that needs it more, or leaves it open."""
    taker = next((it for it in plan if it.move.target == other.move.target), None)
    if not (taker and taker.card):
        is_left_open = other.card and positions.place_for(plan[-1].after, other.card)
        return drawbacks.takes_place(other) if is_left_open else None
    if taker.card is other.card or taker.card != other.card:
        return None
    twin = positions.spot_of(other.before, taker.card)
    is_needier = (is_clearing(taker) or taker.source_kind is Kind.WASTE) and not is_clearing(other)
    leads_on = twin == drawbacks.twin_on_next_card(other)
    frees_more = empties_a_place(taker) and not empties_a_place(other)
    frees_more |= other.source_kind is Kind.LID and _cards_behind(taker) > _cards_behind(other)
    return drawbacks.takes_place(other, twin) if is_needier or frees_more or leads_on else None


def _cards_behind(step: Step) -> int:
    """How many cards lie under the one that moves, or wait to refill its place."""
    position, source = step.before, step.move.source
    supply = position.rules.refills.get(source)
    return len(position.piles[source]) - 1 + (len(position.piles[supply]) if supply else 0)


def _removes_base(other: Step, plan: Sequence[Step]) -> Fact | None:
    """The plan leaves the card where another can land on it, or has built on it."""
    is_sent_home = any(step.card is other.card and step.scores for step in plan)
    is_built_on = any(step.onto is other.card for step in plan)
    fact = None if is_sent_home and not is_built_on else drawbacks.removes_base(other)
    if fact and fact.goal and not plan[0].move.target:  # a draw passes that build over too
        can_land = Move(fact.goal.pile, fact.target) in other.before.legal_moves()
        return None if can_land and not fact.goal.depth else fact
    return fact


def _digs_less(other: Step, purpose: Fact | None) -> Fact | None:
    """The advised move serves a card, and the other only uncovers one that has no place."""
    if not (purpose and (purpose.goal or purpose.why is Why.PARKS) and other.card):
        return None
    if (
        purpose.goal
        and purpose.why is Why.FREES
        and not positions.place_for(other.before, purpose.goal.card)
    ):
        return None  # the card that the plan frees has no place either
    under, own = drawbacks.uncovers_stuck_card(other), Spot(other.card.code, other.move.source)
    return Fact(Why.DIGS_LESS, own, under) if under and under != purpose.goal else None


def _spoils(other: Step, plan: Sequence[Step], purpose: Fact | None) -> Fact | None:
    """After the other move, a card that the plan gets out has to stay where it is."""
    assert other.card
    last = plan[-1]
    rest = [step for step in plan if not is_same_move(other, step)]
    if not (purpose and last.card and last.move.target) or last.card is other.card:
        return None
    if len(plan) == 1 and last.card == other.card:  # the same could be said the other way round
        return None
    is_gain = is_clearing(last) or last.scores or len(plan) > 1
    failing = list(failing_steps(other.after, rest))
    if not is_gain or len(rest) - 1 not in failing:
        return None
    # The other move gets a card out too, so that it is not the plan is no reason against it.
    if is_clearing(other) and not _gains_more(plan, other):
        return None
    own, goal = Spot(other.card.code, other.move.source), positions.spot_of(other.before, last.card)
    first = rest[failing[0]]
    if not (first.card and (first.card is other.card or is_in_the_way(other, first))):
        return None
    stuck = () if first.card is last.card else (positions.spot_of(other.before, first.card),)
    return Fact(Why.SPOILS, own, goal, first.move.target, others=stuck)


def _gains_more(plan: Sequence[Step], other: Step) -> bool:
    """Whether a plan of several moves does more than the other move, which gets one card out."""
    if len(plan) == 1:
        return False
    if other.onto or other.scores:
        return True
    freed = sum(is_clearing(it) or it.scores or it.source_kind is Kind.WASTE for it in plan)
    own, rival = (len(positions.spaces(it.after)) for it in (plan[-1], other))
    return freed > 1 or own > rival


def _draws_past(plan: Sequence[Step]) -> Fact | None:
    position = plan[0].before
    for step in plan:
        if step.card and step.source_kind is Kind.WASTE:
            goal = positions.spot_of(position, step.card)
            return Fact(Why.DRAWS_PAST, goal=goal) if _is_dealt_to(plan[0], goal.pile) else None
    return None


def _is_dealt_to(step: Step, waste: str) -> bool:
    """The last draw of a round may not reach every waste. A redeal takes them all away."""
    position = step.before
    size = len(position.piles["s"])
    return not size or waste in position.rules.wastes_in_use(position.round)[:size]
