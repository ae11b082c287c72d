"""The coach's queue of jobs, most urgent first. It needs no thread, and knows no channel.

A job is `{"id", "task", "arguments"}`, and `{"id"}` alone cancels one. An answer is the `id` with
a `result` or an `error`.
"""

from collections.abc import Callable, Iterable
from typing import Any

from backbone.coach.oracle import Interrupted, Oracle
from backbone.coach.worker.tasks import TASKS

Message = dict[str, Any]


class JobQueue:
    """Runs jobs by priority. A more urgent one interrupts the running one, which starts again."""

    def __init__(
        self,
        send: Callable[[Message], None],
        poll: Callable[[], Iterable[Message]] = tuple,
        has_messages: Callable[[], bool] = lambda: False,
    ) -> None:
        """A running job often calls `poll`, which returns the messages that came meanwhile.

        Where they can't be read until the job stops, `has_messages` says that some are waiting.
        """
        self._send = send
        self._poll = poll
        self._jobs: dict[int, Message] = {}  # in order of arrival, the running one included
        self._running: Message | None = None
        self._oracle = Oracle(lambda: has_messages() or self._most_urgent() is not self._running)

    def receive(self, message: Message) -> None:
        """Queue a job, or cancel one."""
        if "task" not in message:
            self._jobs.pop(message["id"], None)
        elif message["task"] in TASKS:
            self._jobs[message["id"]] = message
        else:
            self._send({"id": message["id"], "error": f"there is no task {message['task']!r}"})

    def run_next(self) -> bool:
        """Run a job until it ends, is cancelled or must make way. False if there is none."""
        job = self._running = self._most_urgent()
        if job is None:
            return False
        answer: Message
        try:
            answer = {"result": TASKS[job["task"]].run(self._oracle, **job["arguments"])}
        except Interrupted:
            return True
        except Exception as error:  # the player is told, and play goes on
            answer = {"error": f"{type(error).__name__}: {error}"}
        self._jobs.pop(job["id"], None)
        self._send({"id": job["id"], **answer})
        return True

    def _most_urgent(self) -> Message | None:
        for message in self._poll():
            self.receive(message)
        return min(self._jobs.values(), key=lambda job: TASKS[job["task"]].priority, default=None)
