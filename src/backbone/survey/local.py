"""Workers on this machine.

They are plain subprocesses. Unlike those of `multiprocessing` they don't import the caller's
script again, and the death of one doesn't break the others.
"""

import json
import logging
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from queue import LifoQueue

from backbone import solver
from backbone.survey.dispatch import ATTEMPTS, Reply
from backbone.survey.errors import SurveyFailed, WorkerDied
from backbone.survey.study import FAIR, Row, Study

_log = logging.getLogger(__package__)


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalPool:
    def __init__(self, study: Study, jobs: int) -> None:
        self._study = study
        self._threads = ThreadPoolExecutor(jobs)
        self._workers = [_Worker(study) for _ in range(jobs)]
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    def start(self) -> None:
        """Have one worker compile alone, so that the others find its work in the cache."""
        family = self._study.family
        if not solver.is_compiled(family):
            _log.warning("Compiling for %s. This happens once, and takes a minute or so.", family)
        elif self._study.player == FAIR:
            _log.info("Loading the fair player, which is compiled on its first use.")
        else:
            return
        self._workers[-1].start()

    def capacity(self) -> int:
        return len(self._workers)

    def submit(self, deals: list[int], reply: Reply) -> None:
        self._threads.submit(self._decide, deals).add_done_callback(lambda done: reply(done.result))

    def close(self) -> None:
        for worker in self._workers:
            worker.dismiss()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.bury()

    def _decide(self, deals: list[int]) -> list[Row]:
        worker = self._idle.get()
        try:
            worker.start()
            return worker.ask(deals)
        finally:
            self._idle.put(worker)


class _Worker:
    """A place in the pool, whose process is replaced when it dies."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._process: subprocess.Popen[str] | None = None
        self._lock = threading.Lock()
        self._is_dismissed = False

    def start(self) -> None:
        """Return once there is a process that is ready for deals."""
        if self._process:
            return
        for _ in range(ATTEMPTS):
            try:
                with self._lock:
                    if self._is_dismissed:
                        raise SurveyFailed("The survey has ended.")
                    self._process = _spawn()
                self.ask(asdict(self._study))
            except (WorkerDied, OSError) as error:
                cause = str(error)
            else:
                return
        raise SurveyFailed(f"The survey's workers can't start ({cause}).")

    def ask(self, request: object) -> list[Row]:
        process = self._process
        assert process and process.stdin and process.stdout
        answer = None
        with suppress(OSError, ValueError):
            print(json.dumps(request), file=process.stdin, flush=True)
            answer = json.loads(process.stdout.readline())
        if isinstance(answer, list):
            return [Row(*fields) for fields in answer]
        self.bury()
        raise WorkerDied(answer or f"exit status {process.returncode}")

    def dismiss(self) -> None:
        with self._lock:
            self._is_dismissed = True
            if self._process:
                self._process.kill()

    def bury(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # leaving this closes the pipes
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)  # for its own exit status
                process.kill()


def _spawn() -> subprocess.Popen[str]:
    # The caller may have found this package by a path of its own.
    root = Path(__file__).parents[2]
    program = (
        f"import sys; sys.path.append({str(root)!a}); "
        "from backbone.survey.worker import main; main()"
    )
    return subprocess.Popen(
        [sys.executable, "-P", "-c", program],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        start_new_session=True,
    )
