"""Workers on this machine."""

import logging
import os
from concurrent.futures import Future, wait
from dataclasses import asdict
from threading import RLock
from typing import Any

from backbone import solver
from backbone.players.fair import strategy
from backbone.processes import WorkerProcess
from backbone.survey.dispatch import ATTEMPTS, OnDone
from backbone.survey.errors import SurveyFailed, WorkerDied
from backbone.survey.spec import SOLVER, Row, SurveySpec

_log = logging.getLogger(__package__)


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalPool:
    def __init__(self, jobs: int) -> None:
        self._workers = [_Worker() for _ in range(jobs)]

    def start(self, spec: SurveySpec) -> None:
        """Have one worker compile alone, so that the others find its work in the cache."""
        for worker in self._workers:
            worker.spec = asdict(spec)
        family, kernels = spec.family, solver if spec.player == SOLVER else strategy
        if not spec.function and not kernels.is_compiled(family):
            _log.warning("Compiling for %s. This happens once, and takes a minute or so.", family)
            started = self._workers[0].decide([])
            while not started.done():
                wait([started], 0.25)  # on Windows, Ctrl-C can't end a wait without a limit
            started.result()

    def capacity(self) -> int:
        return len(self._workers)

    def submit(self, deals: list[int], on_done: OnDone) -> None:
        worker = next(worker for worker in self._workers if worker.rows.done())
        worker.decide(deals).add_done_callback(lambda rows: on_done(rows.result))

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


class _Worker:
    """A place in the pool, whose process is replaced when it dies."""

    def __init__(self) -> None:
        self.spec: dict[str, Any] = {}
        self._spec_sent: dict[str, Any] = {}
        self._lock = RLock()
        self._process: WorkerProcess | None = None
        self._deals: list[int] = []
        self._failed_starts = 0
        self._is_ready = False
        self._last_error = ""
        self.rows: Future[list[Row]] = Future()
        self.rows.set_result([])

    def decide(self, deals: list[int]) -> Future[list[Row]]:
        with self._lock:
            self._deals, self.rows = deals, Future()
            self._send()
            return self.rows

    def close(self) -> None:
        with self._lock:
            self.rows.cancel()
            process = self._process
        if process:
            process.close()

    def _send(self) -> None:
        if not self._process:
            self._spec_sent, self._is_ready, self._last_error = {}, False, ""
            try:
                self._process = WorkerProcess("backbone.survey.worker", self._receive, self._ended)
            except OSError as error:
                self._fail(str(error))
                return
        if self._spec_sent is not self.spec:
            self._spec_sent, self._is_ready = self.spec, False
            self._process.send(self.spec)
        self._process.send(self._deals)

    def _receive(self, answer: Any) -> None:
        with self._lock:
            if answer is None:
                self._is_ready, self._failed_starts = True, 0
            elif isinstance(answer, str):
                self._last_error = answer
            elif not self.rows.done():
                self.rows.set_result([Row(*fields) for fields in answer])

    def _ended(self, status: int) -> None:
        with self._lock:
            self._process = None
            if not self.rows.done():
                self._fail(self._last_error or f"exit status {status}")

    def _fail(self, cause: str) -> None:
        """Blame the deals only for the death of a worker that was ready for them."""
        if self._is_ready:
            self.rows.set_exception(WorkerDied(cause))
            return
        self._failed_starts += 1
        if self._failed_starts < ATTEMPTS:
            self._send()
        else:
            self.rows.set_exception(SurveyFailed(f"The survey's workers can't start ({cause})."))
