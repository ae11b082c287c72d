"""What a move costs: the harm that it does to another card, or to an empty place."""

from collections.abc import Sequence
from itertools import islice

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.plans import is_clearing
from backbone.coach.hints.reasons.reason import Fact, Spot, Why
from backbone.coach.hints.steps import Step
from backbone.engine import Card, Kind, Move, Position

_KING = 13  # which goes onto no card
_FAR = 3  # cards before its turn on a foundation
_DEEPEST = 5  # cards on one that is still worth keeping a base for
_DEEPEST_IN_WASTE = 2


def is_evident(position: Position, fact: Fact) -> bool:
    """Whether a drawback stands by itself. Others are worth telling only if the chances agree."""
    if fact.why in (Why.TAKES_PLACE, Why.REMOVES_BASE):
        return bool(fact.goal and _is_stuck(position, fact.goal))
    if fact.why is Why.FILLS_SPACE:
        is_parked = positions.kind_of(position, fact.target) in positions.PARKING_KINDS
        return is_parked and (fact.number >= _FAR or bool(fact.goal))
    if fact.why is Why.BURIES:
        return len(fact.cards) <= _FAR
    return fact.why not in (Why.PINS, Why.DIGS_LESS, Why.BURIES_MORE, Why.STRANDS, Why.UPSETS)


def is_never_accepted(position: Position, fact: Fact) -> bool:
    """Whether a drawback explains the advice even where both moves win, or both lose."""
    if fact.why is Why.FILLS_SPACE:
        return is_evident(position, fact) and fact.number > _FAR
    return fact.why in (Why.DOUBLES, Why.DRAWS_PAST, Why.SPOILS, Why.WRONG_WAY)


def _is_stuck(position: Position, spot: Spot) -> bool:
    return positions.is_face_up(position, spot) and positions.is_blocking(position, spot.pile)


def harm_to_another_card(step: Step) -> Fact | None:
    """The twin whose place the step takes, or the card whose base it takes away."""
    return next(iter(harms_to_other_cards(step)), None)


def harms_to_other_cards(step: Step) -> list[Fact]:
    """The harm to a twin and the harm to a card that needs the base, an evident one first."""
    found = filter(None, (takes_place(step), removes_base(step)))
    return sorted(found, key=lambda fact: not is_evident(step.before, fact))


def takes_place(step: Step, twin: Spot | None = None) -> Fact | None:
    """The step leaves no place for this twin, or by default for the one that needs it most."""
    before, after, card = step.before, step.after, step.card
    assert card
    if step.target_kind is Kind.RESERVE or not (step.onto or step.scores):
        return None
    other_place = positions.place_for(after, card)
    if other_place and (
        not step.scores or positions.kind_of(after, other_place) is Kind.FOUNDATION
    ):
        return None
    own = Spot(card.code, step.move.source)
    if not (twin := twin or _neediest_twin(before, own) or twin_on_next_card(step)):
        return None
    if not (step.scores and (way := positions.foundation_for(after, card))):
        return Fact(Why.TAKES_PLACE, own, twin)
    needed = positions.easiest(before, way[1])
    return Fact(Why.TAKES_PLACE, own, twin, way[0], needed, _copy_under(before, needed, twin))


def waiting_on_top(position: Position, move: Move, twin: Spot) -> list[Spot]:
    """The braid's cards that lie on a twin and, after the move, can go home only after it."""
    if positions.kind_of(position, twin.pile) is not Kind.BRAID:
        return []
    after = position.play(move)

    def must_follow(spot: Spot) -> bool:
        return all(twin.card in path for _home, path in positions.ways_home(after, spot.card))

    above = (it for it in positions.face_up_spots(position, twin.pile) if it.depth < twin.depth)
    is_only_way = len(list(positions.ways_home(after, twin.card))) == 1  # not so with three decks
    return [it for it in above if is_only_way and it.pile != move.source and must_follow(it)]


def twin_on_next_card(step: Step) -> Spot | None:
    """A twin on top of a row, which lies on the card that the step's foundation wants next."""
    before, wanted = step.before, positions.next_card(step.after, step.move.target)
    if not (step.scores and wanted) or before.piles[step.move.source][-2:-1] == (wanted,):
        return None
    rows = (name for kind in positions.BUILDING_KINDS for name in before.rules.names(kind))
    row = next((name for name in rows if before.piles[name][-2:] == (wanted, step.card)), None)
    return Spot(step.card.code, row) if row and step.card else None


