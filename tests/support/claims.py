"""Checks what each kind of reason claims, by playing moves through the engine alone."""

from collections import Counter

import pytest

from backbone import IllegalMove, Move, Position
from backbone.coach.hints.reasons import Why
from backbone.engine import DRAW, Kind
from backbone.players.fair.knowledge import BLANK
from tests.support.what_if import (
    assert_gets_there,
    assert_is_needed,
    can_go,
    comes_before,
    conjured,
    dug_out,
    hidden,
    kind,
    may_be_drawn,
    pile_of,
    played,
    spaces,
    top,
    wait,
)

CHECKS = {}


def check(position, moves, reason):
    """`position` holds BLANK for what is not known, and `moves` start with the one explained."""
    assert 1 <= reason.moves <= len(moves)
    assert all(card is not BLANK for card in reason.named)
    if reason.goal:
        assert any(card is reason.goal.card for card in position.piles[reason.goal.pile])
    CHECKS[reason.why](position, moves, reason)


def claim(*kinds):
    return lambda function: CHECKS.update(dict.fromkeys(kinds, function))


@claim(Why.FREES)
def _(position, moves, reason):
    at = reason.moves - 1
    card, onto = assert_is_needed(position, moves, at)
    assert (card is reason.goal.card, onto, moves[at].target) == (True, reason.card, reason.target)
    before = played(position, moves[:at])
    assert hidden(before) - hidden(before.play(moves[at])) == reason.number


@claim(Why.RUNS)
def _(position, moves, reason):
    end = played(position, moves[: reason.moves])
    assert len(reason.cards) > 1
    for card in reason.cards:
        at = max(
            n
            for n in range(reason.moves)
            if top(played(position, moves[:n]), moves[n].source) is card
        )
        assert_is_needed(position, moves, at)
        assert kind(end, moves[at].target) is Kind.FOUNDATION


def assert_space_is_wanted(position, moves, reason):
    assert reason.target in spaces(position)
    if reason.goal:
        (card,), goal = reason.cards, reason.goal.card
        assert may_be_drawn(position, card)
        takes_goal = conjured(conjured(position, card, reason.target), goal, reason.target)
        assert takes_goal or (card.suit == goal.suit and comes_before(position, card, goal))
    elif reason.cards:
        draws, target_kind = 0, kind(position, reason.target)
        for move in moves:
            card, position = move.target and top(position, move.source), position.play(move)
            draws += move == DRAW
            if card is reason.cards[0] and draws == reason.number:
                assert kind(position, move.target) is target_kind
                assert all(position.piles[name] for name in position.rules.names(target_kind))
                return
        pytest.fail("The line never uses the place.")


@claim(Why.MAKES_SPACE)
def _(position, moves, reason):
    end = played(position, moves[: reason.moves])
    assert len(spaces(end)) > len(spaces(position))
    assert reason.cards or reason.moves > 1
    moved = (top(played(position, moves[:at]), moves[at].source) for at in range(reason.moves))
    assert not (reason.goal and reason.cards[0] in moved)
    assert_space_is_wanted(end, moves[reason.moves :], reason)


@claim(Why.COSTS_NO_SPACE)
def _(position, moves, reason):
    assert moves[0].target == reason.target in spaces(position)
    assert len(spaces(played(position, moves[: reason.moves]))) == len(spaces(position))


@claim(Why.KEEPS_SPACE)
def _(position, moves, reason):
    assert reason.cards
    assert reason.target in spaces(position.play(moves[0]))
    assert_space_is_wanted(position, moves, reason)


@claim(Why.PASSES)
def _(position, moves, reason):
    assert can_go(position, reason.card, kind(position, reason.target), None)
    assert reason.target in spaces(position.play(moves[0]))
    assert wait(position, reason.card) == reason.number > 1


@claim(Why.DIGS)
def _(position, moves, reason):
    after, goal = position.play(moves[0]), reason.goal

    def depth(position):
        pile = position.piles[goal.pile]
        shut = len(position.piles.get("c", ())) if kind(position, goal.pile) is Kind.COLUMN else 0
        return len(pile) - len(dug_out(position, goal.card)[0].piles[goal.pile]) + shut

    assert depth(position) - 1 == depth(after) == goal.depth
    assert assert_gets_there(after, goal.card, reason.target, reason.cards) == len(reason.cards)
    assert reason.cards or top(after, reason.target) == reason.card


@claim(Why.PREPARES)
def _(position, moves, reason):
    after, goal = position.play(moves[0]), reason.goal.card
    assert assert_gets_there(after, goal, reason.target, reason.cards) == reason.number
    assert reason.target in (moves[0].source, moves[0].target)
    assert reason.target in spaces(position) or not conjured(position, goal, reason.target)
    if not (reason.number or reason.goal.depth):
        assert can_go(after, goal, kind(after, reason.target), reason.card)


@claim(Why.WAITS)
def _(position, moves, reason):
    assert reason.cards
    assert_gets_there(position, reason.goal.card, reason.target, reason.cards)
    stocked = position if moves[0] == DRAW else position.play(moves[0])
    later = [card for card in reason.cards if not may_be_drawn(stocked, card)]
    assert bool(later) == bool(reason.number) <= position.redeals_left
    wastes = position.rules.names(Kind.WASTE)
    assert all(any(card in position.piles[name] for name in wastes) for card in later)


