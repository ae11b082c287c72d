"""The figures page says what the game picker's data says."""

import re

import pytest

from backbone.engine import CATALOGUE
from backbone.survey import Summary
from backbone.survey.odds import odds
from tools.builds import figures
from tools.data.odds import PLAYERS


@pytest.mark.parametrize("game", CATALOGUE)
def test_a_games_row_agrees_with_its_counts(game):
    solver = odds(game)["solver"]
    expected = [solver["deals"], solver["unknown"]]
    for stored in filter(None, map(odds(game).get, PLAYERS)):
        unknown = stored.get("unknown", 0)
        summary = Summary(stored["won"], stored["deals"] - stored["won"] - unknown, unknown)
        shares = [summary.rate, summary.low, summary.high]
        assert [stored["rate"], stored["low"], stored["high"]] == pytest.approx(shares)
        expected += [100 * share for share in shares]
        if stored["deals"] != solver["deals"]:
            expected.append(stored["deals"])
    row = re.search(rf"^\| `{game}` (.*)", figures.PAGE.read_text("utf-8"), re.MULTILINE)[1]
    shown = [float(number) for number in re.findall(r"[\d.]+", row.replace(",", ""))]
    assert shown == pytest.approx(expected, abs=0.0501)
