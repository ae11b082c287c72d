"""Casket: a lid that refills from hidden jewels, and three reserves for the waste."""

from collections.abc import Iterable
from dataclasses import replace

from backbone.engine.cards import ACE, Card
from backbone.engine.families.descending import DescendingRules
from backbone.engine.faults import Fault, Refusal
from backbone.engine.options import Option, Options, take_back
from backbone.engine.piles import (
    ANY_CARD,
    Intake,
    Kind,
    Pile,
    foundations,
    numbered_piles,
    single_pile,
)
from backbone.engine.position import Piles, Position

_FROM_WASTE = Intake(ANY_CARD, frozenset([Kind.WASTE]))


class CasketRules(DescendingRules):
    family = "casket"
    known_options = (Option("jewels", "Jewels", 13, 0, 20), take_back(True))
    target_kinds = (Kind.FOUNDATION, Kind.ROW, Kind.RESERVE)
    supply_kinds = (Kind.WASTE, Kind.RESERVE, Kind.LID)

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.space_kinds = self.source_kinds - {Kind.LID}

    def make_piles(self) -> Iterable[Pile]:
        yield single_pile("s", Kind.STOCK)
        yield single_pile("w", Kind.WASTE)
        yield from foundations(2)
        for row in numbered_piles("t", 8, Kind.ROW):
            yield replace(row, label=f"casket pile {row.number}")
        yield from numbered_piles("l", 5, Kind.LID)
        yield single_pile("j", Kind.JEWELS)
        yield from numbered_piles("r", 3, Kind.RESERVE)

    def refill_sources(self) -> dict[str, str]:
        return dict.fromkeys(self.names(Kind.LID), "j")

    def dealing_order(self) -> tuple[str, ...]:
        return ("j",) * self.options["jewels"] + self.names(Kind.LID) + self.names(Kind.ROW)

    def foundation_cards_index(self) -> int:
        return self.options["jewels"]

    def deal_onto(self, piles: Piles, stock: list[Card]) -> None:
        for name in self.dealing_order():
            while name != "j" and stock[-1].rank == ACE:
                of_suit = self.foundations_of(stock[-1].suit)
                piles[next(each for each in of_suit if not piles[each])] = (stock.pop(),)
            piles[name] += (stock.pop(),)

    def capacity(self, pile: Pile, round_number: int) -> int:
        limits = {Kind.WASTE: 1, Kind.RESERVE: self.card_count}
        return limits.get(pile.kind) or super().capacity(pile, round_number)

    def intake(self, position: Position, pile: Pile) -> Intake:
        return _FROM_WASTE if pile.kind is Kind.RESERVE else super().intake(position, pile)

    def why_no_draw(self, position: Position) -> Fault | None:
        if position.piles["s"] and (waste := position.piles["w"]):
            return Refusal.WASTE_FULL.fault(card=waste[0])
        return super().why_no_draw(position)

    def why_not_onto(self, position: Position, source: Pile, target: Pile) -> Fault:
        if target.kind is Kind.RESERVE:
            return Refusal.RESERVE_FROM_WASTE.fault()
        if not position.piles[target.name]:
            return Refusal.LID_TO_SPACE.fault()
        return self.why_no_fit(Refusal.CASKET_DOWN, position, target)
