"""One run of a survey: its file, its pool and its picture, put together."""

from collections.abc import Callable
from contextlib import closing, nullcontext
from pathlib import Path

from backbone.survey.dispatch import Dispatcher, Pool
from backbone.survey.errors import SurveyError, missing_extra
from backbone.survey.ledger import open_ledger
from backbone.survey.local import LocalPool, usable_cores
from backbone.survey.study import Study
from backbone.survey.tally import Tally

_MOST_LOCAL_JOBS = 1024


def choose_pool(study: Study, jobs: int | None, scheduler: str | None) -> Pool:
    """Return a pool that has not yet started."""
    if jobs is not None and (type(jobs) is not int or jobs < 1):
        raise ValueError(f"jobs must be a whole number above 0, not {jobs!r}.")
    if scheduler is None:
        if jobs and jobs > _MOST_LOCAL_JOBS:
            raise SurveyError(f"One machine runs at most {_MOST_LOCAL_JOBS} jobs, not {jobs}.")
        return LocalPool(study, jobs or usable_cores())
    try:
        from backbone.survey.cluster import ClusterPool
    except ImportError:
        raise missing_extra("A survey on a cluster", "dask") from None
    return ClusterPool(study, scheduler, jobs)


def choose_painter(path: Path, out: Path | None) -> Callable[[Tally], None]:
    try:
        from backbone.survey.plot import check_path, draw
    except ImportError:
        raise missing_extra("A plot", "plot") from None
    check_path(path)
    if out and out.resolve() == path.resolve():
        raise SurveyError(f"The plot would overwrite the rows in {out}: give it another name.")
    return lambda tally: draw(tally, path)


def run(tally: Tally, pool: Pool, out: Path | None, progress: Callable[[int, int], None]) -> None:
    """Decide every deal that is still open."""
    with open_ledger(out, tally) if out else nullcontext() as ledger, closing(pool):
        done, total = 0, tally.open_count()
        if not total:
            return
        pool.start()
        progress(done, total)
        for rows in Dispatcher(tally.study, pool, tally.open_deals()).results():
            if ledger:
                ledger.record(rows)
            for row in rows:
                tally.add(row)
            done += len(rows)
            progress(done, total)
