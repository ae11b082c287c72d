"""Questions about a position, answered by playing moves through the engine."""

from collections import Counter
from functools import reduce

from backbone import Card, IllegalMove, Move, Position
from backbone.engine import Kind
from backbone.players.fair.knowledge import BLANK

CARDS = [Card.from_code(code) for code in range(52)]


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
