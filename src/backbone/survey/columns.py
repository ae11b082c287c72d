"""A survey's CSV format: a row to cells, and back.

Every cell is a whole number or a word, so that no spreadsheet takes one for a date or a decimal.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from backbone.engine.deals import deal_number
from backbone.engine.errors import listed, quoted
from backbone.engine.options import format_options, split_options
from backbone.solver.budget import Budget
from backbone.survey.errors import SurveyError
from backbone.survey.sheet import Sheet, is_rounded, plain
from backbone.survey.study import SOLVER, WORDS, Row, Study

# `player` is last because no part of its word is a word, so a torn row can't pass for a whole one.
COLUMNS = (
    *("deal", "verdict", "nodes", "microseconds", "budget"),
    *("game", "rules", "long_deal", "error", "player"),
)
_OPTIONAL = ("long_deal", "error")
# Spreadsheets round long numbers, so from here up `long_deal` repeats the deal as text.
_LONG_DEAL = 10**9
_EXACT_IN_A_SPREADSHEET = 10**15
_BUDGET = re.compile(r"(?:seconds=([0-9.e+-]{1,30}))?\s*(?:nodes=([0-9]{1,40}))?")


def encode(lines: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(lines)
    return text.getvalue().encode(errors="surrogateescape")


def cells_of(study: Study, row: Row) -> list[object]:
    limits = {"seconds": row.max_seconds, "nodes": row.max_nodes}
    return [
        row.deal,
        row.verdict,
        row.nodes if study.player == SOLVER else "",
        row.microseconds,
        " ".join(f"{name}={limit}" for name, limit in limits.items() if limit),
        study.game,
        format_options(study.options),
        f"#{row.deal}" if row.deal >= _LONG_DEAL else "",
        row.error,
        study.player,
    ]


class Reader:
    """The rows of a file that belongs to this study. Anything else raises SurveyError."""

    def __init__(self, path: Path, study: Study) -> None:
        self.sheet = Sheet(path, "deal")
        self._study = study
        names = self.sheet.names
        if missing := [name for name in COLUMNS if name not in (*names, *_OPTIONAL)]:
            raise SurveyError(
                f"{path} is not a survey, as it has no {listed(missing)} column. "
                "It was left alone: choose another file."
            )
        if doubled := [name for name in COLUMNS if names.count(name) > 1]:
            raise SurveyError(f"{path} has two columns called {doubled[0]}: rename one.")
        self._added = [at for at, name in enumerate(names) if name not in COLUMNS]
        self.added_header = [self.sheet.header[at] for at in self._added]
        self.torn_count = 0
        self._same_rules: set[tuple[str, str]] = set()

    def rows(self) -> Iterator[tuple[int, Row, list[str]]]:
        """Yield each whole row with its line, and its cells in columns that the user added."""
        names = self.sheet.names
        for line, cells in self.sheet.rows():
            if "".join(cells[len(names) :]).strip():
                raise self.sheet.fault(line, "This row has more cells than the header.")
            cells += [""] * (len(names) - len(cells))
            named = dict.fromkeys(_OPTIONAL, "") | dict(zip(names, map(plain, cells), strict=False))
            added = [cells[at] for at in self._added]
            if _is_torn(named) and not any(added):
                self.torn_count += 1
                continue
            try:
                row = self._row(named)
            except ValueError as error:
                raise self.sheet.fault(line, str(error)) from None
            yield line, row, added

    def _row(self, named: dict[str, str]) -> Row:
        deal = self._deal(named["deal"], named["long_deal"])
        self._check_study(named)
        verdict = named["verdict"].lower()
        if verdict not in self._study.words:
            raise ValueError(f"The verdict {quoted(verdict)} is not {listed(self._study.words)}.")
        nodes, microseconds = (
            self.sheet.whole_number(named[name] or "0", name) for name in ("nodes", "microseconds")
        )
        return Row(deal, verdict, nodes, microseconds, *_budget(named["budget"]), named["error"])

    def _check_study(self, named: dict[str, str]) -> None:
        study = self._study
        if named["player"].lower() != study.player:
            raise ValueError(
                f"This row's player is {quoted(named['player'])}, not {study.player}. "
                "One file can't mix players: choose another."
            )
        game, rules = named["game"], named["rules"]
        if (game, rules) not in self._same_rules:
            if not rules:
                raise ValueError("This row doesn't give its rules: delete it.")
            theirs = Study.checked(game, split_options(rules.split()))
            if not theirs.has_rules_of(study):
                raise ValueError(
                    f"This row is for {theirs.title}, not {study.title}. "
                    "One file can't mix rules: choose another."
                )
            self._same_rules.add((game, rules))

    def _deal(self, text: str, long_text: str) -> int:
        if long_text:
            deal = int(deal_number(long_text))
            if not _could_round_to(deal, text):
                raise ValueError(f"The deal {quoted(text)} and its long_deal {deal} disagree.")
            return deal
        deal = self.sheet.whole_number(text, "deal")
        if is_rounded(text) or deal >= _EXACT_IN_A_SPREADSHEET:
            raise ValueError(
                f"The deal {quoted(text)} may have been rounded by a spreadsheet, and has no "
                "long_deal to restore it from: delete the row."
            )
        return int(deal_number(deal))


def _is_torn(named: dict[str, str]) -> bool:
    """Say whether this is the start of a row. A spreadsheet may have padded and moved it since."""
    player, verdict = named["player"].lower().rstrip("\ufffd"), named["verdict"].lower()
    return (
        player not in WORDS
        and named["deal"][:1].isdigit()
        and any(name.startswith(player) for name in WORDS)
        and any(word.startswith(verdict) for words in WORDS.values() for word in words)
        and not any("\n" in cell for cell in named.values())
    )


def _could_round_to(deal: int, text: str) -> bool:
    """Compare leading digits, as far as both a cell's format and a float's precision keep them."""
    shown = re.sub("[^0-9]", "", text.lower().partition("e")[0]).rstrip("0")[:14]
    if not shown:
        return False
    leading = int(str(deal).ljust(len(shown), "0")[: len(shown)])
    return shown in (str(leading), str(leading + 1).rstrip("0"), str(leading + 1), str(leading - 1))


def _budget(text: str) -> tuple[float | None, int | None]:
    try:
        if match := _BUDGET.fullmatch(text.lower()):
            limits = (float(match[1]) if match[1] else None, int(match[2]) if match[2] else None)
            Budget(*limits)
            return limits
    except ValueError:
        pass
    raise ValueError(f"The budget {quoted(text)} is not like seconds=0.5 or nodes=100000.")
