"""Questions about a position, answered by playing moves through the engine and nothing else."""

from collections import Counter
from functools import reduce

from backbone import Card, IllegalMove, Move, Position
from backbone.engine import Kind
from backbone.engine.cards import UNKNOWN

CARDS = [Card.from_code(code) for code in range(52)]


def played(position, moves):
    return reduce(Position.play, moves, position)


def top(position, name):
    return next(iter(position.piles[name][-1:]), None)


def kind(position, name):
    return position.rules.piles[name].kind if name else None


def at(position, spot):
    """The very card at a spot, or a plain one if it is still to come."""
    return position.piles[spot.pile][-1 - spot.depth] if spot.pile else CARDS[spot.code]


def pile_of(position, card):
    return next((n for n, pile in position.piles.items() if any(c is card for c in pile)), None)


def cards_on(position, card):
    """How many cards must move before this one can."""
    name = pile_of(position, card)
    above = [each is card for each in reversed(position.piles[name])].index(True)
    return above + (len(position.piles.get("c", ())) if kind(position, name) is Kind.COLUMN else 0)


def shows(position, card):
    name = pile_of(position, card)
    return bool(name) and any(
        c is card for c in position.piles[name][position.hidden_count(name) :]
    )


def conjured(position, card, target):
    """As if the card were drawn and played. None if the rules refuse that."""
    waste = position.rules.names(Kind.WASTE)[0]
    try:
        drawn = position.with_piles({waste: (*position.piles[waste], card)})
        return drawn.play(Move(waste, target))
    except IllegalMove:
        return None


def fits_after(position, goal, target, cards):
    """Whether a pile takes these cards one after another, and then the goal."""
    for card in (*cards, goal):
        position = position and conjured(position, card, target)
    return position is not None


def wait(position, card):
    """The fewest cards that a foundation takes before this one, in any direction still open."""
    homes = position.rules.foundations_of(card.suit)
    suit = [each for each in CARDS if each.suit == card.suit]
    reached = [(position, home) for home in homes]
    for count in range(26):
        if any(conjured(each, card, home) for each, home in reached):
            return count
        after = ((conjured(each, c, home), home) for each, home in reached for c in suit)
        reached = [(each, home) for each, home in after if each]
    return None


def spaces(position):
    empty = [name for name, pile in position.piles.items() if not pile]
    return [name for name in empty if all(conjured(position, c, name) for c in CARDS[3:5])]


def places(position, card):
    """The foundations and cards that would take this card. Empty rows and reserves take any."""
    any_card = {*spaces(position), *position.rules.names(Kind.RESERVE)}
    return [
        name for name in position.piles if name not in any_card and conjured(position, card, name)
    ]


def unseen_copies(position, card):
    copies = Counter(each.code for pile in position.piles.values() for each in pile)
    return position.rules.decks - copies[card.code]


def may_be_drawn(position, card):
    stock = position.piles["s"]
    is_unknown = any(each is UNKNOWN for each in stock) and unseen_copies(position, card) > 0
    return card in stock or is_unknown


def hidden(position):
    return sum(position.hidden_count(name) for name in position.piles if name != "s")


def blocks(position, card):
    """Whether a card lies in a pile that must be worked off, or holds up such a pile's cards."""
    rules, name = position.rules, pile_of(position, card)
    if kind(position, name) is Kind.WASTE:
        return not position.redeals_left
    holds_up = position.piles.get(rules.refills.get(name)) and position.piles[name][0] is card
    return kind(position, name) in rules.supply_kinds or bool(holds_up)


def copied(position, start, moves):
    """Make in `position` the moves that are written for `start`, card for card. None if one fails.

    A card that lies where its move would take it is left there, unless it holds up a refill.
    """
    for move in moves:
        card, onto = top(start, move.source), top(start, move.target)
        target_kind, start = kind(start, move.target), start.play(move)
        same = (
            each
            for each in position.legal_moves()
            if each.target
            and top(position, each.source) is card
            and kind(position, each.target) is target_kind
            and (target_kind is Kind.RESERVE or top(position, each.target) == onto)
        )
        name = pile_of(position, card)
        under = next(iter(position.piles[name][-2:-1]), None)
        is_there = (kind(position, name), under) == (target_kind, onto)
        would_refill = under is None and position.piles.get(position.rules.refills.get(name))
        if found := next(same, None):
            position = position.play(found)
        elif top(position, name) is not card or not is_there or would_refill:
            return None
    return position
