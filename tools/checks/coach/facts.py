"""What each kind of fact claims, checked through the engine. It shares no code with the coach."""

from typing import NamedTuple

from backbone import Move, Position
from backbone.coach.hints.reasons import Reason, Why
from backbone.engine import DRAW, Kind
from tools.checks.coach.what_if import (
    CARDS,
    at,
    blocks,
    cards_on,
    conjured,
    copied,
    fits_after,
    hidden,
    kind,
    may_be_drawn,
    pile_of,
    places,
    played,
    shows,
    spaces,
    top,
    unseen_copies,
    wait,
)

CHECKS = {}
_BUILDING = (Kind.ROW, Kind.OUTER)


class Scene(NamedTuple):
    """`move` is the one that a fact is about: the advised move, or a rival."""

    position: Position
    reason: Reason
    move: Move
    past: list  # of the positions before, oldest first

    @property
    def after(self):
        return self.position.play(self.move)

    @property
    def chain(self):
        return self.reason.chain or self.reason.plan

    def cards(self, spots):
        return [at(self.position, spot) for spot in spots]


def check_reason(position, reason, past=()):
    """Check every fact of a reason, and return their kinds. `position` is as the coach knew it."""
    assert 1 <= len(reason.plan) <= max(len(reason.chain), 1) <= 6, "rests on too many moves"
    assert not reason.chain or reason.plan == reason.chain[: len(reason.plan)]
    played(position, reason.chain or reason.plan)
    told = (reason.purpose, reason.cost, reason.change, *reason.obstacles)
    own = [(reason.plan[0], fact) for fact in told]
    facts = [pair for pair in (*own, *((it.move, it.fact) for it in reason.rivals)) if pair[1]]
    assert all(rival.move in position.legal_moves() for rival in reason.rivals)
    if reason.waiting:
        assert at(position, reason.waiting).code == reason.waiting.code
    if reason.recalled:
        assert reason.recalled.pile or not may_be_drawn(position, reason.recalled.card)
        assert at(position, reason.recalled).code == reason.recalled.code
    for move, fact in facts:
        for spot in fact.spots:
            assert at(position, spot).code == spot.code, f"{spot} holds another card"
            assert spot.pile or unseen_copies(position, spot.card), f"{spot} is not still to come"
        card, goal = (spot and at(position, spot) for spot in (fact.card, fact.goal))
        CHECKS[fact.why](Scene(position, reason, move, list(past)), fact, card, goal)
    return [fact.why for _move, fact in facts]


def claim(*kinds):
    return lambda function: CHECKS.update(dict.fromkeys(kinds, function))


def assert_every_move_is_needed(scene, aims):
    """Leave out any move of the chain but those of the aims, and a later one fails."""
    position, chain = scene.position, scene.chain
    for skipped, move in enumerate(chain[:-1]):
        before = played(position, chain[:skipped])
        if not scene.reason.is_under_way and top(before, move.source) not in aims:
            assert not copied(before, before.play(move), chain[skipped + 1 :]), f"{move} is idle"


@claim(Why.FREES)
def _(scene, fact, card, goal):
    before, last = played(scene.position, scene.chain[:-1]), scene.chain[-1]
    assert top(before, last.source) is goal
    assert blocks(before, goal) or kind(before, last.source) is Kind.WASTE
    assert kind(before, last.target) is kind(before, fact.target)
    assert hidden(before) - hidden(before.play(last)) == fact.number
    assert_every_move_is_needed(scene, [])


@claim(Why.RUNS)
def _(scene, fact, card, goal):
    end, cards = played(scene.position, scene.chain), scene.cards(fact.cards)
    assert cards
    for each in cards:
        assert kind(end, pile_of(end, each)) is Kind.FOUNDATION
        assert kind(end, pile_of(scene.position, each)) is not Kind.FOUNDATION
    assert_every_move_is_needed(scene, cards)


@claim(Why.MAKES_SPACE)
def _(scene, fact, card, goal):
    end = played(scene.position, scene.chain)
    assert len(spaces(end)) > len(spaces(scene.position))
    assert kind(end, fact.target) in {kind(end, name) for name in spaces(end)}


