"""A survey's CSV format: a row's cells.

Every cell is a whole number or a word, so that no spreadsheet takes one for a date or a decimal.
"""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from backbone.engine.errors import quoted
from backbone.engine.options import format_options
from backbone.solver.search.budget import Budget
from backbone.survey.spec import SOLVER, Row, SurveySpec

# `player` is last, and no name starts another, so a torn row can't pass for a whole one.
COLUMNS = (
    *("deal", "verdict", "nodes", "microseconds", "budget"),
    *("game", "rules", "long_deal", "error", "score", "player"),
)
OPTIONAL = ("long_deal", "error", "score")
MAY_BE_BLANK = ("nodes", "budget", *OPTIONAL)
# Spreadsheets round long numbers, so from here up `long_deal` repeats the deal as text.
_LONG_DEAL = 10**9
_BUDGET = re.compile(r"(?:seconds=([0-9.e+-]{1,30}))?\s*(?:nodes=([0-9]{1,40}))?")


def encode(lines: Iterable[Sequence[object]], encoding: str = "utf-8") -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(lines)
    return text.getvalue().encode(encoding, "surrogateescape")


def cells_of(spec: SurveySpec, row: Row) -> list[object]:
    limits = {"seconds": row.max_seconds, "nodes": row.max_nodes}
    return [
        row.deal,
        row.verdict,
        row.nodes if spec.player == SOLVER else "",
        row.microseconds,
        " ".join(f"{name}={limit}" for name, limit in limits.items() if limit),
        spec.game,
        format_options(spec.options),
        f"#{row.deal}" if row.deal >= _LONG_DEAL else "",
        row.error,
        row.score,
        spec.player,
    ]


def read_budget(text: str) -> tuple[float | None, int | None]:
    try:
        if match := _BUDGET.fullmatch(text.lower()):
            limits = (float(match[1]) if match[1] else None, int(match[2]) if match[2] else None)
            Budget(*limits)
            return limits
    except ValueError:
        pass
    raise ValueError(f"The budget {quoted(text)} is not like seconds=0.5 or nodes=100000.")
