"""Checks of what is wrong with another move, or why it does no harm."""

from backbone.coach.hints.reasons import Why
from backbone.engine import DRAW, Kind
from tools.checks.coach.facts.purposes import assert_line_gains
from tools.checks.coach.facts.scene import claim
from tools.checks.coach.what_if import (
    CARDS,
    blocks,
    cards_on,
    conjured,
    copied,
    fits_after,
    kind,
    may_be_drawn,
    pile_of,
    places,
    played,
    shows,
    spaces,
    top,
    wait,
)

_BUILDING = (Kind.ROW, Kind.OUTER)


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


@claim(Why.BURIES_MORE)
def _(scene, fact, card, goal):
    position, advised = scene.position, scene.reason.plan[0]
    assert top(position, scene.move.source) is card is top(position, advised.source)
    buried, own = (
        [it for it in position.piles[move.target] if wait(position, it) < wait(position, card)]
        for move in (scene.move, advised)
    )
    assert sorted(map(id, buried)) == sorted(map(id, scene.cards(fact.cards)))
    assert len(buried) > len(own) == fact.number


@claim(Why.UPSETS)
def _(scene, fact, card, goal):
    assert top(scene.position, scene.move.source) is card
    assert_line_gains(scene, fact, goal, scene.after)
    assert not copied(scene.after, scene.position, fact.line)


@claim(Why.PINS)
def _(scene, fact, card, goal):
    position, row = scene.position, scene.move.target
    assert position.piles[row] == (goal,)
    assert blocks(position, goal) or not (spaces(position) or spaces(scene.after))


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


@claim(Why.STRANDS)
def _(scene, fact, card, goal):
    after, waste = scene.after, fact.goal.pile
    assert scene.reason.plan[0].source == waste and top(after, waste) is goal
    assert all(move.source != waste for move in after.legal_moves())
    assert cards_on(after.play(DRAW), goal) == 1


@claim(Why.SPOILS)
def _(scene, fact, card, goal):
    position = scene.position
    assert top(played(position, scene.chain[:-1]), scene.chain[-1].source) is goal
    assert not copied(scene.after, position, scene.chain)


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
