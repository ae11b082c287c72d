"""backbone survey"""

import runpy
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from backbone.cli.common import (
    AsJson,
    BadInput,
    Failure,
    GameName,
    check_positive,
    print_json,
    rule_options,
    tell,
)
from backbone.cli.interrupts import INTERRUPTED, exit_on_ctrl_c, raise_on_ctrl_c
from backbone.survey.deals import deal_range
from backbone.survey.errors import SurveyError, SurveyFailed


def _option(metavar: str, help: str, *name: str) -> Any:
    return typer.Option(*name, metavar=metavar, help=help)


def survey(
    game: GameName,
    deals: Annotated[str, _option("A-B", "First and last deal.")] = "1-1000",
    settings: Annotated[
        list[str] | None,
        _option(
            "NAME=VALUES", "Change a rule, or try several: redeals=0,2 or braid=4-30.", "--set"
        ),
    ] = None,
    player: Annotated[
        str,
        _option("WHO", "solver (sees all), fair, no-memory, learner or FILE.py:FUNCTION."),
    ] = "solver",
    against: Annotated[str | None, _option("WHO", "A second player to compare it with.")] = None,
    seconds: Annotated[float | None, _option("S", "Time for a deal. Default: 10.")] = None,
    nodes: Annotated[int | None, _option("N", "Positions to search in each deal.")] = None,
    out: Annotated[Path | None, _option("FILE", "CSV file to write, or to resume.")] = None,
    plot: Annotated[Path | None, _option("FILE", "Picture to draw: PNG, SVG or PDF.")] = None,
    jobs: Annotated[int | None, _option("N", "Deals at once. Default: one a core.")] = None,
    scheduler: Annotated[str | None, _option("ADDRESS", "Run on this Dask cluster.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure how often a game can be won, over a range of deals."""
    from backbone.cli import survey_report as report  # these are slow to import
    from backbone.cli.survey_progress import SurveyProgress
    from backbone.survey.running import run
    from backbone.survey.spec import SOLVER, SurveySpec

    for flag, value in (("--seconds", seconds), ("--nodes", nodes), ("--jobs", jobs)):
        check_positive(flag, value)
    choices = {name: values.split(",") for name, values in rule_options(settings).items()}
    players = [
        SurveySpec.create(game, None, _find_player(name), seconds, nodes)
        for name in ([player] if against is None else [player, against])
    ]
    if against and players[0].player == players[1].player:
        raise BadInput("--against needs another player than that of --player.")
    grids = zip(*(each.grid_over(choices) for each in players), strict=True)
    specs, span = [spec for point in grids for spec in point], deal_range(deals)
    if (seconds or nodes) and all(each.player != SOLVER for each in players):
        tell("Only the solver has a budget, so --seconds and --nodes are ignored.")
    try:
        raise_on_ctrl_c()
        with SurveyProgress() as progress:
            summaries = run(specs, span, out, plot, jobs, scheduler, progress)
    except KeyboardInterrupt:
        tell("Stopped. " + ("The same command resumes." if out else "With --out it could resume."))
        raise typer.Exit(INTERRUPTED) from None
    except SurveyError as error:
        raise (Failure if isinstance(error, SurveyFailed) else BadInput)(str(error)) from None
    finally:
        exit_on_ctrl_c()
    results = list(map(report.SurveyResult, specs, summaries))
    if as_json:
        print_json(report.as_json(results, span))
    else:
        report.print_report(results, span)


def _find_player(name: str) -> str | Callable[..., Any]:
    """A player's name as it is, or the function that FILE.py:FUNCTION or MODULE:FUNCTION names."""
    source, _, function = name.rpartition(":")
    if not source:
        return name.lower()
    is_file = source.endswith(".py")
    sys.path.append(str(Path(source).resolve().parent if is_file else Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            names = runpy.run_path(source) if is_file else vars(import_module(source))
    except Exception as error:
        raise BadInput(f"Can't load {source} ({type(error).__name__}: {error}).") from None
    found: object = names.get(function)
    if not callable(found):
        raise BadInput(f"{source} has no function called “{function}”.")
    return found
