"""The coach and its queue over a channel with no thread or process, as in a browser."""

import pytest

from backbone.coach.worker import jobs
from backbone.coach.worker.client import Coach, CoachAbsent, Dropped
from backbone.coach.worker.tasks import Task


class Loopback:
    """A channel to a queue in this thread."""

    def connect(self, receive, ended):
        self.mail, self.close = [], ended
        self.send = self.mail.append
        self.queue = jobs.JobQueue(receive, lambda: [self.mail.pop(0) for _ in list(self.mail)])
        return self

    def work(self):
        while self.queue.run_next():
            pass


@pytest.fixture
def channel():
    return Loopback()


@pytest.fixture
def coach(channel):
    return Coach(channel.connect)


def test_a_hint_comes_and_a_fault_is_reported(coach, channel):
    ready = coach.warm_up("fort")
    hint = coach.ask("game/", "hint", record="game: fort\ndeal: 1")
    faults = [coach.ask("game/", "hint", record="game: frot"), coach.ask("game/", "guess")]
    assert coach.warm_up("fort") is ready
    channel.work()
    assert ready.done()
    assert hint.result()["move"]
    assert all(isinstance(fault.exception(), CoachAbsent) for fault in faults)


@pytest.mark.parametrize("is_dropped", [False, True])
def test_a_running_job_makes_way_and_starts_again_unless_dropped(
    coach, channel, monkeypatch, is_dropped
):
    log = []

    def slow(oracle):
        log.append("slow")
        if len(log) == 1:
            coach.ask("now/", "urgent")
            if is_dropped:
                coach.drop("later/")
        oracle.check()
        return {"done": True}

    monkeypatch.setitem(jobs.TASKS, "slow", Task(slow, 9))
    monkeypatch.setitem(jobs.TASKS, "urgent", Task(lambda oracle: log.append("urgent"), 1))
    answer = coach.ask("later/", "slow")
    channel.work()
    assert log == ["slow", "urgent"] + ["slow"] * (not is_dropped)
    assert isinstance(answer.exception(), Dropped) == is_dropped


def test_mail_that_cannot_be_read_yet_stops_a_job(monkeypatch):
    answers, mail = [], ["unread"]
    monkeypatch.setitem(jobs.TASKS, "slow", Task(lambda oracle: oracle.check(), 9))
    queue = jobs.JobQueue(answers.append, has_messages=lambda: bool(mail))
    queue.receive({"id": 1, "task": "slow", "arguments": {}})
    assert queue.run_next()
    assert not answers
    mail.clear()
    assert queue.run_next()
    assert answers == [{"id": 1, "result": None}]


def test_a_new_worker_warms_up_the_family_wanted_last(coach, channel):
    for family in ("fort", "well", "fort"):
        waiting = coach.warm_up(family)
    channel.close()
    assert isinstance(waiting.exception(), Dropped)
    assert [job["arguments"] for job in channel.mail] == [{"family": "fort"}]
