"""What Backbone and Casket share: foundations up from the ace, and rows down in suit."""

from backbone.engine.cards import ACE, KING, card_code
from backbone.engine.faults import Fault, Refusal
from backbone.engine.options import Options
from backbone.engine.piles import ANY_CARD, CLOSED, ONLY_CARD, Intake, Kind, Pile
from backbone.engine.position import Position
from backbone.engine.rules import Rules


class DescendingRules(Rules):
    space_kinds: frozenset[Kind]  # the piles from which an empty row may be filled

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        # Made once, as `intake` is half the work of listing the legal moves.
        self._only = [Intake(codes, self.source_kinds) for codes in ONLY_CARD]

    def intake(self, position: Position, pile: Pile) -> Intake:
        cards = position.piles[pile.name]
        if pile.kind is Kind.FOUNDATION and len(cards) < KING:
            return self._only[card_code(len(cards) + 1, pile.suit)]
        if pile.kind is Kind.ROW:
            if not cards:
                return Intake(ANY_CARD, self.space_kinds)
            if cards[-1].rank > ACE:
                return self._only[cards[-1].code - 1]
        return CLOSED

    def is_safe(self, position: Position, source: Pile, target: Pile) -> bool:
        # Both cards that could be built on this one are home, and its twin has a place too.
        height = len(position.piles[target.name])
        return all(len(position.piles[n]) >= height for n in self.foundations_of(target.suit))

    def foundation_rule(self, position: Position, pile: Pile) -> Refusal:
        return Refusal.UP_FROM_ACE

    def why_not_onto(self, position: Position, source: Pile, target: Pile) -> Fault:
        return self.why_no_fit(Refusal.ROWS_DOWN, position, target)
