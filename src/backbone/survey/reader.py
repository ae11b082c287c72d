"""Reads a survey's file back, as a kill, a spreadsheet or a person may have left it."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from backbone.engine import CATALOGUE
from backbone.engine.deals import deal_number
from backbone.engine.errors import listed, quoted
from backbone.engine.options import format_options, split_options
from backbone.survey.columns import COLUMNS, MAY_BE_BLANK, OPTIONAL, read_budget
from backbone.survey.errors import SurveyError
from backbone.survey.sheet import Header, Sheet, is_rounded, plain
from backbone.survey.study import Row, Study

_EXACT_IN_A_SPREADSHEET = 10**15
_NUMBER = re.compile(r"[0-9][0-9.,'’_\s]*(e\+?[0-9]+)?", re.IGNORECASE)

Added = tuple[str, int]
"""A column of the user's: its name, and how many before it have that name too."""


class Entry(NamedTuple):
    line: int
    study: int
    """Its place in the list of studies."""
    row: Row
    notes: dict[Added, str]


class Reader:
    """The rows of a file that belongs to these studies. Anything else raises SurveyError."""

    def __init__(self, path: Path, studies: list[Study]) -> None:
        self.sheet = Sheet(path, ("deal", "nodes"))
        self.added: dict[Added, str] = {}  # each one's heading, for the headers read so far
        self.torn_count = 0
        self._path = path
        self._studies = studies
        self._places: dict[tuple[str, str, str], int] = {}

    def entries(self) -> Iterator[Entry]:
        added: dict[int, Added] = {}
        may_be_torn = True
        for line, header, cells in self.sheet.rows():
            if cells is header.cells:
                added = self._added_columns(header)
                continue
            if "".join(cells[len(header.names) :]).strip():
                raise self.sheet.fault(line, "This row has more cells than the header.")
            named = dict.fromkeys(COLUMNS, "") | dict(
                zip(header.names, map(plain, cells), strict=False)
            )
            notes = {key: cells[at] for at, key in added.items() if "".join(cells[at : at + 1])}
            # A kill tears one row, which is the last unless a spreadsheet has moved it.
            if (may_be_torn or self.sheet.is_cut_off) and not notes and self._is_torn(named):
                self.torn_count += 1
                may_be_torn = False
                continue
            try:
                deal = self._deal(header, named["deal"], named["long_deal"])
                study = self._place_of(named["game"], named["rules"], named["player"].lower())
                row = self._row(header, deal, named, self._studies[study])
            except ValueError as error:
                raise self.sheet.fault(line, str(error)) from None
            yield Entry(line, study, row, notes)

    def _added_columns(self, header: Header) -> dict[int, Added]:
        names = header.names
        if missing := [name for name in COLUMNS if name not in (*names, *OPTIONAL)]:
            raise SurveyError(
                f"{self._path} is not a survey, as it has no {listed(missing)} column. "
                "It was left alone: choose another file."
            )
        if doubled := [name for name in COLUMNS if names.count(name) > 1]:
            raise SurveyError(f"{self._path} has two columns called {doubled[0]}: rename one.")
        added, earlier = {}, Counter[str]()
        for at, name in enumerate(names):
            if name not in COLUMNS:
                added[at] = name, earlier[name]
                earlier[name] += 1
                self.added.setdefault(added[at], header.cells[at])
        return added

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
            whole = [study.player for study in self._studies]
        elif self.sheet.is_cut_off:
            return True
        else:  # it lacks only its player if that cell was blanked, and then it holds a result
            whole = {
                "verdict": [f"{word}," for study in self._studies for word in study.words],
                "game": [f"{game}," for game in CATALOGUE],
                "rules": [format_options(study.options) for study in self._studies],
                "long_deal": [],
                "error": [],
            }.get(last, [f"{cell},"])
        return cell not in whole and any(text.startswith(cell) for text in whole)

    def _row(self, header: Header, deal: int, named: dict[str, str], study: Study) -> Row:
        verdict = named["verdict"].lower()
        if verdict not in study.words:
            raise ValueError(f"The verdict {quoted(verdict)} is not {listed(study.words)}.")
        nodes, microseconds = (
            self.sheet.whole_number(named[name] or "0", header, name)
            for name in ("nodes", "microseconds")
        )
        limits = read_budget(named["budget"])
        return Row(deal, verdict, nodes, microseconds, *limits, named["error"])

    def _place_of(self, game: str, rules: str, player: str) -> int:
        if (place := self._places.get((game, rules, player))) is not None:
            return place
        players = dict.fromkeys(study.player for study in self._studies)
        if not (rules and player):
            what = "player" if rules else "rules"
            raise ValueError(f"This row doesn't give its {what}: fill that in, or delete the row.")
        if player not in players:
            raise ValueError(
                f"This row's player is {quoted(player)}, not {listed(players)}. "
                "One file can't mix players: choose another."
            )
        theirs = Study.checked(game, split_options(rules.split()))
        for place, study in enumerate(self._studies):
            if study.player == player and study.has_rules_of(theirs):
                self._places[game, rules, player] = place
                return place
        titles = {study.title for study in self._studies}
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
        deal = self.sheet.whole_number(text, header, "deal")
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
