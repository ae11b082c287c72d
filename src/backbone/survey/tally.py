"""Which deals have which verdict, in a few bits a deal."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from numbers import Integral

from backbone.survey.deals import DealSet
from backbone.survey.study import UNKNOWN, Row, Study
from backbone.survey.summary import Summary

_STEPS_A_DECADE = 20
_SHOWN_RESULTS = 20


class Tally:
    def __init__(self, study: Study, deals: range) -> None:
        self.study = study
        self.deals = deals
        self._seen, self._settled = DealSet(), DealSet()
        self._decided = {study.words.won: DealSet(), study.words.lost: DealSet()}
        # For each verdict, how many deals took about so many seconds.
        self.times: dict[str, Counter[float]] = {word: Counter() for word in self._decided}

    def verdict(self, deal: int) -> str | None:
        if deal not in self._seen:
            return None
        return next((word for word, deals in self._decided.items() if deal in deals), UNKNOWN)

    def add(self, row: Row) -> None:
        if row.verdict != UNKNOWN and row.deal not in self._decided[row.verdict]:
            self._decided[row.verdict].add(row.deal)
            if row.deal in self.deals:
                step = math.ceil(math.log10(max(row.microseconds, 1)) * _STEPS_A_DECADE)
                self.times[row.verdict][10 ** (step / _STEPS_A_DECADE) / 1e6] += 1
        self._seen.add(row.deal)
        if not self.study.may_improve(row):
            self._settled.add(row.deal)

    def open_deals(self) -> Iterator[int]:
        """The deals that have no row, or one that this budget may improve."""
        return (deal for deal in self.deals if deal not in self._settled)

    def open_count(self) -> int:
        return self.deals.stop - self.deals.start - self._settled.count_within(self.deals)

    def summary(self) -> Summary:
        won, lost = (deals.count_within(self.deals) for deals in self._decided.values())
        return Summary(won, lost, self._seen.count_within(self.deals) - won - lost, _Results(self))


class _Results(Mapping[int, str]):
    def __init__(self, tally: Tally) -> None:
        self._tally = tally

    def __getitem__(self, deal: int) -> str:
        is_ours = isinstance(deal, Integral) and int(deal) in self._tally.deals
        if not (verdict := is_ours and self._tally.verdict(int(deal))):
            raise KeyError(deal)
        return verdict

    def __iter__(self) -> Iterator[int]:
        return iter(self._tally.deals)

    def __len__(self) -> int:
        return len(self._tally.deals)

    def __repr__(self) -> str:
        first = (f"{deal}: {self[deal]!r}" for deal in islice(self, _SHOWN_RESULTS))
        return "{" + ", ".join(first) + ", ..." * (len(self) > _SHOWN_RESULTS) + "}"
