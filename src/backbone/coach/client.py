"""The server's handle on the coach's process: starting it, asking it, and starting it again."""

import json
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import Any

Answer = dict[str, Any]

_DEATHS_BEFORE_REST = 3
_REST_SECONDS = 30


class CoachAbsent(Exception):
    """The coach can't answer. The message says why."""


class Dropped(Exception):
    """The question was overtaken by a move or by a newer question."""


class Coach:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._ids = count()
        self._process: subprocess.Popen[str] | None = None
        # A stalled worker fills its pipe, and that must not hold up a move.
        self._writer = ThreadPoolExecutor(1)
        self._jobs: dict[int, tuple[str, Future[Answer]]] = {}
        self._families: dict[str, Future[Answer]] = {}
        self._deaths = 0
        self._resting_until = 0.0

    def warm_up(self, family: str) -> list[Future[Answer]]:
        """Get a family's solver ready. Answers flow once all the futures returned are done."""
        with self._lock:
            if family not in self._families:
                future = self.ask("", "prepare", family=family)
                if not self._process:
                    return [future]
                self._families[family] = future
            waiting = [future for future in self._families.values() if not future.done()]
            return [self._families[family], *waiting]

    def ask(self, topic: str, task: str, **arguments: object) -> Future[Answer]:
        """Queue a task. `drop` cancels it by the start of its topic."""
        future: Future[Answer] = Future()
        future.set_running_or_notify_cancel()
        with self._lock:
            try:
                self._start()
            except CoachAbsent as absence:
                future.set_exception(absence)
            else:
                id = next(self._ids)
                self._jobs[id] = (topic, future)
                self._send({"id": id, "task": task, "arguments": arguments})
        return future

    def drop(self, topic: str) -> None:
        with self._lock:
            for id, (job_topic, future) in list(self._jobs.items()):
                if job_topic and job_topic.startswith(topic):
                    del self._jobs[id]
                    self._send({"id": id})
                    future.set_exception(Dropped())

    def close(self) -> None:
        with self._lock:
            self._resting_until = float("inf")
            process = self._process
        if process:
            process.kill()
            process.wait()

    def _start(self) -> None:
        if self._process:
            return
        if time.monotonic() < self._resting_until:
            raise CoachAbsent("its process keeps stopping. It will try again shortly")
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "backbone.coach.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
                start_new_session=True,  # Ctrl-C is for the server, which then ends the worker
            )
        except OSError as error:
            raise CoachAbsent(f"its process can't start ({error})") from error
        threading.Thread(target=self._read, args=(self._process,), daemon=True).start()

    def _send(self, message: dict[str, object]) -> None:
        def write(process: subprocess.Popen[str] | None) -> None:
            with suppress(OSError, ValueError):  # it has died, and `_read` deals with that
                if process and process.stdin:
                    print(json.dumps(message), file=process.stdin, flush=True)

        self._writer.submit(write, self._process)

    def _read(self, process: subprocess.Popen[str]) -> None:
        with suppress(OSError, ValueError), process:
            for line in process.stdout or ():
                self._deliver(json.loads(line))
        with self._lock:
            jobs, families = self._jobs, list(self._families)
            self._process, self._jobs, self._families = None, {}, {}
            self._deaths += 1
            if self._deaths >= _DEATHS_BEFORE_REST:
                self._resting_until = max(self._resting_until, time.monotonic() + _REST_SECONDS)
            for family in families[-1:]:
                self.warm_up(family)
        for _, future in jobs.values():
            future.set_exception(Dropped())

    def _deliver(self, answer: Answer) -> None:
        with self._lock:
            self._deaths = 0
            job = self._jobs.pop(answer["id"], None)
        if job and "error" in answer:
            job[1].set_exception(CoachAbsent(answer["error"]))
        elif job:
            job[1].set_result(answer["result"])
