"""The table's handle on the coach: starting its worker, asking it, and starting it again."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from itertools import count
from typing import Any, Protocol

from backbone.engine.errors import FaultError
from backbone.engine.faults import FaultCode

Answer = dict[str, Any]

_CRASHES_BEFORE_PAUSE = 3
_PAUSE_SECONDS = 30


class Absence(FaultCode):
    """Why the coach can't answer."""

    KEEPS_STOPPING = "its process keeps stopping. It will try again shortly"
    CANNOT_START = "its process can't start ({detail})"


class CoachAbsent(FaultError):
    """The coach can't answer. The message says why."""


class Dropped(Exception):
    """The question was overtaken by a move or by a newer question."""


class Channel(Protocol):
    """The way to a worker that runs a `JobQueue`."""

    def send(self, message: Answer) -> None:
        """Pass on a message without waiting."""

    def close(self) -> None:
        """End the worker."""


Connect = Callable[[Callable[[Answer], None], Callable[[], None]], Channel]
"""Starts a worker, or raises OSError. Later it calls the first argument with each answer, and the
second once the worker has gone."""


def _start_process(receive: Callable[[Answer], None], ended: Callable[[], None]) -> Channel:
    from backbone.processes import WorkerProcess  # of no use inside a browser

    return WorkerProcess("backbone.coach.worker.main", receive, lambda _: ended(), quiet=True)


class Coach:
    """Sends tasks to the worker, which it starts on first use, and again if it ends."""

    def __init__(self, connect: Connect = _start_process) -> None:
        self._connect = connect
        self._lock = threading.RLock()
        self._ids = count()
        self._channel: Channel | None = None
        self._jobs: dict[int, tuple[str, Future[Answer]]] = {}
        self._families: dict[str, Future[Answer]] = {}  # the one wanted last comes last
        self._crashes = 0
        self._paused_until = 0.0

    def warm_up(self, family: str) -> Future[Answer]:
        """Get a family's solver ready. Its answers flow once the future is done."""
        with self._lock:
            future = self._families.pop(family, None) or self.ask("", "prepare", family=family)
            if self._channel:
                self._families[family] = future
            return future

    def ask(self, topic: str, task: str, **arguments: object) -> Future[Answer]:
        """Queue a task. `drop` cancels it by the start of its topic."""
        future: Future[Answer] = Future()
        future.set_running_or_notify_cancel()
        with self._lock:
            try:
                channel = self._open_channel()
            except CoachAbsent as absence:
                future.set_exception(absence)
            else:
                id = next(self._ids)
                self._jobs[id] = (topic, future)
                channel.send({"id": id, "task": task, "arguments": arguments})
        return future

    def drop(self, topic: str) -> None:
        """Cancel the jobs whose topics start with this text."""
        with self._lock:
            for id, (job_topic, future) in list(self._jobs.items()):
                if self._channel and job_topic and job_topic.startswith(topic):
                    del self._jobs[id]
                    self._channel.send({"id": id})
                    future.set_exception(Dropped())

    def close(self) -> None:
        """End the worker for good."""
        with self._lock:
            self._paused_until = float("inf")
            channel = self._channel
        if channel:
            channel.close()

    def _open_channel(self) -> Channel:
        if not self._channel:
            if time.monotonic() < self._paused_until:
                raise CoachAbsent.because(Absence.KEEPS_STOPPING)
            try:
                self._channel = self._connect(self._deliver, self._recover)
            except OSError as error:
                raise CoachAbsent.because(Absence.CANNOT_START, detail=str(error)) from error
        return self._channel

    def _recover(self) -> None:
        with self._lock:
            jobs, families = self._jobs, list(self._families)
            self._channel, self._jobs, self._families = None, {}, {}
            self._crashes += 1
            if self._crashes >= _CRASHES_BEFORE_PAUSE:
                self._paused_until = max(self._paused_until, time.monotonic() + _PAUSE_SECONDS)
            for family in families[-1:]:
                self.warm_up(family)
        for _, future in jobs.values():
            future.set_exception(Dropped())

    def _deliver(self, answer: Answer) -> None:
        with self._lock:
            self._crashes = 0
            job = self._jobs.pop(answer["id"], None)
        if job and "error" in answer:
            job[1].set_exception(CoachAbsent(answer["error"]))
        elif job:
            job[1].set_result(answer["result"])
