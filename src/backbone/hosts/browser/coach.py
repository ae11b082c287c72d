"""The coach's worker: its queue of jobs, with messages as text."""

import json
from collections.abc import Callable

from backbone.coach.worker.jobs import JobQueue


class Jobs:
    def __init__(self, send: Callable[[str], None], has_messages: Callable[[], bool]) -> None:
        self._queue = JobQueue(lambda answer: send(json.dumps(answer)), has_messages=has_messages)

    def receive(self, message: str) -> None:
        self._queue.receive(json.loads(message))

    def run_next(self) -> bool:
        return self._queue.run_next()
