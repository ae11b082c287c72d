"""What Braid and Fort share: a braid that feeds four fields, and eight helpers."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from backbone.engine.faults import Fault, Refusal
from backbone.engine.options import Option, Options
from backbone.engine.piles import (
    ANY_CARD,
    CLOSED,
    Intake,
    Kind,
    Pile,
    foundations,
    numbered_piles,
    single_pile,
)
from backbone.engine.position import Position
from backbone.engine.rules import Rules

BRAID_LENGTH = Option("braid", "Cards in the braid", 20, 4, 30)


class BraidBaseRules(Rules):
    target_kinds = (Kind.FOUNDATION, Kind.FIELD, Kind.HELPER)
    supply_kinds = (Kind.WASTE, Kind.BRAID)
    foundations_alike: ClassVar[bool]

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._when_empty = {
            Kind.FIELD: Intake(ANY_CARD, self.source_kinds - {Kind.BRAID}),
            Kind.HELPER: Intake(ANY_CARD, self.source_kinds & {Kind.WASTE, Kind.FOUNDATION}),
        }

    def make_piles(self) -> Iterable[Pile]:
        yield single_pile("s", Kind.STOCK)
        yield single_pile("w", Kind.WASTE)
        yield from foundations(self.decks, alike=self.foundations_alike)
        yield single_pile("b", Kind.BRAID)
        yield from numbered_piles("b", 4, Kind.FIELD)
        yield from numbered_piles("h", 8, Kind.HELPER)

    def refill_sources(self) -> dict[str, str]:
        return dict.fromkeys(self.names(Kind.FIELD), "b")

    def dealing_order(self) -> tuple[str, ...]:
        return ("b",) * self.options["braid"] + self.names(Kind.FIELD) + self.names(Kind.HELPER)

    def intake(self, position: Position, pile: Pile) -> Intake:
        size = len(position.piles[pile.name])
        if pile.kind is Kind.FOUNDATION and size < 13:
            return Intake(self.next_codes(position, pile, size), self.source_kinds)
        return CLOSED if size else self._when_empty.get(pile.kind, CLOSED)

    @abstractmethod
    def next_codes(self, position: Position, pile: Pile, height: int) -> frozenset[int]:
        """The cards that an unfinished foundation would take."""

    def why_not_onto(self, position: Position, source: Pile, target: Pile) -> Fault:
        if source.kind is Kind.BRAID:
            return Refusal.BRAID_TO_FOUNDATION.fault()
        if position.piles[target.name]:
            return (
                Refusal.FIELD_FULL if target.kind is Kind.FIELD else Refusal.HELPER_FULL
            ).fault()
        cause = Refusal.HELPER_FROM_WASTE_OR_HOME if self.take_back else Refusal.HELPER_FROM_WASTE
        return cause.fault()
