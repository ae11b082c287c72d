"""What has changed, when the advice is the opposite of what was right a moment ago."""

from collections.abc import Iterator, Sequence

from backbone.coach.hints.reasons import drawbacks, memory, positions
from backbone.coach.hints.reasons.draws import awaited
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.coach.hints.reasons.rivals import leaves_plan_open
from backbone.coach.hints.steps import Step, equivalent_move, step_of
from backbone.engine import DRAW, Kind, Position

_LOOK_BACK = 6  # moves


def find_change(plan: Sequence[Step], past: Sequence[Step]) -> Fact | None:
    """It reads only the cards that had shown at each moment, so it needs no record of hints."""
    if not (recent := past[-_LOOK_BACK:]):
        return None
    return (
        _undoes(plan[0], recent)
        or next(after_passing_over(plan, past), None)
        or _after_waiting(plan, recent[-1])
    )


def after_passing_over(
    plan: Sequence[Step], past: Sequence[Step], *, is_checked: bool = False
) -> Iterator[Fact]:
    """What has changed, for each moment at which a hint may have declined a move of the plan.

    A caller that checks each against the earlier hint gets the unlikely ones too.
    """
    first, recent = plan[0], past[-_LOOK_BACK:]
    if not first.move.target:
        return
    for passed, since in _times_passed_over(first, recent):
        for goal in _held_back_for(passed, since, is_checked=is_checked):
            yield _end_of_holding(first, passed, goal, since)
    # A later step's change is told once, straight after the draw.
    is_after_draw = bool(recent) and recent[-1].move == DRAW
    for step in filter(_parks_waste_card, plan if is_after_draw else [first]):
        for passed, since in _times_passed_over(step, recent):
            is_drawn_past = since[0].move == DRAW and passed.before.round == first.before.round
            if is_drawn_past and drawbacks.fills_space(passed):
                yield _end_of_leaving(step, plan, passed, since)
    if is_checked and recent and not recent[-1].move.target:
        yield from (_end_of_waiting(first, *it) for it in _times_passed_over(first, recent[-1:]))


def _end_of_waiting(step: Step, passed: Step, since: Sequence[Step]) -> Fact:
    assert step.card
    own, news = Spot(step.card.code, step.move.source), _new_cards(step.before, since)
    return Fact(Why.PUT_OFF, own, cards=news, number=len(since), line=(passed.move,))


def _new_cards(position: Position, since: Sequence[Step]) -> tuple[Spot, ...]:
    """The latest card that turned up in these steps, or the latest that one draw dealt."""
    for step in reversed(since):
        shown = [
            card
            for name, pile in step.before.piles.items()
            for card in pile[step.after.hidden_count(name) : step.before.hidden_count(name)]
        ]
        spots = (positions.spot_of(position, card) for card in reversed(shown))
        if found := tuple(spot for spot in spots if positions.is_face_up(position, spot)):
            return found
    return ()


def _undoes(step: Step, recent: Sequence[Step]) -> Fact | None:
    if step.source_kind is not Kind.FOUNDATION or step.target_kind is Kind.FOUNDATION:
        return None
    assert step.card
    for at, earlier in enumerate(recent):
        if earlier.card is step.card and earlier.scores:
            own = Spot(step.card.code, step.move.source)
            return Fact(Why.UNDOES, own, cards=_new_cards(step.before, recent[at:]))
    return None


def _times_passed_over(step: Step, recent: Sequence[Step]) -> Iterator[tuple[Step, Sequence[Step]]]:
    """The same move at each moment when it was legal, the latest first, and the steps since."""
    for at in reversed(range(len(recent))):
        then, since = positions.face_up(recent[at].before), recent[at:]
        # With nothing new, the move was only put off, and no hint spoke against it.
        is_changed = _new_cards(step.before, since) or then.round < step.before.round
        if is_changed and (move := equivalent_move(step, then)):
            yield step_of(then, move), since


def _held_back_for(passed: Step, since: Sequence[Step], *, is_checked: bool) -> Iterator[Spot]:
    harms = drawbacks.harms_to_other_cards(passed) if _is_declined(passed, since[0]) else []
    is_likely = harms and (len(since) == 1 or drawbacks.is_evident(passed.before, harms[0]))
    if is_checked or is_likely:
        yield from (harm.goal for harm in harms if harm.goal)
    if is_checked and passed.before.round > 1:
        yield from memory.hidden_cards_harmed(passed)


def _end_of_holding(step: Step, passed: Step, goal: Spot, since: Sequence[Step]) -> Fact:
    assert step.card
    own, goal = Spot(step.card.code, step.move.source), _goal_now(step.before, passed.before, goal)
    news = _new_cards(step.before, since)
    return Fact(_how_goal_fared(step, goal, since), own, goal, cards=news, number=len(since))


def _is_declined(passed: Step, made: Step) -> bool:
    """Whether the move made was a choice against the other, and not just made before it."""
    return not made.move.target or not leaves_plan_open(passed, [made])


def _goal_now(position: Position, then: Position, goal: Spot) -> Spot:
    if goal.pile:
        return positions.spot_of(position, positions.card_at(then, goal))
    shown_then = {id(card) for pile in then.piles.values() for card in pile}
    cards = (card for pile in position.piles.values() for card in pile if card.code == goal.code)
    new = next((card for card in cards if id(card) not in shown_then), None)
    return positions.spot_of(position, new) if new else goal


def _how_goal_fared(step: Step, goal: Spot, since: Sequence[Step]) -> Why:
    card = positions.card_at(step.before, goal)
    if any(
        it.card is card and it.move.target and it.target_kind is not Kind.RESERVE for it in since
    ):
        return Why.GOAL_GONE
    if positions.place_for(step.after, card) and not drawbacks.harm_to_another_card(step):
        return Why.GOAL_HAS_PLACE
    return Why.WAITED_ENOUGH


def _parks_waste_card(step: Step) -> bool:
    return step.source_kind is Kind.WASTE and step.target_kind in positions.PARKING_KINDS


def _end_of_leaving(step: Step, plan: Sequence[Step], passed: Step, since: Sequence[Step]) -> Fact:
    position = plan[0].before
    assert step.card
    own, news = positions.spot_of(position, step.card), _new_cards(position, since)
    why = Why.WORTH_PARKING if step is plan[-1] else Why.MAKES_WAY
    return Fact(why, own, cards=news, number=len(since), line=(passed.move,))


def _after_waiting(plan: Sequence[Step], draw: Step) -> Fact | None:
    """The plan leaves a card that was watched for, or buries the one that was waiting for it."""
    if draw.move != DRAW:
        return None
    then = positions.face_up(draw.before)
    stock = (draw.before if then.round > 1 else then).piles["s"]
    if not (waited := awaited(then, stock)):
        return None
    first, position, card = plan[0], plan[0].before, waited.cards[0]
    if come := next((it for it in _new_cards(position, [draw]) if it.code == card.code), None):
        return None if first.move.target else Fact(Why.HAS_COME, come, target=waited.target)
    assert waited.goal
    if first.target_kind is Kind.RESERVE and first.move.target == waited.goal.pile:
        copies = positions.copies(position, card.card)  # a shown win knows where they lie
        card = next(it for it in copies if not positions.is_face_up(position, it))
        return Fact(Why.NOT_COME, card, others=(waited.goal,))
    return None
