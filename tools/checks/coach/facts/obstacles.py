"""Checks of why a game is as good as lost."""

from backbone.coach.hints.reasons import Why
from tools.checks.coach.facts.scene import claim
from tools.checks.coach.what_if import (
    CARDS,
    blocks,
    cards_on,
    unseen_copies,
    wait,
)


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
