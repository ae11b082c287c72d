"""Which deals have which verdict, in a few bits a deal."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from numbers import Integral

from backbone.survey.deals import DealSet
from backbone.survey.spec import UNKNOWN, Row, SurveySpec
from backbone.survey.summary import Summary

_BINS_PER_DECADE = 20
_SHOWN_RESULTS = 20


class SurveyState:
    def __init__(self, spec: SurveySpec, deals: range) -> None:
        self.spec = spec
        self.deals = deals
        self._seen, self._finished = DealSet(), DealSet()
        self._decided = {spec.verdicts.won: DealSet(), spec.verdicts.lost: DealSet()}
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
                step = math.ceil(math.log10(max(row.microseconds, 1)) * _BINS_PER_DECADE)
                self.times[row.verdict][10 ** (step / _BINS_PER_DECADE) / 1e6] += 1
        self._seen.add(row.deal)
        if not self.spec.may_improve(row):
            self._finished.add(row.deal)

    def pending_deals(self) -> Iterator[int]:
        """The deals that have no row, or one that this budget may improve."""
        return (deal for deal in self.deals if deal not in self._finished)

    def pending_count(self) -> int:
        return self.deals.stop - self.deals.start - self._finished.count_within(self.deals)

    def summary(self) -> Summary:
        won, lost = (deals.count_within(self.deals) for deals in self._decided.values())
        return Summary(won, lost, self._seen.count_within(self.deals) - won - lost, _Results(self))


class _Results(Mapping[int, str]):
    def __init__(self, state: SurveyState) -> None:
        self._state = state

    def __getitem__(self, deal: int) -> str:
        is_ours = isinstance(deal, Integral) and int(deal) in self._state.deals
        if not (verdict := is_ours and self._state.verdict(int(deal))):
            raise KeyError(deal)
        return verdict

    def __iter__(self) -> Iterator[int]:
        return iter(self._state.deals)

    def __len__(self) -> int:
        return len(self._state.deals)

    def __repr__(self) -> str:
        first = (f"{deal}: {self[deal]!r}" for deal in islice(self, _SHOWN_RESULTS))
        return "{" + ", ".join(first) + ", ..." * (len(self) > _SHOWN_RESULTS) + "}"
