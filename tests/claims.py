"""Checks what each kind of reason claims, by playing moves through the engine alone."""

from collections import Counter
from functools import reduce

import pytest

from backbone import Card, IllegalMove, Move, Position
from backbone.coach.fair.knowledge import BLANK
from backbone.coach.reasons import Why
from backbone.engine import DRAW, Kind

CARDS = [Card.from_code(code) for code in range(52)]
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


def played(position, moves):
    return reduce(Position.play, moves, position)


def top(position, name):
    return next(iter(position.piles[name][-1:]), None)


def kind(position, name):
    return position.rules.piles[name].kind


def pile_of(position, card):
    return next(name for name, pile in position.piles.items() if any(c is card for c in pile))


def conjured(position, card, target):
    """As if the card were drawn and played. None if the rules refuse that."""
    waste = position.rules.names(Kind.WASTE)[0]
    try:
        return position.with_piles({waste: (*position.piles[waste], card)}).play(
            Move(waste, target)
        )
    except IllegalMove:
        return None


def still_to_take(position, home):
    """The cards that a foundation takes from here on, if it has no choice."""
    cards, pile = [], position.rules.piles[home]
    while len(codes := position.rules.intake(position, pile).codes) == 1:
        cards.append(CARDS[min(codes)])
        position = conjured(position, cards[-1], home)
    return cards


def orders(position, card):
    every = (still_to_take(position, home) for home in position.rules.foundations_of(card.suit))
    return [order for order in every if card in order]


def wait(position, card):
    """The fewest cards that a foundation takes before this one."""
    return min(order.index(card) for order in orders(position, card))


def comes_before(position, card, goal):
    return any(goal in order[order.index(card) + 1 :] for order in orders(position, card))


def spaces(position):
    empty = [name for name, pile in position.piles.items() if not pile]
    return [name for name in empty if all(conjured(position, c, name) for c in CARDS[3:5])]


def can_go(position, card, target_kind, onto):
    return any(
        top(position, move.source) is card
        and kind(position, move.target) is target_kind
        and top(position, move.target) == onto
        for move in position.legal_moves()
        if move.target
    )


def may_be_drawn(position, card):
    stock, copies = position.piles["s"], Counter(c for p in position.piles.values() for c in p)
    return card in stock or (BLANK in stock and copies[card] < position.rules.decks)


def dug_out(position, card):
    name = pile_of(position, card)
    height = next(at for at, each in enumerate(position.piles[name]) if each is card)
    unshut = {"c": ()} if kind(position, name) is Kind.COLUMN and "c" in position.piles else {}
    return position.with_piles({name: position.piles[name][: height + 1], **unshut}), name


def ways_there(position, goal, target, missing):
    """Counts of the cards before the goal, in each way that uses all the missing ones."""
    if conjured(position, goal, target):
        if not missing:
            position, name = dug_out(position, goal)
            position.play(Move(name, target))
            yield 0
        return
    at_hand = (move for move in position.legal_moves() if move.target == target)
    ways = [(position.play(move), missing) for move in at_hand if move.source[0] != "f"]
    if missing and (after := conjured(position, missing[0], target)):
        ways.append((after, missing[1:]))
    for after, rest in ways:
        yield from (count + 1 for count in ways_there(after, goal, target, rest))


def assert_gets_there(position, goal, target, missing):
    count = next(ways_there(position, goal, target, missing), None)
    assert count is not None
    return count


def assert_is_needed(position, moves, at):
    """The move at this place takes a card somewhere that it can't go as things stand."""
    before, move = played(position, moves[:at]), moves[at]
    card, onto = top(before, move.source), top(before, move.target)
    assert not can_go(position, card, kind(position, move.target), onto)
    return card, onto


def hidden(position):
    return sum(position.hidden_count(name) for name in position.piles if name != "s")


@claim(Why.FREES)
def _(position, moves, reason):
    at = reason.moves - 1
    card, onto = assert_is_needed(position, moves, at)
    assert (card is reason.goal.card, onto, moves[at].target) == (True, reason.card, reason.target)
    before = played(position, moves[:at])
    assert hidden(before) - hidden(before.play(moves[at])) == reason.count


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
            if card is reason.cards[0] and draws == reason.count:
                assert kind(position, move.target) is target_kind
                assert all(position.piles[name] for name in position.rules.names(target_kind))
                return
        pytest.fail("The line never uses the place.")


@claim(Why.MAKES_SPACE)
def _(position, moves, reason):
    end = played(position, moves[: reason.moves])
    assert len(spaces(end)) > len(spaces(position))
    assert reason.cards or reason.moves > 1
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
    assert wait(position, reason.card) == reason.count > 1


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
    assert assert_gets_there(after, goal, reason.target, reason.cards) == reason.count
    assert reason.target in (moves[0].source, moves[0].target)
    assert reason.target in spaces(position) or not conjured(position, goal, reason.target)
    if not (reason.count or reason.goal.depth):
        assert can_go(after, goal, kind(after, reason.target), reason.card)


@claim(Why.WAITS)
def _(position, moves, reason):
    assert reason.cards
    assert_gets_there(position, reason.goal.card, reason.target, reason.cards)
    stocked = position if moves[0] == DRAW else position.play(moves[0])
    later = [card for card in reason.cards if not may_be_drawn(stocked, card)]
    assert bool(later) == bool(reason.count) <= position.redeals_left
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
    card, _ = assert_is_needed(position, moves, reason.count)
    assert (card is reason.card, moves[reason.count].target) == (True, reason.target)
    with pytest.raises((IllegalMove, AssertionError)):
        assert top(played(position, moves[1 : reason.count + 1]), reason.target) is card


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
    assert wait(position, reason.card) == reason.count > 1
    assert position.play(moves[0]).piles[source] or source == "c"


@claim(Why.DIRECTION)
def _(position, moves, reason):
    way = reason.count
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
    assert list(moves[:at]).count(DRAW) == reason.count > 0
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
    assert hidden(position) == reason.count == hidden(position.play(moves[0])) + 1


@claim(Why.UNKNOWN)
def _(position, moves, reason):
    assert not reason.named