@claim(Why.NEEDED_SOON)
def _(position, moves, reason):
    after = position.play(moves[0])
    assert top(after, moves[0].target) is reason.card
    assert wait(after, reason.card) == len(reason.cards)
    assert_gets_there(after, reason.card, reason.target, reason.cards)
    assert not reason.goal or comes_before(after, reason.card, reason.goal.card)


@claim(Why.NEEDED_LATER)
def _(position, moves, reason):
    card, _ = assert_is_needed(position, moves, reason.number)
    assert (card is reason.card, moves[reason.number].target) == (True, reason.target)
    with pytest.raises((IllegalMove, AssertionError)):
        assert top(played(position, moves[1 : reason.number + 1]), reason.target) is card


@claim(Why.SPARES)
def _(position, moves, reason):
    other = Move(moves[0].source, reason.goal.pile)
    assert other in position.legal_moves()
    assert top(position.play(moves[0]), other.target) is reason.goal.card
    assert top(position, moves[0].target) is reason.card
    if reason.cards:
        assert_gets_there(position, reason.goal.card, reason.target, reason.cards)
    else:
        assert wait(position, reason.goal.card) < wait(position, reason.card)


@claim(Why.UNBLOCKS)
def _(position, moves, reason):
    source = moves[0].source
    assert top(position, source) is reason.card
    assert wait(position, reason.card) == reason.number > 1
    assert position.play(moves[0]).piles[source] or source == "c"


@claim(Why.DIRECTION)
def _(position, moves, reason):
    way = reason.number
    assert not position.direction
    assert position.play(moves[0]).direction in (0, way)
    assert list(reason.chances) == sorted(reason.chances, reverse=True)
    braid = position.piles["b"]
    fields = [top(position, name) for name in position.rules.names(Kind.FIELD)]
    ends = {way: [*fields, *braid[len(braid) // 2 :]], -way: braid[: len(braid) // 2]}
    for toward, cards in ((way, reason.cards), (-way, reason.deep)):
        for card in cards:
            assert any(card is each for each in ends[toward])
            soon, late = (
                wait(Position(position.rules, dict(position.piles), 1, position.base_rank, w), card)
                for w in (toward, -toward)
            )
            assert soon <= 4 < late
    if reason.card:
        source = pile_of(position, reason.card)
        setting = [m for m in position.legal_moves() if m.source == source]
        assert -way in {position.play(move).direction for move in setting}


@claim(Why.HOLDS_FOR_TWIN)
def _(position, moves, reason):
    card, twin = reason.card, reason.goal.card
    assert card == twin
    assert card is not twin
    declined = Move(pile_of(position, card), reason.target)
    assert declined != moves[0]
    assert conjured(position, twin, reason.target)
    after = position.play(declined)
    alike = position.rules.names(kind(position, reason.target))
    assert not any(conjured(after, twin, name) for name in alike if name not in spaces(after))


@claim(Why.HOLDS_AS_BASE)
def _(position, moves, reason):
    (lander,), after = reason.cards, position.play(moves[0])
    homes = position.rules.foundations_of(reason.card.suit)
    assert any(conjured(position, reason.card, home) for home in homes)
    row = pile_of(after, reason.card)
    assert top(after, row) is reason.card
    assert kind(after, row) is not Kind.FOUNDATION
    assert conjured(after, lander, row)
    assert reason.goal.card == lander if reason.goal else may_be_drawn(position, lander)


@claim(Why.DRAWS_TO)
def _(position, moves, reason):
    at = next(at for at, move in enumerate(moves) if move.target)
    before, move = played(position, moves[:at]), moves[at]
    assert list(moves[:at]).count(DRAW) == reason.number > 0
    assert top(before, move.source) is reason.cards[0]
    assert (move.target, top(before, move.target)) == (reason.target, reason.card)
    if reason.goal:
        goal, now = reason.goal.card, before
        freed_at = next(
            n
            for n, m in enumerate(moves[at:])
            if top(played(now, moves[at : at + n]), m.source) is goal
        )
        assert_is_needed(before, moves[at:], freed_at)


@claim(Why.SAFE)
def _(position, moves, reason):
    source, target = (position.rules.piles[name] for name in (moves[0].source, moves[0].target))
    assert position.play(moves[0]).score > position.score
    assert position.rules.is_safe(position, source, target)


@claim(Why.ONLY_MOVE)
def _(position, moves, reason):
    def contents(position):
        return Counter(pile for pile in position.piles.values())

    others = [move for move in position.legal_moves() if move != moves[0]]
    assert all(contents(position.play(move)) == contents(position) for move in others)


@claim(Why.BLOCKS_NOTHING)
def _(position, moves, reason):
    assert top(position, moves[0].target) is reason.card
    assert wait(position, top(position, moves[0].source)) < wait(position, reason.card)


@claim(Why.TWIN_IS_BURIED)
def _(position, moves, reason):
    assert top(position, moves[0].source) == reason.goal.card
    assert kind(position, reason.goal.pile) is Kind.WASTE
    assert reason.goal.card not in position.play(moves[0]).piles[reason.goal.pile][-3:]


@claim(Why.TURNS_UP)
def _(position, moves, reason):
    assert hidden(position) == reason.number == hidden(position.play(moves[0])) + 1


@claim(Why.UNKNOWN)
def _(position, moves, reason):
    assert not reason.named