@claim(Why.COSTS_NO_SPACE)
def _(scene, fact, card, goal):
    end = played(scene.position, scene.chain)
    assert scene.reason.is_under_way or scene.move.target in spaces(scene.position)
    assert len(spaces(end)) >= len(spaces(scene.position))


@claim(Why.CLEARS)
def _(scene, fact, card, goal):
    position, after = scene.position, scene.after
    assert top(position, scene.move.source) is card and blocks(position, card)
    assert hidden(position) - hidden(after) == fact.number
    if goal:
        assert shows(position, goal)
        assert cards_on(after, goal) == cards_on(position, goal) - 1
        assert fits_after(after, goal, fact.target, scene.cards(fact.cards))


@claim(Why.PREPARES)
def _(scene, fact, card, goal):
    position, cards = scene.position, scene.cards(fact.cards)
    assert shows(position, goal)
    assert not places(position, goal) or cards_on(scene.after, goal) < cards_on(position, goal)
    assert fact.target in (scene.move.source, scene.move.target)
    assert fits_after(scene.after, goal, fact.target, cards)
    assert len(cards) < 5
    assert all(kind(position, spot.pile) is not Kind.FOUNDATION for spot in fact.cards)


@claim(Why.PARKS)
def _(scene, fact, card, goal):
    after = scene.after
    assert top(after, scene.move.target) is card
    assert 0 < wait(after, card) == len(fact.cards) <= 3
    assert fits_after(after, card, fact.target, scene.cards(fact.cards))


@claim(Why.NEAR_BASE)
def _(scene, fact, card, goal):
    assert top(scene.after, scene.move.target) is card and not scene.position.direction
    assert (scene.position.base_rank + fact.number - card.rank) % 13 == 0 < abs(fact.number) <= 3


def assert_no_stuck_twin_is_left_without_a_place(scene, card):
    position = scene.position
    for name, pile in position.piles.items():
        for twin in pile if kind(position, name) not in (Kind.FOUNDATION, Kind.WASTE) else ():
            is_stuck = twin == card and twin is not card and shows(position, twin)
            if is_stuck and kind(position, name) in position.rules.supply_kinds:
                assert places(scene.after, twin), f"the twin in {name} needs the place"


@claim(Why.SAVES)
def _(scene, fact, card, goal):
    assert kind(scene.position, scene.move.source) is Kind.WASTE
    assert top(scene.after, scene.move.target) is card
    assert_no_stuck_twin_is_left_without_a_place(scene, card)


@claim(Why.HARMLESS)
def _(scene, fact, card, goal):
    assert scene.after.score > scene.position.score
    assert_no_stuck_twin_is_left_without_a_place(scene, card)


@claim(Why.STORES)
def _(scene, fact, card, goal):
    assert top(scene.position, scene.move.source) is card
    assert DRAW not in scene.position.legal_moves() and not places(scene.position, card)
    assert scene.position.piles["s"], "there is nothing left to draw"


@claim(Why.SAFE)
def _(scene, fact, card, goal):
    rules, move = scene.position.rules, scene.move
    assert scene.after.score > scene.position.score
    assert rules.is_safe(scene.position, rules.piles[move.source], rules.piles[move.target])


@claim(Why.DIRECTION, Why.WRONG_WAY)
def _(scene, fact, card, goal):
    position, way = scene.position, fact.number
    assert not position.direction
    assert scene.after.direction == (way if fact.why is Why.DIRECTION else -way)
    half = len(position.piles["b"]) // 2
    assert all(spot.depth <= half for spot in fact.cards)
    assert all(spot.pile == "b" and spot.depth >= half for spot in fact.others)
    for toward, spots in ((way, fact.cards), (-way, fact.others)):
        assert all(0 < (it.card.rank - position.base_rank) * toward % 13 <= 4 for it in spots)


@claim(Why.NOTHING_ELSE)
def _(scene, fact, card, goal):
    position = scene.position
    for move in (each for each in position.legal_moves() if each.target):
        after = position.play(move)
        assert fact.number or sorted(map(str, after.piles.values())) == sorted(
            map(str, position.piles.values())
        )
        assert after.score <= position.score
        assert kind(position, move.source) not in position.rules.supply_kinds
        assert len(spaces(after)) <= len(spaces(position))


