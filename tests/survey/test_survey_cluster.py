"""The survey on a real Dask cluster, with worker processes on loopback."""

import os
import signal

import pytest
from distributed import LocalCluster

from backbone import Game
from backbone.survey import SurveyError, survey
from tests.support.survey.surveying import GAME, NODES, deals_run, expected_rows, verdicts

ANY_PORT = "127.0.0.1:0"


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=ANY_PORT,
        worker_dashboard_address=ANY_PORT,
        scheduler_kwargs={"dashboard": False},
    )


def test_its_verdicts_equal_a_local_runs_though_a_worker_is_killed(tmp_path):
    near, far = tmp_path / "near.csv", tmp_path / "far.csv"
    deals, killed_at = range(10**20 - 499, 10**20 + 1), []
    with local_cluster(workers=2) as cluster:

        def kill_a_busy_worker(done, total):
            workers = list(cluster.scheduler.workers.values())  # another thread changes them
            busy = [each for each in workers if each.processing]
            if done and busy and not killed_at:
                os.kill(cluster.workers[busy[0].name].pid, signal.SIGKILL)
                killed_at.append(done)

        address = cluster.scheduler_address
        survey(GAME, deals, nodes=NODES, out=far, scheduler=address, progress=kill_a_busy_worker)
    assert 0 < killed_at[0] < len(deals)
    deals_run(deals, near)
    assert verdicts(far) == verdicts(near) == expected_rows(deals)


@pytest.mark.slow
def test_a_deal_that_kills_its_worker_kills_only_three(tmp_path):
    deaths, fatal = tmp_path / "deaths", Game.deal("fort", 3).position.piles["b"]

    def resigner(game):
        if game.position.piles["b"] == fatal:
            with deaths.open("a") as file:
                file.write("x")
            os.kill(os.getpid(), signal.SIGKILL)

    with local_cluster(workers=2) as cluster:
        summary = survey("fort", "1-8", player=resigner, scheduler=cluster.scheduler_address)
    assert summary.results == dict.fromkeys(range(1, 9), "lost") | {3: "unknown"}
    assert deaths.read_text() == "xxx"


def test_losing_the_scheduler_ends_the_run_with_a_reason(tmp_path):
    with local_cluster(workers=0) as cluster, pytest.raises(SurveyError, match="was lost"):
        address = cluster.scheduler_address
        survey(GAME, "1-5", scheduler=address, progress=lambda *_: cluster.close())
