"""Checks of the card that a hint from memory recalls."""

from backbone.coach.hints.reasons import Why
from backbone.engine import Kind
from tools.checks.coach.facts.scene import claim
from tools.checks.coach.what_if import (
    conjured,
    copied,
    kind,
    places,
    played,
    top,
)


def assert_is_recalled(scene, fact):
    assert fact.goal == scene.reason.recalled
    is_redealt = kind(scene.position, fact.goal.pile) is Kind.WASTE and scene.position.redeals_left
    assert fact.goal.pile == "s" or is_redealt


def moves_made(position, line):
    """Each move of a line, as its card and its target."""
    for move in line:
        yield move.target and top(position, move.source), move.target
        position = position.play(move)


@claim(Why.MISSES, Why.PLAYS_LATER)
def _(scene, fact, card, goal):
    position = scene.position
    assert_is_recalled(scene, fact)
    assert fact.line[0] == scene.reason.plan[0]
    made = list(moves_made(position, fact.line))
    assert any(it is goal and target == fact.target for it, target in made)
    assert made[-1][0] is (card or goal)
    if card:
        assert top(position, scene.move.source) is card
        assert kind(position, made[-1][1]) is kind(position, scene.move.target)
    if fact.why is Why.MISSES:
        assert not reaches(scene, fact.line)


def reaches(scene, line):
    """Whether a line's last move can still be made, if it is copied after the other move."""
    position, start, is_ahead = scene.after, scene.position, not scene.move.target
    for move in line:
        if move.target:
            is_made = copied(position, start, [move])
        elif is_ahead and move == scene.move:
            is_made, is_ahead = position, False
        else:
            is_made = move in position.legal_moves() and position.play(move)
        position, start = is_made or position, start.play(move)
    return bool(is_made)


@claim(Why.KEEPS_PLACE, Why.OPENS_PLACE)
def _(scene, fact, card, goal):
    assert_is_recalled(scene, fact)
    assert fact.line[:1] == scene.reason.plan[:1] or not scene.reason.plan[0].target
    assert fact.target in places(played(scene.position, fact.line), goal)
    if fact.why is Why.OPENS_PLACE:
        assert not places(scene.position, goal)
    else:
        assert not places(scene.after, goal)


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
