"""`backbone survey` as it is typed, interrupted and killed."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager

import psutil
import pytest

from backbone import Game, solve
from backbone.survey import Summary
from tests.support.commands import run
from tests.support.survey.surveying import GAME, NODES, expected_rows, read_rows, verdicts
from tools.harness.processes import children, has_ended, kill_all
from tools.harness.server import COMMAND, until

ENDLESS = f"1-{10**9}"


def words(deals, out, *more):
    return ["survey", GAME, "--deals", deals, "--nodes", str(NODES), "--out", str(out), *more]


def row_count(out):
    return out.read_bytes().count(b"\n") - 1 if out.exists() else 0


@contextmanager
def endless_survey(out, jobs, stderr=subprocess.PIPE):
    """Yield a survey, in a process group of its own, once it has added some rows."""
    before = row_count(out)
    command = [*COMMAND, *words(ENDLESS, out, "--jobs", str(jobs))]
    with psutil.Popen(command, stderr=stderr, text=True, start_new_session=True) as survey:
        try:
            until(lambda: row_count(out) > before + 20, 300)
            yield survey
        finally:
            if survey.poll() is None:
                survey.kill()


def assert_resumes(out, tmp_path):
    """The rows so far stay as they are, and the gaps are filled."""
    kept = out.read_bytes().rpartition(b"\n")[0]
    last = max(int(line.split(b",")[0]) for line in kept.splitlines()[1:]) + 10
    assert run(*words(f"1-{last}", out, "--jobs", "1"), home=tmp_path).returncode == 0
    assert out.read_bytes().startswith(kept)
    assert verdicts(out) == expected_rows(range(1, last + 1))
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize(("how", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stopped_survey_leaves_no_worker_and_resumes(tmp_path, how, status):
    out = tmp_path / "rows.csv"
    with endless_survey(out, jobs=2) as survey:
        workers = survey.children()
        os.killpg(survey.pid, how)
        said = survey.communicate()[1]
    assert survey.returncode == status
    assert "Traceback" not in said
    assert ("The same command resumes" in said) == (how == signal.SIGINT)
    assert workers
    until(lambda: all(map(has_ended, workers)))
    assert_resumes(out, tmp_path)


def test_a_crashed_worker_costs_only_a_retry(tmp_path):
    out, said = tmp_path / "rows.csv", tmp_path / "said.txt"

    def lose_a_batch():
        """The count of rows at the kill, unless it fell between two batches and cost nothing."""
        kill_all(children(survey.pid))
        count = row_count(out)
        until(lambda: row_count(out) > count + 600)  # More than the batches that were under way.
        return b"A worker died" in said.read_bytes() and count

    with said.open("wb") as stderr, endless_survey(out, jobs=1, stderr=stderr) as survey:
        lost_at = until(lose_a_batch)
        survey.send_signal(signal.SIGINT)
        survey.wait()
    assert verdicts(out)[: lost_at + 300] == expected_rows(range(1, lost_at + 301))
    assert not any(row["error"] for row in read_rows(out))


def test_the_report_the_json_and_the_plot_agree_with_the_rows(tmp_path):
    out, plot = tmp_path / "rows.csv", tmp_path / "plot.svg"
    text = run(*words("1-40", out, "--jobs", "1", "--plot", plot), home=tmp_path)
    found = [verdict for _, verdict in expected_rows(range(1, 41))]
    summary = Summary(*map(found.count, ("winnable", "unwinnable", "unknown")))
    assert f"{summary.won} winnable, {summary.lost} unwinnable" in text.stdout
    assert f"{summary.low:.1%} to {summary.high:.1%}" in text.stdout
    assert "40 of 40 deals" in text.stderr
    assert f"Long Braid: {summary.rate:.1%} winnable" in plot.read_text(encoding="utf-8")
    names = ("deals", "won", "lost", "unknown", "rate", "low", "high")
    assert json.loads(run(*words("1-40", out, "--json"), home=tmp_path).stdout) == {
        **{"game": GAME, "options": {}, "player": "solver", "first_deal": "1", "last_deal": "40"},
        **{"seconds": None, "nodes": NODES},
        **{name: getattr(summary, name) for name in names},
    }


def test_the_fair_player_under_a_house_rule(tmp_path):
    line = "survey fort --deals 1-3 --player fair --set redeals=3 --jobs 1"
    assert "Fort (redeals=3), deals 1-3" in (said := run(*line.split(), home=tmp_path).stdout)
    assert "won by the fair player" in said


def test_a_grid_has_one_table_one_chart_and_one_file(tmp_path):
    out, plot = tmp_path / "rows.csv", tmp_path / "plot.svg"
    grid = words("1-10", out, "--set", "redeals=0,2", "--set", "braid=16,20,24", "--jobs", "1")
    heading, columns, *rows = run(*grid, "--plot", plot, home=tmp_path).stdout.splitlines()
    found = json.loads(run(*grid, "--json", home=tmp_path).stdout)["surveys"]
    points = [(redeals, braid) for redeals in (0, 2) for braid in (16, 20, 24)]
    assert heading == "Long Braid, deals 1-10, by the solver"
    assert columns.split()[:3] == ["redeals", "braid", "winnable"]
    for (redeals, braid), row, figures in zip(points, rows, found, strict=True):
        deals = (Game.deal(GAME, deal, redeals=redeals, braid=braid) for deal in range(1, 11))
        won = sum(solve(game.position, nodes=NODES).verdict == "winnable" for game in deals)
        assert row.split()[:3] == [str(redeals), str(braid), str(won)]
        assert figures["won"] == won
    assert len(read_rows(out)) == 60
    assert "braid=24" in plot.read_text(encoding="utf-8")


def test_a_range_of_values_includes_both_ends(tmp_path):
    line = "survey fort --deals 1 --set braid=4-6,9 --nodes 1000 --jobs 1 --json"
    found = json.loads(run(*line.split(), home=tmp_path).stdout)["surveys"]
    assert [each["options"]["braid"] for each in found] == [4, 5, 6, 9]


def test_a_function_in_a_file_is_compared_with_another_player(tmp_path):
    (tmp_path / "mine.py").write_text("print('hello')\ndef quitter(game):\n    print('no')")
    against = ("--player", f"{tmp_path}/mine.py:quitter", "--against", "solver", "--jobs", "1")
    command = words("1-10", tmp_path / "rows.csv", *against, "--plot", tmp_path / "plot.png")
    (found,) = json.loads(run(*command, "--json", home=tmp_path).stdout)["comparisons"]
    wins = [str(deal) for deal, verdict in expected_rows(range(1, 11)) if verdict == "winnable"]
    assert (found["both"], found["first_only"], found["second_only"]) == (0, [], wins)
    again = run(*command, home=tmp_path)
    assert f"{len(wins)} only by solver" in again.stdout
    assert "deals" not in again.stderr  # it resumed


@pytest.mark.parametrize(
    "line",
    [
        "fort --deals 5-1",
        "fort --set redeals=9",
        "fort --set redeals=1,9",
        "fort --set redeals=1,",
        "fort --set braid=30-4",
        "fort --set braid=4-31",
        "fort --against solver",
        "fort --player absent.py:play",
        "fort --player random:absent",
        "fort --seconds nan",
        "fort --out .",
        "fort --scheduler bad://127.0.0.1",
    ],
)
def test_bad_input_gets_one_line(tmp_path, line):
    result = run("survey", *line.split(), home=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
