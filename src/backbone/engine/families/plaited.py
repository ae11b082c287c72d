"""What Braid and Fort share: a braid that feeds four fields, and eight helpers."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from backbone.engine.cards import Card
from backbone.engine.options import Option, Options
from backbone.engine.piles import (
    ANY_CARD,
    CLOSED,
    Intake,
    Kind,
    Pile,
    foundations,
    numbered,
    single,
)
from backbone.engine.position import Piles, Position
from backbone.engine.rules import Rules, deal_round

BRAID_LENGTH = Option("braid", "Cards in the braid", 20, 4, 30)


class PlaitedRules(Rules):
    target_kinds = (Kind.FOUNDATION, Kind.FIELD, Kind.HELPER)
    supply_kinds = (Kind.WASTE, Kind.BRAID)
    foundations_alike: ClassVar[bool]

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._when_empty = {
            Kind.FIELD: Intake(ANY_CARD, self.source_kinds - {Kind.BRAID}),
            Kind.HELPER: Intake(ANY_CARD, self.source_kinds & {Kind.WASTE, Kind.FOUNDATION}),
        }

    def lay_out(self) -> Iterable[Pile]:
        yield single("s", Kind.STOCK)
        yield single("w", Kind.WASTE)
        yield from foundations(self.decks, alike=self.foundations_alike)
        yield single("b", Kind.BRAID)
        yield from numbered("b", 4, Kind.FIELD)
        yield from numbered("h", 8, Kind.HELPER)

    def refill_sources(self) -> dict[str, str]:
        return dict.fromkeys(self.names(Kind.FIELD), "b")

    def deal_braid(self, piles: Piles, stock: list[Card]) -> None:
        deal_round(piles, stock, ["b"] * self.options["braid"])
        deal_round(piles, stock, self.names(Kind.FIELD) + self.names(Kind.HELPER))

    def intake(self, position: Position, pile: Pile) -> Intake:
        size = len(position.piles[pile.name])
        if pile.kind is Kind.FOUNDATION and size < 13:
            return Intake(self.wanted(position, pile, size), self.source_kinds)
        return CLOSED if size else self._when_empty.get(pile.kind, CLOSED)

    @abstractmethod
    def wanted(self, position: Position, pile: Pile, height: int) -> frozenset[int]:
        """The cards that an unfinished foundation would take."""

    def why_not_onto(self, position: Position, source: Pile, target: Pile) -> str:
        if source.kind is Kind.BRAID:
            return "The braid's top card plays only to a foundation."
        if position.piles[target.name]:
            return f"A {target.kind} holds only one card."
        others = " or a foundation" if self.take_back else ""
        return f"An empty helper takes a card only from the waste{others}."
