"""A process that compiles one family into the cache, and ends."""

from queue import SimpleQueue

from backbone.coach.worker.preparing import prepare
from backbone.processes import connect_to_parent


def main() -> None:
    families: SimpleQueue[str] = SimpleQueue()
    connect_to_parent(families.put)
    prepare(families.get())
