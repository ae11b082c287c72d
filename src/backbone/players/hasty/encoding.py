"""A game's rules as look-up tables, so that one kernel plays every family.

No rule is written here: the tables hold the engine's own answers.
"""

from functools import lru_cache
from typing import Any

import numpy as np

from backbone.engine import Card, Kind, Position, Rules
from backbone.engine.piles import Pile
from backbone.players.hasty.piles import (
    BUILDING,
    CODES,
    EMPTY,
    FOUNDATION,
    NO_PILE,
    PARKING,
    SUPPLY,
    WASTE,
    Board,
    Rulebook,
)
from backbone.solver.directions import DIRECTIONS

_ROLES = {Kind.FOUNDATION: FOUNDATION, Kind.ROW: BUILDING, Kind.OUTER: BUILDING, Kind.WASTE: WASTE}
_CARDS = [Card.from_code(code) for code in range(CODES)]


def board_of(position: Position) -> Board:
    """Piles are numbered in the engine's order."""
    board = Board.new()
    piles = [position.piles[name] for name in position.rules.piles]
    sizes, cards = board.sizes, board.cards
    sizes[: len(piles)] = [len(pile) for pile in piles]
    for number, pile in enumerate(piles):
        if pile:
            cards[number][: len(pile)] = [card.code for card in pile]
    board.round, board.score = position.round, position.score
    board.direction = DIRECTIONS.index(position.direction)
    return board


@lru_cache(maxsize=32)
def rulebook_of(rules: Rules, base_rank: int) -> Rulebook:
    book, names = Rulebook.new(), list(rules.piles)
    bare = Position(rules, dict.fromkeys(names, ()), base_rank=base_rank)
    book.piles, book.cards, book.rounds = len(names), rules.card_count, rules.redeals + 1
    book.stock = names.index(rules.names(Kind.STOCK)[0])
    book.first_waste = names.index(rules.names(Kind.WASTE)[0])
    for round_number in range(1, book.rounds + 1):
        book.wastes[round_number] = len(rules.wastes_in_use(round_number))
    full = bare.with_piles(dict.fromkeys(names, (_CARDS[0],)))
    book.draws_onto_cards = not rules.why_no_draw(full)
    free = [_movers(bare.with_piles({name: (_CARDS[0],)})) for name in names]
    for number, pile in enumerate(rules.piles.values()):
        place = book.pile_rules[number]
        place.role = _ROLES.get(pile.kind, PARKING if pile.kind in rules.target_kinds else SUPPLY)
        place.suit = pile.suit
        place.is_source = pile.kind in rules.source_kinds and place.role != FOUNDATION
        refill = rules.refills.get(pile.name)
        place.refill = names.index(refill) if refill else NO_PILE
        place.blocker = next(
            (at for at, movers in enumerate(free) if pile.name not in movers), NO_PILE
        )
        if place.role == FOUNDATION:
            place.codes, place.sources = _foundation_intakes(bare, pile)
        elif pile.kind in rules.target_kinds:
            place.codes, place.sources = _intakes(rules, pile.kind)
    return book


def _movers(position: Position) -> set[str]:
    return {pile.name for pile in position.rules.movers(position)}


def _foundation_intakes(bare: Position, pile: Pile) -> tuple[Any, Any]:
    """Ask what a foundation takes at each height, in each direction."""
    rules = bare.rules
    codes = np.zeros((len(DIRECTIONS), EMPTY + 1), np.int64)
    for height in range(rules.card_count // len(rules.names(Kind.FOUNDATION))):
        piles = {pile.name: (_CARDS[0],) * height}
        for number, direction in enumerate(DIRECTIONS):
            intake = rules.intake(Position(rules, piles, 1, bare.base_rank, direction), pile)
            codes[number, height] = _code_bits(intake.codes)
    return codes, _pile_bits(rules, intake.kinds)


@lru_cache(maxsize=32)
def _intakes(rules: Rules, kind: Kind) -> tuple[Any, Any]:
    """Ask what any other kind of pile takes on each top card, and when it is empty."""
    pile = rules.piles[rules.names(kind)[0]]
    cases = [*((card,) for card in _CARDS), ()]
    intakes = [rules.intake(Position(rules, {pile.name: cards}), pile) for cards in cases]
    return (
        [_code_bits(intake.codes) for intake in intakes],
        [_pile_bits(rules, intake.kinds) for intake in intakes],
    )


@lru_cache
def _code_bits(codes: frozenset[int]) -> int:
    return sum(1 << code for code in codes)


@lru_cache
def _pile_bits(rules: Rules, kinds: frozenset[Kind]) -> int:
    return sum(1 << at for at, pile in enumerate(rules.piles.values()) if pile.kind in kinds)
