"""The manual's table and chart say what the game picker's data says."""

import re

import pytest

from backbone.engine import CATALOGUE
from backbone.survey import Summary
from backbone.survey.odds import odds
from tools import ROOT
from tools.data import odds as publishing


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("game", CATALOGUE)
def test_a_games_row_agrees_with_its_counts(game):
    solver, fair = odds(game)["solver"], odds(game)["fair"]
    solved = Summary(solver["won"], solver["lost"], solver["unknown"])
    played = Summary(fair["won"], fair["deals"] - fair["won"], 0)
    for stored, summary in ((solver, solved), (fair, played)):
        for name in ("deals", "rate", "low", "high"):
            assert stored[name] == pytest.approx(getattr(summary, name))
    (row,) = re.findall(rf"^\| `{game}` (.*)", read("docs/developers/win-rates.md"), re.MULTILINE)
    shown = [float(number) for number in re.findall(r"[\d.]+", row.replace(",", ""))]
    expected = [
        *(100 * share for share in (solved.rate, solved.low, solved.high)),
        *(solved.unknown, solved.deals, solver["nodes"]),
        *(100 * share for share in (played.rate, played.low, played.high)),
        played.deals,
    ]
    assert shown == pytest.approx(expected, abs=0.0501)


def test_publishing_the_same_figures_changes_nothing(tmp_path):
    publishing.publish({game: odds(game) for game in CATALOGUE}, tmp_path)
    for name in (publishing.DATA, publishing.PAGE, publishing.CHART):
        assert (tmp_path / name).read_text(encoding="utf-8") == read(name)
