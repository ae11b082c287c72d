"""Worker processes: their messages, their ends, and what their own code can't disturb."""

import os
from queue import SimpleQueue

import pytest

from backbone.processes import WorkerProcess

ECHO = """
import os, queue, sys
from backbone.processes import connect_to_parent

def main():
    print("a greeting before the channel is up", flush=True)
    requests = queue.SimpleQueue()
    send = connect_to_parent(requests.put)
    while True:
        send(eval(requests.get()))
"""


@pytest.fixture
def worker(tmp_path, monkeypatch):
    """A worker that evaluates what it is sent, and the queue of its answers and its end."""
    (tmp_path / "echo.py").write_text(ECHO)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    heard = SimpleQueue()
    process = WorkerProcess("echo", heard.put, lambda status: heard.put(("ended", status)))
    yield process, heard
    process.close()


def test_standard_input_is_not_the_pipe_that_a_thread_waits_on(worker):
    # On Windows a library that touched that pipe while loading would hang.
    process, heard = worker
    process.send("[os.path.samestat(os.fstat(0), os.stat(os.devnull)), sys.stdin.read()]")
    assert heard.get() == [True, ""]


def test_no_print_passes_for_an_answer(worker):
    process, heard = worker
    process.send("[print(1, flush=True), os.write(1, b'2\\n'), '♠']")
    assert heard.get() == [None, 2, "♠"]


def test_its_end_is_reported_after_its_answers_and_later_messages_are_harmless(worker):
    process, heard = worker
    process.send("1")
    process.send("os._exit(7)")
    assert [heard.get(), heard.get()] == [1, ("ended", 7)]
    process.send("2")


def test_sending_to_a_stalled_worker_does_not_wait(worker):
    process, heard = worker
    process.send("os.kill(os.getpid(), __import__('signal').SIGSTOP)")
    for _ in range(100):
        process.send(repr("x" * 100_000))
    process.close()
    assert heard.get() == ("ended", -9)