@claim(Why.WAITS)
def _(scene, fact, card, goal):
    cards = scene.cards(fact.cards)
    assert shows(scene.position, goal) and not places(scene.position, goal)
    assert may_be_drawn(scene.position, cards[0])
    assert fits_after(scene.position, goal, fact.target, cards)


@claim(Why.TAKES_PLACE)
def _(scene, fact, card, goal):
    position, after, move = scene.position, scene.after, scene.move
    assert top(position, move.source) is card and goal == card and goal is not card
    assert move.target in places(position, goal)
    assert kind(after, move.target) not in {kind(after, name) for name in places(after, goal)}
    if fact.target:
        assert fits_after(after, goal, fact.target, scene.cards(fact.cards))
        assert len(fact.cards) == wait(after, goal)
    assert all(it.pile == fact.goal.pile and it.depth > fact.goal.depth for it in fact.others)
    if move != scene.reason.plan[0]:  # the advised moves leave the twin a place, or use it
        end = played(position, scene.chain)
        assert places(end, goal) or pile_of(end, goal) != pile_of(position, goal)


@claim(Why.STALLS)
def _(scene, fact, card, goal):
    position, after = scene.position, scene.after
    assert set(places(position, card)) == {scene.move.target, fact.target}
    assert goal == card and places(after, goal) == [fact.target]
    for held_up in scene.cards(fact.others):
        assert blocks(position, held_up) and cards_on(position, held_up) < cards_on(position, goal)
        way = 1 if held_up.rank > card.rank else -1
        following = [CARDS[code] for code in range(card.code, held_up.code, way)]
        assert fits_after(after, held_up, fact.target, following)


@claim(Why.REMOVES_BASE)
def _(scene, fact, card, goal):
    position = scene.position
    assert top(position, scene.move.source) is card and scene.after.score > position.score
    assert kind(position, scene.move.source) in _BUILDING
    assert conjured(position, goal, scene.move.source) and not places(scene.after, goal)


@claim(Why.BURIES)
def _(scene, fact, card, goal):
    position = scene.position
    assert (top(position, scene.move.source), top(position, scene.move.target)) == (card, goal)
    assert len(fact.cards) == wait(position, goal) < wait(position, card) == fact.number
    assert fits_after(position, goal, fact.target, scene.cards(fact.cards))
    assert scene.reason.plan[0].target != scene.move.target, "the advised move covers it too"


@claim(Why.PINS)
def _(scene, fact, card, goal):
    position, row = scene.position, scene.move.target
    assert position.piles[row] == (goal,) and position.piles[position.rules.refills[row]]


@claim(Why.FILLS_SPACE)
def _(scene, fact, card, goal):
    position = scene.position
    assert scene.move.target == fact.target and not position.piles[fact.target]
    assert top(position, scene.move.source) is card and wait(position, card) == fact.number > 0
    if goal:
        assert goal.suit == card.suit and cards_on(position, goal) > 3
        assert not may_be_drawn(position, goal)
    assert not fact.cards or any(
        fits_after(position, card, home, scene.cards(fact.cards))
        for home in position.rules.foundations_of(card.suit)
    )
    for under in scene.cards(fact.others):
        assert position.piles[scene.move.source][-2] is under and not places(scene.after, under)


@claim(Why.DOUBLES)
def _(scene, fact, card, goal):
    assert not scene.position.piles[scene.move.target] and goal == card and goal is not card
    assert kind(scene.position, fact.goal.pile) in (Kind.HELPER, Kind.FIELD)


@claim(Why.DIGS_LESS)
def _(scene, fact, card, goal):
    assert top(scene.after, scene.move.source) is goal and not places(scene.after, goal)


@claim(Why.DRAWS_PAST)
def _(scene, fact, card, goal):
    position, after = scene.position, scene.after
    assert not scene.move.target and kind(position, fact.goal.pile) is Kind.WASTE
    assert pile_of(after, goal) == "s" or cards_on(after, goal) > cards_on(position, goal)
    assert pile_of(played(position, scene.chain), goal) != fact.goal.pile


@claim(Why.SPOILS)
def _(scene, fact, card, goal):
    position = scene.position
    assert top(played(position, scene.chain[:-1]), scene.chain[-1].source) is goal
    assert not copied(scene.after, position, scene.chain)


