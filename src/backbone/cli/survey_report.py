"""What `backbone survey` prints: one study in words, several in a table, or JSON."""

from dataclasses import asdict
from typing import NamedTuple

from rich.table import Column, Table

from backbone.cli.common import out
from backbone.engine.errors import listed
from backbone.survey import Comparison, Summary, compare
from backbone.survey.study import SOLVER, Study, differing_options, shared_title
from backbone.survey.summary import figures, interval, percent


class Finding(NamedTuple):
    study: Study
    summary: Summary


def as_json(findings: list[Finding], deals: range) -> dict[str, object]:
    surveys: list[dict[str, object]] = [
        {
            **{"game": study.game, "options": study.custom_options, "player": study.player},
            **{"first_deal": str(deals[0]), "last_deal": str(deals[-1])},
            **{"seconds": study.seconds, "nodes": study.nodes},
            **figures(summary),
        }
        for study, summary in findings
    ]
    comparisons = [
        {"options": first.custom_options}
        | asdict(found)
        | {"first_only": list(map(str, found.first_only))}
        | {"second_only": list(map(str, found.second_only))}
        for first, _, found in _comparisons(findings)
    ]
    return surveys[0] if len(surveys) == 1 else {"surveys": surveys, "comparisons": comparisons}


def print_report(findings: list[Finding], deals: range) -> None:
    studies = [study for study, _ in findings]
    heading = f"{shared_title(studies)}, deals {deals[0]}-{deals[-1]}"
    if len(findings) == 1:
        _print_one(heading, *findings[0])
        return
    print(f"{heading}, by {listed(dict.fromkeys(study.who for study in studies), 'and')}")
    comparisons = _comparisons(findings)
    _print_table(findings, with_players=bool(comparisons))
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


def _comparisons(findings: list[Finding]) -> list[tuple[Study, Study, Comparison]]:
    """Two players under the same rules stand next to each other."""
    return [
        (first.study, second.study, compare(first.summary, second.summary))
        for first, second in zip(findings[::2], findings[1::2], strict=False)
        if first.study.player != second.study.player
    ]


def _print_one(heading: str, study: Study, summary: Summary) -> None:
    words = study.words
    outcome = words.won if study.player == SOLVER else f"won by {study.who}"
    print(f"{heading}: {percent(summary.rate)} {outcome}")
    print(
        f"{summary.won:,} {words.won}, {summary.lost:,} {words.lost}, {summary.unknown:,} unknown"
    )
    widened = ", with unknowns counted against each end" if summary.unknown else ""
    print(f"95% interval: {interval(summary)}{widened}")


def _print_table(findings: list[Finding], *, with_players: bool) -> None:
    options = differing_options([study for study, _ in findings])
    words = ("won", "lost", "unknown") if with_players else findings[0].study.words
    headings = (*options, *["player"] * with_players, *words, "rate", "95% interval")
    columns = (Column(heading, justify="right", overflow="fold") for heading in headings)
    table = Table(*columns, box=None, pad_edge=False)
    for study, summary in findings:
        table.add_row(
            *(str(study.options[name]).lower() for name in options),
            *[study.player] * with_players,
            *(f"{count:,}" for count in (summary.won, summary.lost, summary.unknown)),
            *(percent(summary.rate), interval(summary)),
        )
    out.print(table)
