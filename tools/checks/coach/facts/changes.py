"""Checks of what has changed, when advice reverses."""

from backbone import Move
from backbone.coach.hints.reasons import Why
from backbone.engine import Kind
from tools.checks.coach.facts.scene import claim
from tools.checks.coach.what_if import (
    kind,
    pile_of,
    places,
    shows,
    top,
)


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


@claim(Why.NOT_COME)
def _(scene, fact, card, goal):
    position, then = scene.position, scene.past[-1]
    assert len(then.piles["s"]) > len(position.piles["s"]) and top(position, "w") != card
    assert scene.move.target == fact.others[0].pile


@claim(Why.WORTH_PARKING, Why.CLOSE_CALL, Why.MAKES_WAY)
def _(scene, fact, card, goal):
    then = scene.past[-fact.number]
    assert top(then, "w") is card and pile_of(scene.position, card) == "w"
    (passed,) = fact.line
    assert passed in then.legal_moves() and passed.source == "w" and not then.piles[passed.target]
    assert all(not shows(then, new) for new in scene.cards(fact.cards))


@claim(Why.PUT_OFF)
def _(scene, fact, card, goal):
    then, (passed,) = scene.past[-1], fact.line
    assert passed in then.legal_moves() and fact.number == 1
    assert top(then, passed.source) is card is top(scene.position, scene.move.source)
    assert all(not shows(then, new) for new in scene.cards(fact.cards))


@claim(Why.UNDOES)
def _(scene, fact, card, goal):
    assert top(scene.position, scene.move.source) is card
    assert scene.after.score < scene.position.score
    assert any(kind(then, pile_of(then, card)) is not Kind.FOUNDATION for then in scene.past)
