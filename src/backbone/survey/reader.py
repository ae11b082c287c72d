"""Reads a survey's file back, as a kill, a spreadsheet or a person may have left it."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from backbone.engine import CATALOGUE
from backbone.engine.deals import deal_number
from backbone.engine.errors import join_words, quoted
from backbone.engine.options import format_options, split_options
from backbone.survey.columns import COLUMNS, MAY_BE_BLANK, OPTIONAL, read_budget
from backbone.survey.csv_file import CsvFile, Header, bare_cell, is_rounded
from backbone.survey.errors import SurveyError
from backbone.survey.spec import Row, SurveySpec

_EXACT_IN_A_SPREADSHEET = 10**15
_NUMBER = re.compile(r"[0-9][0-9.,'’_\s]*(e\+?[0-9]+)?", re.IGNORECASE)

UserColumn = tuple[str, int]
"""A column of the user's: its name, and how many before it have that name too."""


class FileRow(NamedTuple):
    line: int
    spec: int
    """Its place in the list of surveys."""
    row: Row
    notes: dict[UserColumn, str]


class RowReader:
    """The rows of a file that belongs to these surveys. Anything else raises SurveyError."""

    def __init__(self, path: Path, specs: list[SurveySpec]) -> None:
        self.csv_file = CsvFile(path, ("deal", "nodes"))
        self.user_columns: dict[UserColumn, str] = {}  # to its heading, for the headers so far
        self.torn_count = 0
        self._path = path
        self._specs = specs
        self._spec_indexes: dict[tuple[str, str, str], int] = {}

    def rows(self) -> Iterator[FileRow]:
        user_columns: dict[int, UserColumn] = {}
        may_be_torn = True
        for line, header, cells in self.csv_file.rows():
            if cells is header.cells:
                user_columns = self._user_columns(header)
                continue
            if "".join(cells[len(header.names) :]).strip():
                raise self.csv_file.error_at(line, "This row has more cells than the header.")
            named = dict.fromkeys(COLUMNS, "") | dict(
                zip(header.names, map(bare_cell, cells), strict=False)
            )
            notes = {
                key: cells[at] for at, key in user_columns.items() if "".join(cells[at : at + 1])
            }
            # A kill tears one row, which is the last unless a spreadsheet has moved it.
            if (may_be_torn or self.csv_file.is_cut_off) and not notes and self._is_torn(named):
                self.torn_count += 1
                may_be_torn = False
                continue
            try:
                deal = self._deal(header, named["deal"], named["long_deal"])
                spec = self._spec_index(named["game"], named["rules"], named["player"].lower())
                row = self._row(header, deal, named, self._specs[spec])
            except ValueError as error:
                raise self.csv_file.error_at(line, str(error)) from None
            yield FileRow(line, spec, row, notes)

    def _user_columns(self, header: Header) -> dict[int, UserColumn]:
        names = header.names
        if missing := [name for name in COLUMNS if name not in (*names, *OPTIONAL)]:
            raise SurveyError(
                f"{self._path} is not a survey, as it has no {join_words(missing)} column. "
                "It was left alone: choose another file."
            )
        if doubled := [name for name in COLUMNS if names.count(name) > 1]:
            raise SurveyError(f"{self._path} has two columns called {doubled[0]}: rename one.")
        user_columns, earlier = {}, Counter[str]()
        for at, name in enumerate(names):
            if name not in COLUMNS:
                user_columns[at] = name, earlier[name]
                earlier[name] += 1
                self.user_columns.setdefault(user_columns[at], header.cells[at])
        return user_columns

    def _is_torn(self, named: dict[str, str]) -> bool:
        """Say whether this is how one of our rows starts, with nothing after it."""
        filled = [name for name in COLUMNS if named[name]]
        if not filled or not _NUMBER.fullmatch(named["deal"]):
            return False
        last, cell = filled[-1], named[filled[-1]].lower().rstrip("\ufffd")
        before = COLUMNS[: COLUMNS.index(last)]
        if any(not named[name] for name in before if name not in MAY_BE_BLANK):
            return False
        if last == "player":
            whole = [spec.player for spec in self._specs]
        elif self.csv_file.is_cut_off:
            return True
        else:  # it lacks only its player if that cell was blanked, and then it holds a result
            whole = {
                "verdict": [f"{word}," for spec in self._specs for word in spec.verdicts],
                "game": [f"{game}," for game in CATALOGUE],
                "rules": [format_options(spec.options) for spec in self._specs],
                "long_deal": [],
                "error": [],
                "score": [],
            }.get(last, [f"{cell},"])
        return cell not in whole and any(text.startswith(cell) for text in whole)

    def _row(self, header: Header, deal: int, named: dict[str, str], spec: SurveySpec) -> Row:
        verdict = named["verdict"].lower()
        if verdict not in spec.verdicts:
            raise ValueError(f"The verdict {quoted(verdict)} is not {join_words(spec.verdicts)}.")
        nodes, microseconds = (
            self.csv_file.whole_number(named[name] or "0", header, name)
            for name in ("nodes", "microseconds")
        )
        limits = read_budget(named["budget"])
        score = named["score"]
        with suppress(ValueError):
            score = str(self.csv_file.whole_number(score, header, "score"))
        return Row(deal, verdict, nodes, microseconds, *limits, named["error"], score)

    def _spec_index(self, game: str, rules: str, player: str) -> int:
        if (index := self._spec_indexes.get((game, rules, player))) is not None:
            return index
        players = dict.fromkeys(spec.player for spec in self._specs)
        if not (rules and player):
            what = "player" if rules else "rules"
            raise ValueError(f"This row doesn't give its {what}: fill that in, or delete the row.")
        if player not in players:
            raise ValueError(
                f"This row's player is {quoted(player)}, not {join_words(players)}. "
                "One file can't mix players: choose another."
            )
        theirs = SurveySpec.create(game, split_options(rules.split()))
        for index, spec in enumerate(self._specs):
            if spec.player == player and spec.has_rules_of(theirs):
                self._spec_indexes[game, rules, player] = index
                return index
        titles = {spec.title for spec in self._specs}
        ours = titles.pop() if len(titles) == 1 else "any of this grid"
        raise ValueError(
            f"This row is for {theirs.title}, not {ours}. One file can't mix rules: choose another."
        )

    def _deal(self, header: Header, text: str, long_text: str) -> int:
        if long_text:
            deal = int(deal_number(long_text))
            if not _could_round_to(deal, text):
                raise ValueError(f"The deal {quoted(text)} and its long_deal {deal} disagree.")
            return deal
        deal = self.csv_file.whole_number(text, header, "deal")
        if is_rounded(text) or deal >= _EXACT_IN_A_SPREADSHEET:
            raise ValueError(
                f"The deal {quoted(text)} may have been rounded by a spreadsheet, and has no "
                "long_deal to restore it from: delete the row."
            )
        return int(deal_number(deal))


def _could_round_to(deal: int, text: str) -> bool:
    """Compare leading digits, as far as both a cell's format and a float's precision keep them."""
    shown = re.sub("[^0-9]", "", text.lower().partition("e")[0]).rstrip("0")[:14]
    if not shown:
        return False
    leading = int(str(deal).ljust(len(shown), "0")[: len(shown)])
    return shown in (str(leading), str(leading + 1).rstrip("0"), str(leading + 1), str(leading - 1))
