"""`survey` from Python: its counts, its interval, its budgets and its refusals."""

import math
import pickle
from collections import Counter
from dataclasses import asdict, astuple

import pytest

import backbone.survey
from backbone import Game
from backbone.players.fair import play_out
from backbone.survey import Summary, SurveyError, batches, survey
from backbone.survey.spec import Row, SurveySpec
from backbone.survey.summary import percent
from tests.support.sampling import slow
from tests.support.survey.surveying import (
    GAME,
    NODES,
    deals_run,
    expected_rows,
    read_rows,
    verdicts,
)


def test_the_public_names():
    assert backbone.survey.__all__ == [
        "Comparison",
        "Summary",
        "SurveyError",
        "compare",
        "grid",
        "survey",
    ]


def test_it_counts_what_the_solver_finds_and_reports_progress():
    calls = []
    summary = survey(GAME, "1-80", nodes=NODES, jobs=2, progress=lambda *call: calls.append(call))
    counts = Counter(verdict for _, verdict in expected_rows(range(1, 81)))
    assert astuple(summary) == (counts["winnable"], counts["unwinnable"], counts["unknown"])
    assert min(astuple(summary)) > 0
    assert (calls[0], calls[-1]) == ((0, 80), (80, 80))
    assert calls == sorted(calls)


@pytest.mark.parametrize("player", ["no-memory", slow("fair")])
def test_the_fair_players_play_under_the_options(tmp_path, player):
    out, deals = tmp_path / "fair.csv", range(1, 7)
    summary = survey(
        "fort", deals, options={"redeals": 1, "braid": 30}, player=player, out=out, jobs=1
    )
    games = [Game.deal("fort", deal, redeals=1, braid=30) for deal in deals]
    wins = [play_out(game, memory=player == "fair") for game in games]
    assert not all(wins)
    assert [int(row["score"]) for row in read_rows(out)] == [game.score for game in games]
    assert verdicts(out) == [(deal, "won" if wins[deal - 1] else "lost") for deal in deals]
    assert 0 < summary.won == sum(wins)


def test_results_give_each_deals_verdict_whether_new_or_resumed(tmp_path):
    out = tmp_path / "rows.csv"
    deals_run(range(1, 16), out)
    summary = survey("braid", "6-25", braid=24, nodes=NODES, out=out, jobs=1)
    assert list(summary.results.items()) == expected_rows(range(6, 26))
    assert (5 in summary.results, "6" in summary.results) == (False, False)
    assert pickle.loads(pickle.dumps(summary)).results == summary.results
    assert summary == Summary(**asdict(summary))


def test_a_larger_budget_retries_only_the_unknowns(tmp_path):
    out, deals = tmp_path / "rows.csv", range(1, 61)
    deals_run(deals, out)
    decided = [row for row in read_rows(out) if row["verdict"] != "unknown"]
    assert deals_run(deals, out) == 0
    assert deals_run(deals, out, nodes=NODES - 1) == 0
    assert deals_run(deals, out, nodes=5000) == len(deals) - len(decided) > 0
    assert verdicts(out) == expected_rows(deals, 5000)
    assert all(row in read_rows(out) for row in decided)


@pytest.mark.parametrize(
    ("old", "new", "is_retried"),
    [
        ((1.0, None), (1.0, None), False),
        ((1.0, None), (0.5, None), False),
        ((1.0, None), (2.0, None), True),
        ((1.0, None), (None, 900), False),
        ((1.0, None), (None, 1100), True),
        ((None, 1000), (0.5, None), False),
        ((None, 1000), (2.0, None), True),
    ],
)
def test_budgets_of_seconds_and_nodes_are_compared_by_the_work_done(old, new, is_retried):
    row = Row(1, "unknown", 1000, 1_000_000, *old)
    assert SurveySpec.create(GAME, None, "solver", *new).may_improve(row) == is_retried


def test_a_fault_in_one_deal_costs_only_that_deal(monkeypatch):
    deal = Game.deal

    def faulty(game, number, **options):
        return deal(game, number, **options) if number != 2 else 1 / 0

    spec = SurveySpec.create(GAME, nodes=NODES)
    batches.prepare(spec)
    monkeypatch.setattr(batches, "BATCH_SECONDS", math.inf)
    monkeypatch.setattr(Game, "deal", faulty)
    rows = batches.run_batch(spec, [1, 2, 3])
    assert [row.error for row in rows] == ["", "ZeroDivisionError: division by zero", ""]
    assert [spec.may_improve(row) for row in rows] == [False, True, False]


@pytest.mark.parametrize(("won", "deals"), [(81, 263), (15, 148), (1, 29), (9999, 10_000)])
def test_each_end_of_the_interval_is_where_the_score_test_just_rejects(won, deals):
    summary = Summary(won, deals - won, 0)
    for end, z in ((summary.low, 1.96), (summary.high, -1.96)):
        assert (won / deals - end) / math.sqrt(end * (1 - end) / deals) == pytest.approx(z, 1e-4)


def test_the_interval_of_all_or_none_reaches_the_edge():
    assert (Summary(0, 20, 0).low, Summary(20, 0, 0).high) == (0, 1)
    assert Summary(0, 20, 0).high == pytest.approx(1.96**2 / (20 + 1.96**2), 1e-4)


def test_unknowns_count_against_either_end():
    summary = Summary(won=60, lost=30, unknown=10)
    assert summary.rate == 0.6
    assert (summary.low, summary.high) == (Summary(60, 40, 0).low, Summary(70, 30, 0).high)


def test_only_all_is_shown_as_100_percent():
    shares = (0, 0.00004, 0.5, 0.9996, 0.99999, 1)
    assert list(map(percent, shares)) == ["0%", "0.004%", "50.0%", "99.96%", "99.999%", "100%"]


@pytest.mark.parametrize(
    "bad",
    [
        {"game": "frot"},
        {"deals": range(0, 5)},
        {"deals": range(1, 9, 2)},
        {"deals": [1, 2]},
        {"deals": "9-1"},
        {"options": {"redeals": 9}},
        {"redeals": 9},
        {"redeals": [1, 2]},
        {"redaels": 1},
        {"redeals": 1, "options": {"redeals": 2}},
        {"player": "me"},
        {"player": ["fair"]},
        {"seconds": 0},
        {"nodes": 1.5},
        {"jobs": 0},
    ],
    ids=str,
)
def test_bad_arguments_are_refused_before_a_file_is_made(tmp_path, bad):
    with pytest.raises(ValueError, match=r"\.$|\?$"):
        survey(**{"game": GAME, "deals": "1-5", "out": tmp_path / "rows.csv"} | bad)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("plot", ["rows.svg", "plot.gif", "absent/plot.png"])
def test_a_plot_that_could_not_be_saved_is_refused_first(tmp_path, plot):
    with pytest.raises(SurveyError):
        survey(GAME, "1-5", out=tmp_path / "rows.svg", plot=tmp_path / plot)
    assert not list(tmp_path.iterdir())
