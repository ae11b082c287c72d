"""Checks of what a move, a plan or a draw is for."""

from backbone.coach.hints.reasons import Why
from backbone.engine import DRAW, Kind
from tools.checks.coach.facts.scene import claim
from tools.checks.coach.what_if import (
    blocks,
    cards_on,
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
    wait,
)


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


def assert_line_gains(scene, fact, goal, rival):
    """`rival` is the position that the line's empty places are compared with."""
    position, end = scene.position, played(scene.position, fact.line)
    assert fact.line[0] == scene.reason.plan[0] and all(move.target for move in fact.line)
    for card in scene.cards(fact.cards):
        before = (played(position, fact.line[:count]) for count in range(len(fact.line)))
        then = next(
            it for it, move in zip(before, fact.line, strict=True) if top(it, move.source) is card
        )
        assert blocks(then, card) or kind(then, pile_of(then, card)) is Kind.WASTE
    if fact.number:
        assert len(spaces(end)) == len(spaces(rival)) + fact.number
        assert fact.cards or len(spaces(end)) > len(spaces(position))
    if goal:
        assert kind(end, pile_of(end, goal)) is Kind.FOUNDATION is not kind(end, fact.goal.pile)
    if not (goal or fact.cards or fact.number):
        assert len(spaces(end)) > len(spaces(rival)) < len(spaces(position))


@claim(Why.COMBINES)
def _(scene, fact, card, goal):
    assert_line_gains(scene, fact, goal, scene.position)
    assert not copied(scene.position, scene.after, fact.line[1:]), "the first move is idle"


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
