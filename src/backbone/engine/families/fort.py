"""Fort: Braid with one rising and one falling foundation a suit."""

from backbone.engine.cards import ACE, KING, Card, card_code
from backbone.engine.families.braid_base import BRAID_LENGTH, BraidBaseRules
from backbone.engine.faults import Refusal
from backbone.engine.options import redeals, take_back
from backbone.engine.piles import ONLY_CARD, Kind, Pile
from backbone.engine.position import Piles, Position


class FortRules(BraidBaseRules):
    family = "fort"
    known_options = (BRAID_LENGTH, redeals(2), take_back(False))
    foundations_alike = False

    def foundation_starters(self) -> list[Card]:
        return [Card(rank, suit) for suit in range(4) for rank in (ACE, KING)]

    def deal_onto(self, piles: Piles, stock: list[Card]) -> None:
        starts = zip(self.names(Kind.FOUNDATION), self.foundation_starters(), strict=True)
        for serial, (name, card) in enumerate(starts, len(stock)):
            piles[name] = (Card(card.rank, card.suit, serial),)
        super().deal_onto(piles, stock)

    def next_codes(self, position: Position, pile: Pile, height: int) -> frozenset[int]:
        return ONLY_CARD[card_code(ACE + height if _rises(pile) else KING - height, pile.suit)]

    def is_players_choice(self, position: Position, card: Card) -> bool:
        foundations = (self.piles[name] for name in self.foundations_of(card.suit))
        return all(
            card.code in self.intake(position, foundation).codes for foundation in foundations
        )

    def is_safe(self, position: Position, source: Pile, target: Pile) -> bool:
        # Once the foundations have met, the card's twin is on the other one. With take_back the
        # twin can still cross over and free its own foundation, until that one is complete.
        (other,) = (name for name in self.foundations_of(target.suit) if name != target.name)
        own_height = 0 if self.take_back else len(position.piles[target.name])
        return own_height + len(position.piles[other]) >= 13

    def foundation_rule(self, position: Position, pile: Pile) -> Refusal:
        return Refusal.THIS_ONE_UP if _rises(pile) else Refusal.THIS_ONE_DOWN


def _rises(foundation: Pile) -> bool:
    return foundation.number % 2 == 1
