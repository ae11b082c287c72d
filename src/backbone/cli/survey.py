"""backbone survey"""

from pathlib import Path
from typing import Annotated

import typer

from backbone import survey as surveys
from backbone.cli.common import (
    AsJson,
    BadInput,
    Failure,
    GameName,
    RuleOptions,
    check_positive,
    print_json,
    rule_options,
    tell,
)
from backbone.cli.interrupts import INTERRUPTED, exit_on_ctrl_c, raise_on_ctrl_c
from backbone.survey.deals import deal_range
from backbone.survey.errors import SurveyFailed
from backbone.survey.study import FAIR, SOLVER, Study
from backbone.survey.summary import Summary, figures, interval, percent


def survey(
    game: GameName,
    deals: Annotated[str, typer.Option(metavar="A-B", help="First and last deal.")] = "1-1000",
    settings: RuleOptions = None,
    player: Annotated[
        str, typer.Option(metavar="solver|fair", help="Who plays. Only the solver sees every card.")
    ] = SOLVER,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help="Time for a deal. Default: 10.")
    ] = None,
    nodes: Annotated[
        int | None, typer.Option(metavar="N", help="Positions for a deal; repeatable.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="CSV file to write, or to resume.")
    ] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Picture to draw: PNG, SVG or PDF.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="Deals at once. Default: one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure how often a game can be won, over a range of deals."""
    from backbone.cli.survey_progress import SurveyProgress

    for flag, value in (("--seconds", seconds), ("--nodes", nodes), ("--jobs", jobs)):
        check_positive(flag, value)
    study = Study.checked(game, rule_options(settings), player.lower(), seconds, nodes)
    span = deal_range(deals)
    if study.player == FAIR and (seconds or nodes):
        tell("The fair player has no budget, so --seconds and --nodes are ignored.")
    try:
        raise_on_ctrl_c()
        with SurveyProgress() as progress:
            summary = surveys.survey(
                study.game,
                span,
                options=study.options,
                player=study.player,
                seconds=seconds,
                nodes=nodes,
                out=out,
                plot=plot,
                jobs=jobs,
                scheduler=scheduler,
                progress=progress,
            )
    except KeyboardInterrupt:
        tell("Stopped. " + ("The same command resumes." if out else "With --out it could resume."))
        raise typer.Exit(INTERRUPTED) from None
    except SurveyFailed as error:
        raise Failure(str(error)) from None
    except surveys.SurveyError as error:
        raise BadInput(str(error)) from None
    finally:
        exit_on_ctrl_c()
    if as_json:
        asked = {"game": study.game, "options": study.custom_options, "player": study.player}
        ends = {"first_deal": str(span[0]), "last_deal": str(span[-1])}
        budget = {"seconds": study.seconds, "nodes": study.nodes}
        print_json(asked | ends | budget | figures(summary))
    else:
        _report(study, span, summary)


def _report(study: Study, span: range, summary: Summary) -> None:
    words = study.words
    outcome = "won by the fair player" if study.player == FAIR else words.won
    print(f"{study.title}, deals {span[0]}-{span[-1]}: {percent(summary.rate)} {outcome}")
    print(
        f"{summary.won:,} {words.won}, {summary.lost:,} {words.lost}, {summary.unknown:,} unknown"
    )
    widened = ", with unknowns counted against each end" if summary.unknown else ""
    print(f"95% interval: {interval(summary)}{widened}")
