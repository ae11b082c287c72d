"""The coach's process, which runs its jobs and compiles new families in other processes."""

import os
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from threading import RLock

from backbone.coach.worker.jobs import JobQueue, Message
from backbone.coach.worker.preparing import is_compiled
from backbone.engine import CATALOGUE
from backbone.kernels import cache
from backbone.processes import Send, WorkerProcess, connect_to_parent


class BackgroundCompiler:
    """Holds a new family's jobs while another process compiles it, so the rest are still done."""

    def __init__(self, pass_on: Send) -> None:
        self._pass_on = pass_on
        self._lock = RLock()
        self._met: set[str] = set()
        self._held: dict[str, list[Message]] = {}

    def receive(self, message: Message) -> None:
        family = _family_of(message.get("arguments", {}))
        with self._lock:
            if family and family not in self._met:
                self._met.add(family)
                # The work comes back through the cache, so that must be writable.
                if not is_compiled(family) and cache.write("writable", b""):
                    self._compile(family)
            if family in self._held:
                self._held[family].append(message)
                return
            for jobs in self._held.values():  # it may cancel one of these
                jobs[:] = [job for job in jobs if job["id"] != message["id"]]
            self._pass_on(message)

    def _compile(self, family: str) -> None:
        with suppress(OSError):  # then the first job compiles
            compiler = WorkerProcess(
                "backbone.coach.worker.compiler", lambda _: None, lambda _: self._release(family)
            )
            compiler.send(family)
            self._held[family] = []

    def _release(self, family: str) -> None:
        with self._lock:
            for job in self._held.pop(family):
                self._pass_on(job)


def _family_of(arguments: Message) -> str | None:
    """A job names a family, a game, or a record as we write them."""
    if "family" in arguments:
        return str(arguments["family"])
    header = str(arguments.get("record", "")).partition("game: ")[2].partition("\n")[0]
    variant = CATALOGUE.get(str(arguments.get("game", header)))
    return variant.family if variant else None


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # the table comes first
    inbox: SimpleQueue[Message] = SimpleQueue()

    def arrivals() -> Iterator[Message]:
        while not inbox.empty():
            yield inbox.get()

    jobs = JobQueue(connect_to_parent(BackgroundCompiler(inbox.put).receive), arrivals)
    while True:
        if not jobs.run_next():
            jobs.receive(inbox.get())
