"""One run of one or more surveys: their file, their pool and their picture, put together."""

from collections.abc import Callable
from contextlib import closing, nullcontext
from os import PathLike
from pathlib import Path

from backbone.survey.deals import deal_range
from backbone.survey.dispatch import Dispatcher, Pool
from backbone.survey.errors import SurveyError, missing_extra
from backbone.survey.local import LocalPool, usable_cores
from backbone.survey.results_file import open_results
from backbone.survey.spec import SurveySpec
from backbone.survey.state import SurveyState
from backbone.survey.summary import Summary

_MAX_LOCAL_JOBS = 1024


def run(
    specs: list[SurveySpec],
    deals: range | str,
    out: str | PathLike[str] | None,
    plot: str | PathLike[str] | None,
    jobs: int | None,
    scheduler: str | None,
    progress: Callable[[int, int], None] | None,
) -> list[Summary]:
    states = [SurveyState(spec, deal_range(deals)) for spec in specs]
    out_path = None if out is None else Path(out)
    draw_plot = None if plot is None else _plotter(Path(plot), out_path)
    _run_pending(states, _choose_pool(jobs, scheduler), out_path, progress or (lambda *_: None))
    if draw_plot:
        draw_plot(states)
    return [state.summary() for state in states]


def _choose_pool(jobs: int | None, scheduler: str | None) -> Pool:
    """Return a pool that has not yet started."""
    if jobs is not None and (type(jobs) is not int or jobs < 1):
        raise ValueError(f"jobs must be a whole number above 0, not {jobs!r}.")
    if scheduler is None:
        if jobs and jobs > _MAX_LOCAL_JOBS:
            raise SurveyError(f"One machine runs at most {_MAX_LOCAL_JOBS} jobs, not {jobs}.")
        return LocalPool(jobs or usable_cores())
    try:
        from backbone.survey.cluster import ClusterPool
    except ImportError:
        raise missing_extra("A survey on a cluster", "dask") from None
    return ClusterPool(scheduler, jobs)


def _plotter(path: Path, out: Path | None) -> Callable[[list[SurveyState]], None]:
    try:
        from backbone.survey.plot import check_path, draw
    except ImportError:
        raise missing_extra("A plot", "plot") from None
    check_path(path)
    if out and out.resolve() == path.resolve():
        raise SurveyError(f"The plot would overwrite the rows in {out}: give it another name.")
    return lambda states: draw(states, path)


def _run_pending(
    states: list[SurveyState], pool: Pool, out: Path | None, progress: Callable[[int, int], None]
) -> None:
    """Decide every deal that is still open."""
    with open_results(out, states) if out else nullcontext() as results_file, closing(pool):
        done, total = 0, sum(state.pending_count() for state in states)
        for state in filter(SurveyState.pending_count, states):
            pool.start(state.spec)
            progress(done, total)
            for rows in Dispatcher(state.spec, pool, state.pending_deals()).results():
                if results_file:
                    results_file.record(state, rows)
                for row in rows:
                    state.add(row)
                done += len(rows)
                progress(done, total)