def _copy_under(position: Position, needed: Sequence[Spot], top: Spot) -> tuple[Spot, ...]:
    """A copy of a needed card under `top`, in a pile that must be worked off. A last copy first."""
    by_count = sorted((positions.copies(position, it.card) for it in needed), key=len)
    spots = (spot for copies in by_count for spot in copies)
    under = (it for it in spots if it.pile == top.pile and it.depth > top.depth)
    return tuple(islice(under, 1)) if _is_stuck(position, top) else ()


def _neediest_twin(position: Position, own: Spot) -> Spot | None:
    """A twin that is worse off than the card itself."""
    twins = [spot for spot in positions.copies(position, own.card) if spot != own]
    is_in_waste = positions.kind_of(position, own.pile) is Kind.WASTE
    for twin in (spot for spot in twins if _is_stuck(position, spot)):
        if positions.kind_of(position, twin.pile) is Kind.WASTE:
            if not is_in_waste and twin.depth <= _DEEPEST:
                return twin
        elif is_in_waste or positions.cover(position, twin) or not _is_stuck(position, own):
            return twin
    # An unseen twin is worse off only if it may lie face down on the table, and the card is free.
    is_free = is_in_waste or not _is_stuck(position, own)
    unseen = next((twin for twin in twins if not twin.pile), None)
    if unseen and is_free and positions.hidden_on_table(position):
        return unseen
    later = (twin for twin in twins if twin.pile and _is_to_come(position, twin))
    if _is_stuck(position, own):  # one that a redeal brings round again is better off
        later = (it for it in later if positions.kind_of(position, it.pile) is not Kind.WASTE)
    return None if is_in_waste else next(later, None)


def _is_to_come(position: Position, spot: Spot) -> bool:
    is_in_waste = positions.kind_of(position, spot.pile) is Kind.WASTE
    return not positions.is_face_up(position, spot) or (is_in_waste and position.redeals_left > 0)


def stalls(step: Step) -> Fact | None:
    """Of two foundations that build opposite ways and both want the card, the step stalls one."""
    before, after, card = step.before, step.after, step.card
    assert card
    piles = before.rules.piles
    other = positions.place_for(after, card) if step.scores else None
    if not other or piles[other].suit < 0 or piles[other].group == piles[step.move.target].group:
        return None
    own = Spot(card.code, step.move.source)
    twin = next((it for it in positions.copies(before, card) if it != own), None)
    if not (twin and _is_stuck(before, twin)):
        return None
    held_up = tuple(
        spot
        for spot in positions.blocking_cards(before).values()
        if spot.depth < twin.depth and spot.code != card.code and spot.card.suit == card.suit
        if positions.kind_of(before, spot.pile) is not Kind.WASTE
        if (way := positions.foundation_for(after, spot.card)) and way[0] == other
    )
    return Fact(Why.STALLS, own, twin, other, others=held_up) if held_up else None


def removes_base(step: Step) -> Fact | None:
    """The step sends a card to a foundation on which another could have been built."""
    before, after, card = step.before, step.after, step.card
    assert card
    if not (step.scores and step.source_kind in positions.BUILDING_KINDS):
        return None
    wanted = positions.next_card(before, step.move.source)
    if not wanted or positions.place_for(after, wanted):
        return None
    spots = [it for it in positions.copies(before, wanted) if _could_land_soon(before, it)]
    blocking = [it for it in spots if it.pile and positions.is_blocking(before, it.pile)]
    goal = next(iter(blocking or spots), None)
    if not goal or _could_use_emptied_row(step, goal):
        return None
    return Fact(Why.REMOVES_BASE, Spot(card.code, step.move.source), goal, step.move.source)


def _could_land_soon(position: Position, spot: Spot) -> bool:
    if not positions.is_face_up(position, spot):
        return True
    if positions.kind_of(position, spot.pile) is Kind.WASTE:
        return spot.depth <= _DEEPEST_IN_WASTE
    return positions.is_blocking(position, spot.pile) and spot.depth <= _DEEPEST


def _could_use_emptied_row(step: Step, goal: Spot) -> bool:
    after, row = step.after, step.move.source
    kinds = after.rules.intake(after, after.rules.piles[row]).kinds
    source = positions.kind_of(after, goal.pile) if positions.is_face_up(after, goal) else None
    return row in positions.spaces(after) and (source or Kind.WASTE) in kinds


