"""Braid: foundations start at a dealt rank, and the player picks their direction."""

from backbone.engine.cards import ACE, UNKNOWN, Card, card_code, wrap_rank
from backbone.engine.errors import SetupError
from backbone.engine.families.braid_base import BRAID_LENGTH, BraidBaseRules
from backbone.engine.faults import Refusal
from backbone.engine.options import Option, redeals
from backbone.engine.piles import ONLY_CARD, Kind, Pile
from backbone.engine.position import Piles, Position

_BUILDING = {
    0: Refusal.EITHER_WAY_FROM_BASE,
    1: Refusal.UP_FROM_BASE,
    -1: Refusal.DOWN_FROM_BASE,
}


class BraidRules(BraidBaseRules):
    family = "braid"
    known_options = (Option("decks", "Decks", 2, 2, 3), BRAID_LENGTH, redeals(2))
    foundations_alike = True

    def deal_onto(self, piles: Piles, stock: list[Card]) -> int:
        super().deal_onto(piles, stock)
        base = stock.pop()
        piles[self.foundations_of(base.suit)[0]] = (base,)
        return base.rank

    def base_rank_of(self, piles: Piles) -> int:
        first_cards = [piles[name][0] for name in self.names(Kind.FOUNDATION) if piles[name]]
        if not first_cards:
            raise SetupError.because(Refusal.NO_BASE_CARD)
        # If they differ, the fault is most likely with the odd one out.
        ranks = [card.rank for card in first_cards if card is not UNKNOWN]
        return max(ranks, key=ranks.count, default=ACE)

    def next_codes(self, position: Position, pile: Pile, height: int) -> frozenset[int]:
        base = position.base_rank
        if position.direction or not height:
            return ONLY_CARD[card_code(wrap_rank(base + height * position.direction), pile.suit)]
        return frozenset(card_code(wrap_rank(base + step), pile.suit) for step in (1, -1))

    def direction_after(self, position: Position, card: Card, target: Pile) -> int:
        if target.kind is Kind.FOUNDATION and self.is_players_choice(position, card):
            return 1 if card.rank == wrap_rank(position.base_rank + 1) else -1
        return position.direction

    def is_players_choice(self, position: Position, card: Card) -> bool:
        return not position.direction and card.rank != position.base_rank

    def is_safe(self, position: Position, source: Pile, target: Pile) -> bool:
        # No foundation of the suit is behind this one, so every copy still out can go home now.
        height = len(position.piles[target.name])
        return not self.is_players_choice(position, position.piles[source.name][-1]) and all(
            len(position.piles[name]) >= height for name in self.foundations_of(target.suit)
        )

    def foundation_rule(self, position: Position, pile: Pile) -> Refusal:
        return _BUILDING[position.direction]
