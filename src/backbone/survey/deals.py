"""Ranges and sets of deal numbers, which may be far too many to list."""

import re

from backbone.engine.deals import LAST_DEAL, deal_number
from backbone.engine.errors import SetupError, quoted

_BLOCK = 4096


def deal_range(deals: range | str) -> range:
    """A checked range. As text, "1-500" includes both ends and "7" is one deal."""
    if isinstance(deals, str):
        try:
            ends = [int(deal_number(end)) for end in re.split(r"-|–|\.\.", deals, maxsplit=1)]
        except ValueError:
            ends = [0]
        found = range(ends[0], ends[-1] + 1)
    else:
        found = deals
    if (
        isinstance(found, range)
        and found.step == 1
        and 0 < found.start < found.stop <= LAST_DEAL + 1
    ):
        return found
    raise SetupError(
        f"{quoted(deals)} is not a range of deals: give the first and the last, like 1-1000, "
        "between 1 and 10^20."
    )


class DealSet:
    """One bit a deal, in blocks that exist only where there are deals."""

    def __init__(self) -> None:
        self._blocks: dict[int, int] = {}

    def add(self, deal: int) -> None:
        block, bit = divmod(deal, _BLOCK)
        self._blocks[block] = self._blocks.get(block, 0) | 1 << bit

    def __contains__(self, deal: int) -> bool:
        block, bit = divmod(deal, _BLOCK)
        return bool(self._blocks.get(block, 0) >> bit & 1)

    def count_within(self, deals: range) -> int:
        count = 0
        for block, bits in self._blocks.items():
            start, stop = (
                min(max(end - block * _BLOCK, 0), _BLOCK) for end in (deals.start, deals.stop)
            )
            count += (bits & (1 << stop) - (1 << start)).bit_count()
        return count
