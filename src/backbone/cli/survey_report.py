"""What `backbone survey` prints: one survey in words, several in a table, or JSON."""

from dataclasses import asdict
from typing import NamedTuple

from rich.table import Column, Table

from backbone.cli.console import out
from backbone.engine.errors import join_words
from backbone.survey import Comparison, Summary, compare
from backbone.survey.spec import SOLVER, SurveySpec, differing_options, shared_title
from backbone.survey.summary import figures, interval, percent


class SurveyResult(NamedTuple):
    spec: SurveySpec
    summary: Summary


def as_json(results: list[SurveyResult], deals: range) -> dict[str, object]:
    surveys: list[dict[str, object]] = [
        {
            **{"game": spec.game, "options": spec.custom_options, "player": spec.player},
            **{"first_deal": str(deals[0]), "last_deal": str(deals[-1])},
            **{"seconds": spec.seconds, "nodes": spec.nodes},
            **figures(summary),
        }
        for spec, summary in results
    ]
    comparisons = [
        {"options": first.custom_options}
        | asdict(found)
        | {"first_only": list(map(str, found.first_only))}
        | {"second_only": list(map(str, found.second_only))}
        for first, _, found in _comparisons(results)
    ]
    return surveys[0] if len(surveys) == 1 else {"surveys": surveys, "comparisons": comparisons}


def print_report(results: list[SurveyResult], deals: range) -> None:
    specs = [spec for spec, _ in results]
    heading = f"{shared_title(specs)}, deals {deals[0]}-{deals[-1]}"
    if len(results) == 1:
        _print_one(heading, *results[0])
        return
    print(f"{heading}, by {join_words(dict.fromkeys(spec.player_label for spec in specs), 'and')}")
    comparisons = _comparisons(results)
    _print_table(results, with_players=bool(comparisons))
    for first, second, found in comparisons:
        print(f"\n{first.title}: {first.player} against {second.player}")
        print(
            f"{found.both:,} won by both, {len(found.first_only):,} only by {first.player}, "
            f"{len(found.second_only):,} only by {second.player}, {found.neither:,} by neither"
            + f", {found.unknown:,} unknown"
            * bool(found.unknown)
        )
        lead, low, high = (f"{100 * end:+.1f}" for end in (found.difference, found.low, found.high))
        print(f"Difference: {lead} points, 95% interval {low} to {high}")


def _comparisons(results: list[SurveyResult]) -> list[tuple[SurveySpec, SurveySpec, Comparison]]:
    """Two players under the same rules stand next to each other."""
    return [
        (first.spec, second.spec, compare(first.summary, second.summary))
        for first, second in zip(results[::2], results[1::2], strict=False)
        if first.spec.player != second.spec.player
    ]


def _print_one(heading: str, spec: SurveySpec, summary: Summary) -> None:
    verdicts = spec.verdicts
    outcome = verdicts.won if spec.player == SOLVER else f"won by {spec.player_label}"
    print(f"{heading}: {percent(summary.rate)} {outcome}")
    counts = zip((summary.won, summary.lost, summary.unknown), verdicts, strict=True)
    print(", ".join(f"{count:,} {verdict}" for count, verdict in counts))
    widened = ", with unknowns counted against each end" if summary.unknown else ""
    print(f"95% interval: {interval(summary)}{widened}")


def _print_table(results: list[SurveyResult], *, with_players: bool) -> None:
    options = differing_options([spec for spec, _ in results])
    verdicts = ("won", "lost", "unknown") if with_players else results[0].spec.verdicts
    headings = (*options, *["player"] * with_players, *verdicts, "rate", "95% interval")
    columns = (Column(heading, justify="right", overflow="fold") for heading in headings)
    table = Table(*columns, box=None, pad_edge=False)
    for spec, summary in results:
        table.add_row(
            *(str(spec.options[name]).lower() for name in options),
            *[spec.player] * with_players,
            *(f"{count:,}" for count in (summary.won, summary.lost, summary.unknown)),
            *(percent(summary.rate), interval(summary)),
        )
    out.print(table)