@claim(Why.MISSES, Why.PLAYS_LATER)
def _(scene, fact, card, goal):
    assert fact.goal == scene.reason.recalled
    is_redealt = kind(scene.position, fact.goal.pile) is Kind.WASTE and scene.position.redeals_left
    assert fact.goal.pile == "s" or is_redealt


@claim(Why.COMES_NEXT)
def _(scene, fact, card, goal):
    stock = scene.position.piles["s"]
    assert not stock or scene.cards(fact.cards) == list(reversed(stock))[: len(fact.cards)]
    assert fact.cards[0] == fact.goal == scene.reason.recalled


@claim(Why.WAITS_IN_VAIN)
def _(scene, fact, card, goal):
    position, advised = scene.position, scene.reason.plan[0]
    assert top(position, advised.source) is card and fact.goal == scene.reason.recalled
    assert conjured(position, goal, advised.target) or conjured(position, goal, advised.source)
    wastes = len(position.rules.wastes_in_use(position.round))
    assert all(each is not goal for each in position.piles["s"][-2 * wastes :])


@claim(Why.DEADLOCK)
def _(scene, fact, card, goal):
    position = scene.position
    assert fact.goal.pile == "b" and cards_on(position, card) < cards_on(position, goal)
    assert goal.suit == card.suit and goal != card
    assert bool(fact.number) == bool(position.base_rank and not position.direction)
    if way := fact.number or position.direction:
        goal_turn, own_turn = ((it.rank - position.base_rank) * way % 13 for it in (goal, card))
        assert goal_turn < own_turn


@claim(Why.OUT_OF_REACH)
def _(scene, fact, card, goal):
    position = scene.position
    assert blocks(position, goal) and cards_on(position, goal) > 3 >= wait(position, goal)
    assert not unseen_copies(position, goal)


@claim(Why.BACKLOG)
def _(scene, fact, card, goal):
    piles = (pile for pile in scene.position.piles.values() if pile)
    stuck = [pile for pile in piles if pile[-1] in CARDS and blocks(scene.position, pile[-1])]
    assert fact.number >= sum(len(pile) - 1 for pile in stuck)


@claim(Why.STOCK_ORDER)
def _(scene, fact, card, goal):
    assert scene.position.round > 1 or not scene.position.piles["s"]


@claim(Why.TAKES_BACK)
def _(scene, fact, card, goal):
    after = scene.after
    assert after.score < scene.position.score
    piles = (after.piles[name] for name in after.piles if kind(after, name) is not Kind.WASTE)
    stuck = (c for pile in piles for c in pile if shows(after, c) and blocks(after, c))
    assert not any(conjured(after, each, scene.move.target) for each in stuck if each in CARDS)


@claim(Why.SAME_PLAN)
def _(scene, fact, card, goal):
    assert copied(scene.after, scene.position, scene.chain)


@claim(Why.REVERSIBLE)
def _(scene, fact, card, goal):
    after = scene.after
    assert any(after.play(move).key() == scene.position.key() for move in after.legal_moves())


@claim(Why.GOAL_GONE, Why.GOAL_HAS_PLACE, Why.WAITED_ENOUGH)
def _(scene, fact, card, goal):
    position = scene.position
    assert top(position, scene.move.source) is card
    assert goal.suit == card.suit and (goal.rank - card.rank) % 13 in (0, 1, 12)
    could_move = (
        any(m.target and top(then, m.source) is card for m in then.legal_moves())
        for then in scene.past
    )
    assert any(could_move), "it was not held back"
    assert all(
        not shows(scene.past[0], new) or position.round > 1 for new in scene.cards(fact.cards)
    )
    if fact.why is Why.GOAL_GONE:
        assert len({pile_of(then, goal) for then in (*scene.past, position)}) > 1
    if fact.why is Why.GOAL_HAS_PLACE:
        assert places(scene.after, goal)


@claim(Why.HAS_COME)
def _(scene, fact, card, goal):
    assert pile_of(scene.past[-1], card) == "s" and not scene.move.target
    assert Move(fact.card.pile, fact.target) in scene.position.legal_moves()


@claim(Why.UNDOES)
def _(scene, fact, card, goal):
    assert top(scene.position, scene.move.source) is card
    assert scene.after.score < scene.position.score
    assert any(kind(then, pile_of(then, card)) is not Kind.FOUNDATION for then in scene.past)
