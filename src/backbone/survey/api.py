"""`survey`, the one function that this package offers."""

from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path

from backbone.survey.summary import Summary


def survey(
    game: str,
    deals: range | str,
    *,
    options: Mapping[str, int | str] | None = None,
    player: str = "solver",
    seconds: float | None = None,
    nodes: int | None = None,
    out: str | PathLike[str] | None = None,
    plot: str | PathLike[str] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Summary:
    """Measure a win rate over `range(1, 501)` or, what is the same, `"1-500"`.

    The player is "solver", with `seconds` and `nodes` for each deal as in `solve`, or "fair",
    which ignores them. Rows go to the CSV file `out`, from which a later call resumes.
    The work runs in `jobs` processes, by default one a core, or on the Dask cluster at `scheduler`.
    `progress` is given the deals done in this call, and the number that it has to do.

    Bad arguments raise ValueError. Trouble with files, extras or workers raises SurveyError.
    """
    from backbone.survey.deals import deal_range
    from backbone.survey.running import choose_painter, choose_pool, run
    from backbone.survey.study import Study
    from backbone.survey.tally import Tally

    tally = Tally(Study.checked(game, options, player, seconds, nodes), deal_range(deals))
    out_path = None if out is None else Path(out)
    paint = None if plot is None else choose_painter(Path(plot), out_path)
    pool = choose_pool(tally.study, jobs, scheduler)
    run(tally, pool, out_path, progress or (lambda done, total: None))
    if paint:
        paint(tally)
    return tally.summary()
