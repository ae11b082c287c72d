"""Deals reach the pool once each, and one that kills every worker is singled out."""

from backbone.survey.dispatch import ATTEMPTS, Dispatcher
from backbone.survey.errors import WorkerDied
from backbone.survey.spec import Row, SurveySpec

FATAL = 37


class FragilePool:
    """Has time for five deals of a batch, and dies on meeting the fatal one."""

    deaths = 0

    def capacity(self):
        return 2

    def submit(self, deals, reply):
        reply(lambda: self._rows(deals[:5]))

    def _rows(self, deals):
        if FATAL in deals:
            self.deaths += 1
            raise WorkerDied("exit status -11")
        return [Row(deal, "winnable") for deal in deals]


def test_a_deal_that_kills_every_worker_is_left_unknown_with_its_cause():
    pool = FragilePool()
    batches = Dispatcher(SurveySpec.create("fort"), pool, iter(range(1, 101))).results()
    rows = sorted(row for batch in batches for row in batch)
    assert [row.deal for row in rows] == list(range(1, 101))
    (failed,) = (row for row in rows if row.verdict == "unknown")
    assert (failed.deal, pool.deaths) == (FATAL, ATTEMPTS)
    assert "exit status -11" in failed.error
