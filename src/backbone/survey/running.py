"""One run of one or more studies: their file, their pool and their picture, put together."""

from collections.abc import Callable
from contextlib import closing, nullcontext
from os import PathLike
from pathlib import Path

from backbone.survey.deals import deal_range
from backbone.survey.dispatch import Dispatcher, Pool
from backbone.survey.errors import SurveyError, missing_extra
from backbone.survey.ledger import open_ledger
from backbone.survey.local import LocalPool, usable_cores
from backbone.survey.study import Study
from backbone.survey.summary import Summary
from backbone.survey.tally import Tally

_MOST_LOCAL_JOBS = 1024


def run(
    studies: list[Study],
    deals: range | str,
    out: str | PathLike[str] | None,
    plot: str | PathLike[str] | None,
    jobs: int | None,
    scheduler: str | None,
    progress: Callable[[int, int], None] | None,
) -> list[Summary]:
    tallies = [Tally(study, deal_range(deals)) for study in studies]
    out_path = None if out is None else Path(out)
    paint = None if plot is None else _choose_painter(Path(plot), out_path)
    _decide(tallies, _choose_pool(jobs, scheduler), out_path, progress or (lambda *_: None))
    if paint:
        paint(tallies)
    return [tally.summary() for tally in tallies]


def _choose_pool(jobs: int | None, scheduler: str | None) -> Pool:
    """Return a pool that has not yet started."""
    if jobs is not None and (type(jobs) is not int or jobs < 1):
        raise ValueError(f"jobs must be a whole number above 0, not {jobs!r}.")
    if scheduler is None:
        if jobs and jobs > _MOST_LOCAL_JOBS:
            raise SurveyError(f"One machine runs at most {_MOST_LOCAL_JOBS} jobs, not {jobs}.")
        return LocalPool(jobs or usable_cores())
    try:
        from backbone.survey.cluster import ClusterPool
    except ImportError:
        raise missing_extra("A survey on a cluster", "dask") from None
    return ClusterPool(scheduler, jobs)


def _choose_painter(path: Path, out: Path | None) -> Callable[[list[Tally]], None]:
    try:
        from backbone.survey.plot import check_path, draw
    except ImportError:
        raise missing_extra("A plot", "plot") from None
    check_path(path)
    if out and out.resolve() == path.resolve():
        raise SurveyError(f"The plot would overwrite the rows in {out}: give it another name.")
    return lambda tallies: draw(tallies, path)


def _decide(
    tallies: list[Tally], pool: Pool, out: Path | None, progress: Callable[[int, int], None]
) -> None:
    """Decide every deal that is still open."""
    with open_ledger(out, tallies) if out else nullcontext() as ledger, closing(pool):
        done, total = 0, sum(tally.open_count() for tally in tallies)
        for tally in filter(Tally.open_count, tallies):
            pool.start(tally.study)
            progress(done, total)
            for rows in Dispatcher(tally.study, pool, tally.open_deals()).results():
                if ledger:
                    ledger.record(tally, rows)
                for row in rows:
                    tally.add(row)
                done += len(rows)
                progress(done, total)
