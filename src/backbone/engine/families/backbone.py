"""Backbone: two columns of reserve cards, held shut by the coccyx."""

from collections.abc import Iterable, Sequence

from backbone.engine.families.descending import DescendingRules
from backbone.engine.faults import Fault, Refusal
from backbone.engine.options import Option, Options, redeals, take_back
from backbone.engine.piles import Kind, Pile, foundations, numbered_piles, single_pile
from backbone.engine.position import Position


class BackboneRules(DescendingRules):
    family = "backbone"
    known_options = (
        Option("rows", "Rows", 8, 4, 12),
        Option("columns", "Columns in the backbone", 2, 1, 2),
        Option("column", "Cards in each column", 11, 1, 15),
        Option("coccyx", "A coccyx blocks the columns", True),
        redeals(1),
        Option("reserve_to_space", "Backbone cards may fill an empty row", True),
        take_back(False),
    )
    target_kinds = (Kind.FOUNDATION, Kind.ROW)
    supply_kinds = (Kind.WASTE, Kind.COLUMN, Kind.COCCYX)

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        barred = () if options["reserve_to_space"] else (Kind.COLUMN, Kind.COCCYX)
        self.space_kinds = self.source_kinds.difference(barred)
        self._unblocked = tuple(pile for pile in self.sources if pile.kind is not Kind.COLUMN)

    def make_piles(self) -> Iterable[Pile]:
        yield single_pile("s", Kind.STOCK)
        yield single_pile("w", Kind.WASTE)
        yield from foundations(2)
        yield from numbered_piles("t", self.options["rows"], Kind.ROW)
        yield from numbered_piles("r", self.options["columns"], Kind.COLUMN)
        if self.options["coccyx"]:
            yield single_pile("c", Kind.COCCYX)

    def dealing_order(self) -> tuple[str, ...]:
        columns = self.names(Kind.COLUMN) * self.options["column"]
        return columns + self.names(Kind.COCCYX) + self.names(Kind.ROW)

    def movers(self, position: Position) -> Sequence[Pile]:
        return self._unblocked if position.piles.get("c") else self.sources

    def why_immobile(self, position: Position, source: Pile) -> Fault | None:
        if source.kind is Kind.COLUMN and (coccyx := position.piles.get("c")):
            return Refusal.COCCYX_BLOCKS.fault(card=coccyx[0])
        return super().why_immobile(position, source)

    def why_not_onto(self, position: Position, source: Pile, target: Pile) -> Fault:
        if not position.piles[target.name]:
            return Refusal.BACKBONE_TO_SPACE.fault(pile=source)
        return super().why_not_onto(position, source, target)