def buries(step: Step) -> Fact | None:
    """The step puts a card above one that a foundation wants sooner."""
    before, card, target = step.before, step.card, step.move.target
    assert card
    if step.target_kind is Kind.FOUNDATION or not step.onto:
        return None
    own, wait = Spot(card.code, step.move.source), positions.distance(before, card)
    way = positions.foundation_for(before, step.onto)
    if way and len(way[1]) < wait and (step.target_kind is Kind.RESERVE or len(way[1]) < _FAR):
        needed = positions.easiest(before, way[1])
        return Fact(Why.BURIES, own, Spot(step.onto.code, target), way[0], needed, number=wait)
    return None


def wanted_sooner(step: Step) -> tuple[Spot, ...]:
    """The cards of the step's target that a foundation wants before its card, the soonest first."""
    before = step.before
    assert step.card
    spots = positions.face_up_spots(before, step.move.target)
    waits = {spot: positions.distance(before, spot.card) for spot in spots}
    own = positions.distance(before, step.card)
    return tuple(sorted((spot for spot in waits if waits[spot] < own), key=waits.__getitem__))


def pins(step: Step) -> Fact | None:
    """The step builds on a row's only card, which would make way for a reserve's, or for any."""
    before, card, target = step.before, step.card, step.move.target
    if not (card and step.onto and step.target_kind is Kind.ROW and len(before.piles[target]) == 1):
        return None
    is_joined = len(positions.spaces(step.after)) > len(positions.spaces(before))
    is_in_demand = not (positions.spaces(before) or is_joined or step.onto.rank == _KING)
    if not (positions.is_blocking(before, target) or is_in_demand):
        return None
    return Fact(Why.PINS, Spot(card.code, step.move.source), Spot(step.onto.code, target))


def fills_space(step: Step) -> Fact | None:
    """The step takes an empty place for a card that is in no hurry."""
    before, card, target = step.before, step.card, step.move.target
    assert card
    if step.onto or step.target_kind is Kind.FOUNDATION or step.source_kind is Kind.FOUNDATION:
        return None
    own, wait = Spot(card.code, step.move.source), positions.distance(before, card)
    if step.target_kind in positions.PARKING_KINDS:
        twins = positions.copies(before, card)
        parked = (t for t in twins if positions.kind_of(before, t.pile) in positions.PARKING_KINDS)
        if twin := next((it for it in parked if it != own), None):
            return Fact(Why.DOUBLES, own, twin, target)
    if not wait:
        return None
    way, under = positions.foundation_for(before, card), uncovers_stuck_card(step)
    if way and wait == 1 and is_clearing(step):
        lacking = positions.easiest(before, way[1])
        if not _is_stuck(before, lacking[0]) or positions.cover(before, lacking[0]) < _FAR:
            return Fact(Why.FILLS_SPACE, own, None, target, lacking, (), wait)
    needed = unreachable_card(before, card)
    return Fact(Why.FILLS_SPACE, own, needed, target, others=(under,) if under else (), number=wait)


def uncovers_stuck_card(step: Step) -> Spot | None:
    """The card under a blocking one that moves, if it shows and has no card to go onto."""
    if not is_clearing(step):
        return None
    under = next(islice(positions.face_up_spots(step.before, step.move.source), 1, None), None)
    return under if under and not positions.place_for(step.after, under.card) else None


def unreachable_card(position: Position, card: Card) -> Spot | None:
    """A card that must go to the foundation before this one, and whose copies are all buried."""
    way = positions.foundation_for(position, card)
    for needed in way[1] if way else ():
        spots = positions.copies(position, needed)
        if spots and all(
            positions.is_face_up(position, it) and positions.cover(position, it) > _FAR
            for it in spots
        ):
            return spots[0]
    return None


def takes_back(step: Step) -> Fact | None:
    """The step takes a card off a foundation, to no blocking card's gain."""
    if step.source_kind is not Kind.FOUNDATION or step.target_kind is Kind.FOUNDATION:
        return None
    assert step.card
    wanted = positions.next_card(step.after, step.move.target)
    if wanted and wanted.code in positions.blocking_cards(step.before):
        return None
    return Fact(Why.TAKES_BACK, Spot(step.card.code, step.move.source))
