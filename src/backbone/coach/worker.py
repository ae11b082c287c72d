"""The coach's process: jobs arrive on standard input, a JSON line each, and answers leave likewise.

A job is `{"id", "task", "arguments"}`, and `{"id"}` alone cancels one. The process ends as
soon as its input closes, so it can't outlive a server, even a killed one.
"""

import json
import os
import sys
import threading
from dataclasses import dataclass, field
from itertools import count
from queue import PriorityQueue
from typing import Any, TextIO

from backbone.coach.oracle import Interrupted, Oracle
from backbone.coach.tasks import TASKS


@dataclass(order=True)
class _Job:
    priority: int
    arrival: int
    request: dict[str, Any] = field(compare=False)
    cancelled: bool = field(default=False, compare=False)


class _Worker:
    def __init__(self, answers: TextIO) -> None:
        self._answers = answers
        self._queue: PriorityQueue[_Job] = PriorityQueue()
        self._open: dict[int, _Job] = {}
        self._running = _Job(0, 0, {})
        self._oracle = Oracle(self._is_interrupted)

    def listen(self) -> None:
        try:
            arrivals = count()
            for line in sys.stdin:
                request = json.loads(line)
                if "task" in request:
                    job = _Job(TASKS[request["task"]].priority, next(arrivals), request)
                    self._open[request["id"]] = job
                    self._queue.put(job)
                elif stale := self._open.pop(request["id"], None):
                    stale.cancelled = True
        finally:
            os._exit(0)

    def work(self) -> None:
        while True:
            job = self._running = self._queue.get()
            if job.cancelled:
                continue
            try:
                task = TASKS[job.request["task"]]
                answer: dict[str, object] = {
                    "result": task.run(self._oracle, **job.request["arguments"])
                }
            except Interrupted:
                self._queue.put(job)
                continue
            except Exception as error:  # the server tells the player, and play goes on
                answer = {"error": f"{type(error).__name__}: {error}"}
            self._open.pop(job.request["id"], None)
            print(json.dumps({"id": job.request["id"], **answer}), file=self._answers, flush=True)

    def _is_interrupted(self) -> bool:
        with self._queue.mutex:
            waiting = self._queue.queue[:1]
        running = self._running
        return running.cancelled or any(job.priority < running.priority for job in waiting)


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # the table comes first
    worker = _Worker(sys.stdout)
    sys.stdout = sys.stderr  # a library's stray print must not pass for an answer
    if sys.platform == "win32":
        # There, loading NumPy's libraries hangs while another thread waits on standard input.
        import numpy  # noqa: F401
    threading.Thread(target=worker.listen, daemon=True).start()
    worker.work()


if __name__ == "__main__":
    main()
