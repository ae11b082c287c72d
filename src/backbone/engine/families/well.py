"""Well: four squared reserves, and a stock dealt across fewer wastes each round."""

from collections.abc import Iterable, Sequence

from backbone.engine.cards import ACE, KING, UNKNOWN_CODE, card_code, wrap_rank
from backbone.engine.faults import Fault, Refusal
from backbone.engine.options import Option, redeals
from backbone.engine.piles import (
    ANY_CARD,
    CLOSED,
    ONLY_CARD,
    Intake,
    Kind,
    Pile,
    foundations,
    numbered_piles,
    single_pile,
)
from backbone.engine.position import Position
from backbone.engine.rules import Rules

_ACES = frozenset(card_code(ACE, suit) for suit in range(4))


class WellRules(Rules):
    family = "well"
    known_options = (
        Option("reserve", "Cards in each reserve", 10, 1, 15),
        Option("wastes", "Wastes", 5, 5, 6),
        Option("outer", "Outer rows", 1, 0, 4),
        Option("outer_any", "Any card may start an outer row", False),
        redeals(4),
    )
    target_kinds = (Kind.FOUNDATION, Kind.ROW, Kind.OUTER)
    supply_kinds = (Kind.WASTE, Kind.RESERVE)

    def make_piles(self) -> Iterable[Pile]:
        yield single_pile("s", Kind.STOCK)
        yield from numbered_piles("w", self.options["wastes"], Kind.WASTE, alike=False)
        yield from foundations(1)
        yield from numbered_piles("t", 4, Kind.ROW, alike=False)
        yield from numbered_piles("o", self.options["outer"], Kind.OUTER)
        yield from numbered_piles("r", 4, Kind.RESERVE, alike=False)

    def refill_sources(self) -> dict[str, str]:
        return dict(zip(self.names(Kind.ROW), self.names(Kind.RESERVE), strict=True))

    def dealing_order(self) -> tuple[str, ...]:
        return self.names(Kind.RESERVE) * self.options["reserve"] + self.names(Kind.ROW)

    def hidden_count(self, pile: Pile, size: int) -> int:
        return max(0, size - 1) if pile.kind is Kind.RESERVE else super().hidden_count(pile, size)

    def wastes_in_use(self, round_number: int) -> Sequence[str]:
        return self.names(Kind.WASTE)[: self.options["wastes"] - round_number + 1]

    def intake(self, position: Position, pile: Pile) -> Intake:
        cards = position.piles[pile.name]
        if pile.kind is Kind.FOUNDATION and len(cards) < 26:
            codes = ONLY_CARD[card_code(wrap_rank(KING - len(cards)), pile.suit)]
        elif pile.kind not in (Kind.ROW, Kind.OUTER):
            return CLOSED
        elif cards:
            if cards[-1].code == UNKNOWN_CODE:
                return CLOSED
            codes = ONLY_CARD[card_code(wrap_rank(cards[-1].rank + 1), cards[-1].suit)]
        else:
            codes = ANY_CARD if pile.kind is Kind.ROW or self.options["outer_any"] else _ACES
        return Intake(codes, self.source_kinds)

    def is_safe(self, position: Position, source: Pile, target: Pile) -> bool:
        # Past the second king a card is the last of its kind, and nothing is left to build on it.
        # Taking a waste card shifts the next round's deal, so that is safe only in the last.
        shifts_deal = source.kind is Kind.WASTE and position.redeals_left > 0
        return len(position.piles[target.name]) > 13 and not shifts_deal

    def foundation_rule(self, position: Position, pile: Pile) -> Refusal:
        return Refusal.DOWN_TWICE

    def why_not_onto(self, position: Position, source: Pile, target: Pile) -> Fault:
        if not position.piles[target.name]:
            return Refusal.OUTER_NEEDS_ACE.fault()
        return self.why_no_fit(Refusal.ROWS_UP, position, target)
