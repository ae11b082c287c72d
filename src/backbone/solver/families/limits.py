"""What a family's kernels can hold. They check no bounds, so nothing else may reach them."""

from collections import Counter
from collections.abc import Container, Mapping
from itertools import pairwise
from typing import NamedTuple

from backbone.engine import Card, Kind, Position

ON_OFF = (False, True)


class Limits(NamedTuple):
    """The positions that a family can search. Any other is unknown."""

    options: Mapping[str, Container[int]]
    """Each option that the kernels obey, with its values. An option not listed is beyond them."""
    sizes: Mapping[Kind, int]
    """The most cards in a pile of each kind. A kind not listed may hold the whole pack."""
    rank_steps: Container[int] = ()
    """The differences in rank that there may be between a card and the one under it in a row."""

    def supports(self, position: Position) -> bool:
        """Say whether a position is within these limits, and holds exactly its pack."""
        rules, piles = position.rules, position.piles
        copies = Counter(card.code for cards in piles.values() for card in cards)
        rows = rules.names(Kind.ROW) + rules.names(Kind.OUTER)
        return (
            all(value in self.options.get(name, ()) for name, value in rules.options.items())
            and 0 <= position.redeals_left <= rules.redeals
            and list(copies.values()) == [rules.card_count // 52] * 52
            and all(piles[name] or not piles[supply] for name, supply in rules.refills.items())
            and all(self._is_run(piles[name]) for name in rows)
            and all(
                len(piles[name]) <= most
                for kind, most in self.sizes.items()
                for name in rules.names(kind)
            )
        )

    def _is_run(self, row: tuple[Card, ...]) -> bool:
        return all(
            card.suit == under.suit and card.rank - under.rank in self.rank_steps
            for under, card in pairwise(row)
        )
