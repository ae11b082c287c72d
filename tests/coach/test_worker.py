"""The coach's process, beside a real server."""

import json
from contextlib import closing
from queue import SimpleQueue
from unittest.mock import Mock

import pytest

from backbone.coach.worker import main as worker_module
from backbone.coach.worker import preparing
from backbone.coach.worker.client import Coach, Dropped
from backbone.kernels import cache
from backbone.processes import WorkerProcess
from tests.support.sampling import slow
from tools.harness.client import Failed
from tools.harness.processes import children, has_ended
from tools.harness.server import until
from tools.harness.wins import won_game

HOPELESS = {"game": "backbone-strict", "options": {"rows": 4, "column": 15}}


def test_play_goes_on_when_the_worker_dies_and_it_restarts(start_server):
    server = start_server()
    table = server.deal("braid", 7)
    assert server.on(table, "hint")["move"]
    (worker,) = server.workers()
    worker.kill()
    table = server.play(table, "draw")
    # Until the server has seen the death, a question would go to the dead worker and be dropped.
    until(lambda: set(server.workers()) - {worker})
    assert server.on(table, "hint")["move"]
    assert len(server.workers()) == 1


def test_a_frozen_worker_holds_up_no_move(start_server):
    server = start_server()
    server.deal("fort", 7)
    (worker,) = until(server.workers)
    worker.suspend()
    try:
        table = server.deal("braid", 7)  # a family that the worker can't have prepared
        answer = server.send("hint", json.dumps({"id": table["id"]}).encode())
        assert answer["failure"]["kind"] == "preparing"
        assert server.play(table, "draw")["move_count"] == 1
    finally:
        worker.resume()


@pytest.mark.parametrize("is_busy", [False, True])
def test_the_worker_never_outlives_a_killed_server(start_server, is_busy):
    server = start_server()
    server.on(server.deal("backbone"), "hint")
    (worker,) = server.workers()
    if is_busy:
        server("prepare_deal", **HOPELESS)
    server.kill()
    until(lambda: has_ended(worker))


def test_a_hint_overtakes_background_work_and_stale_work_is_dropped():
    coach = Coach()
    try:
        coach.warm_up("backbone").result()
        background = coach.ask("deal/", "spare deals", **HOPELESS)
        hint = coach.ask("game/1/", "hint", record="game: backbone\ndeal: 1")
        assert hint.result()["move"]
        coach.drop("deal/")
        assert isinstance(background.exception(), Dropped)
    finally:
        coach.close()


def use_a_cache_without(family, tmp_path, monkeypatch):
    preparing.prepare(family)
    for folder in cache._folders():
        for path in folder.glob("*"):
            if family not in path.name:  # its kernels stay, so that "compiling" is quick
                (tmp_path / path.name).symlink_to(path)
    monkeypatch.setenv("BACKBONE_CACHE", str(tmp_path))


def test_compiling_a_second_family_leaves_the_first_its_hints(tmp_path, monkeypatch):
    preparing.prepare("fort")
    use_a_cache_without("casket", tmp_path, monkeypatch)
    others = set(children(naming="worker.main"))
    with closing(Coach()) as coach:
        coach.warm_up("fort").result()
        (worker,) = set(children(naming="worker.main")) - others
        second = [coach.warm_up("casket"), coach.ask("a/", "hint", record="game: casket\ndeal: 1")]
        (compiler,) = until(lambda: children(worker.pid, naming="worker.compiler"))
        compiler.suspend()
        try:
            assert coach.warm_up("fort").done()
            assert coach.ask("b/", "hint", record="game: fort\ndeal: 1").result()["move"]
            assert not any(future.done() for future in second)
        finally:
            compiler.resume()
        assert second[1].result()["move"]


def test_the_compiling_process_finishes_its_work(tmp_path, monkeypatch):
    use_a_cache_without("casket", tmp_path, monkeypatch)
    ends = SimpleQueue()
    WorkerProcess("backbone.coach.worker.compiler", print, ends.put).send("casket")
    assert ends.get() == 0
    assert list(tmp_path.glob("fair-casket-*"))


def test_held_jobs_go_on_once_compiled_but_for_those_cancelled(monkeypatch):
    ends, passed = [], []
    monkeypatch.setattr(worker_module, "is_compiled", lambda family: family == "fort")
    monkeypatch.setattr(
        worker_module, "WorkerProcess", lambda module, receive, ended: ends.append(ended) or Mock()
    )
    gate = worker_module.BackgroundCompiler(lambda message: passed.append(message["id"]))
    for id, arguments in enumerate(
        [{"family": "well"}, {"game": "very-well"}, {"game": "fort"}, {"record": "game: well\n"}]
    ):
        gate.receive({"id": id, "task": "any", "arguments": arguments})
    assert passed == [2]
    gate.receive({"id": 1})
    passed.clear()
    (ended,) = ends
    ended(0)
    assert passed == [0, 3]


def test_a_question_about_an_old_position_is_refused(server):
    table = server.deal("braid", 7)
    server.play(table, "draw")
    for task in ("hint", "outlook", "winning_line", "review", "rescue"):
        with pytest.raises(Failed, match="stale"):
            server.on(table, task)


@pytest.mark.parametrize("task", ["outlook", *map(slow, ["hint", "winning_line", "rescue"])])
def test_a_win_after_help_is_counted_apart(server, task):
    win = won_game("fort")
    table = server.deal("fort", win.deal_number)
    before = server.figures("fort")
    table = server.on(table, task).get("table", table)
    assert server.play(table, *win.moves)["helped"]
    after = server.figures("fort")
    assert after["won_with_help"] == before["won_with_help"] + 1
    assert after["won_unaided"] == before["won_unaided"]
