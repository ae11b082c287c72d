"""What Braid and Fort share: a braid that feeds four fields, and eight helpers."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from backbone.engine.faults import Cause, Fault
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
from backbone.engine.position import Position
from backbone.engine.rules import Rules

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

    def dealing_order(self) -> tuple[str, ...]:
        return ("b",) * self.options["braid"] + self.names(Kind.FIELD) + self.names(Kind.HELPER)

    def intake(self, position: Position, pile: Pile) -> Intake:
        size = len(position.piles[pile.name])
        if pile.kind is Kind.FOUNDATION and size < 13:
            return Intake(self.wanted(position, pile, size), self.source_kinds)
        return CLOSED if size else self._when_empty.get(pile.kind, CLOSED)

    @abstractmethod
    def wanted(self, position: Position, pile: Pile, height: int) -> frozenset[int]:
        """The cards that an unfinished foundation would take."""

    def why_not_onto(self, position: Position, source: Pile, target: Pile) -> Fault:
        if source.kind is Kind.BRAID:
            return Cause.BRAID_TO_FOUNDATION.fault()
        if position.piles[target.name]:
            return (Cause.FIELD_FULL if target.kind is Kind.FIELD else Cause.HELPER_FULL).fault()
        cause = Cause.HELPER_FROM_WASTE_OR_HOME if self.take_back else Cause.HELPER_FROM_WASTE
        return cause.fault()
