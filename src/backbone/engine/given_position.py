"""Builds a position from piles that a person has listed, and refuses a table that can't be.

A pile may hold fewer cards than play could have left it, so that a sketch of a table is accepted.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count

from backbone.engine.cards import UNKNOWN, Card, numbered_card
from backbone.engine.errors import SetupError
from backbone.engine.faults import Refusal
from backbone.engine.piles import ANY_CARD, Kind, Pile
from backbone.engine.position import Piles, Position
from backbone.engine.rules import Rules

_BUILT_IN_ORDER = (Kind.FOUNDATION, Kind.ROW, Kind.OUTER)


def given_position(
    rules: Rules, given: Mapping[str, Sequence[Card]], round_number: int = 1
) -> Position:
    """The position with these piles. Without a stock, all the other cards are there, unknown.

    A SetupError's fault has the `name` of the pile at fault, if one is.
    """
    piles = _starters_left_out(rules, given) | {name: tuple(pile) for name, pile in given.items()}
    _check_copies(rules, piles)
    listed = sum(map(len, piles.values()))
    if listed > rules.card_count or ("s" in piles and listed < rules.card_count):
        raise SetupError.because(
            Refusal.CARD_COUNT, name="s", given=listed, needed=rules.card_count
        )
    piles.setdefault("s", (UNKNOWN,) * (rules.card_count - listed))
    piles = _with_serials({name: piles.get(name, ()) for name in rules.piles})
    position = Position(rules, piles, round_number, rules.base_rank_of(piles))
    for pile in rules.piles.values():
        if pile.kind in _BUILT_IN_ORDER:
            position = _rebuilt(position, pile)
        elif len(piles[pile.name]) > (limit := rules.capacity(pile, round_number)):
            size = len(piles[pile.name])
            raise SetupError.because(
                Refusal.PILE_TOO_LARGE, name=pile.name, limit=limit, given=size
            )
    return position


def _starters_left_out(rules: Rules, given: Mapping[str, Sequence[Card]]) -> Piles:
    """Fort's foundations need not be listed while they hold only their first cards."""
    starters = dict(zip(rules.names(Kind.FOUNDATION), rules.foundation_starters(), strict=False))
    if rules.take_back and not starters.keys().isdisjoint(given):
        return {}  # the others may have been emptied
    for name, card in starters.items():
        if name in given and not given[name]:
            raise SetupError.because(Refusal.STARTER_MISSING, name=name, card=card)
    return {name: (card,) for name, card in starters.items() if name not in given}


def _check_copies(rules: Rules, piles: Piles) -> None:
    copies = Counter[Card]()
    for name, cards in piles.items():
        for card in cards:
            copies[card] += 1
            if copies[card] > rules.decks and card is not UNKNOWN:
                raise SetupError.because(
                    Refusal.EXTRA_COPY, name=name, card=card, decks=rules.decks
                )


def _with_serials(piles: Piles) -> Piles:
    serials = count()
    return {
        name: tuple(
            card if card is UNKNOWN else numbered_card(card.code, serial)
            for card, serial in zip(cards, serials, strict=False)
        )
        for name, cards in piles.items()
    }


def _rebuilt(position: Position, pile: Pile) -> Position:
    """Lay a pile's cards one by one, as the rules must allow. That also fixes Braid's direction."""
    rules, cards = position.rules, position.piles[pile.name]
    direction = position.direction
    for height, card in enumerate(cards):
        # The card in hand is put on the stock, where `why_refused` can find it.
        piles = {**position.piles, pile.name: cards[:height], "s": (card,)}
        before = Position(rules, piles, position.round, position.base_rank, direction)
        wanted = rules.intake(before, pile).codes
        if card is UNKNOWN:
            if len(cards) > 1 or wanted != ANY_CARD:
                raise SetupError.because(Refusal.UNKNOWN_IN_ORDER, name=pile.name)
        elif card.code not in wanted:
            refusal = rules.why_refused(before, rules.piles["s"], pile)
            if pile.kind is Kind.FOUNDATION and len(cards) == 1 and card.suit == pile.suit:
                refusal = Refusal.ONLY_TOP_LISTED.fault(refusal=refusal, name=pile.name)
            raise SetupError.because(
                Refusal.BROKEN_PILE, name=pile.name, card=card, refusal=refusal
            )
        direction = rules.direction_after(before, card, pile)
    return Position(rules, dict(position.piles), position.round, position.base_rank, direction)
