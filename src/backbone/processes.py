"""Worker processes, which trade lines of JSON with the process that started them.

They are plain subprocesses. Unlike those of `multiprocessing` they don't import the caller's
script again, and the death of one doesn't break the others. Each ends as soon as its input
closes, so it can't outlive its parent, even a killed one.
"""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, TextIO

Send = Callable[[Any], None]

_STD_INPUT_HANDLE = -10


class WorkerProcess:
    """Runs `module.main()`. Raises OSError if no process can be started.

    A thread gives each of the worker's messages to `receive`, and at last its exit status to
    `ended`. What the worker prints goes to standard error, unless it is `quiet`.
    """

    def __init__(
        self, module: str, receive: Send, ended: Callable[[int], None], *, quiet: bool = False
    ) -> None:
        root = Path(__file__).parents[1]  # the caller may have found us by a path of its own
        program = f"import sys; sys.path.append({str(root)!a}); from {module} import main; main()"
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if quiet or not sys.__stderr__ else None,
            encoding="utf-8",
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            # Ctrl-C is for the parent, which then ends the worker.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._outbox: SimpleQueue[str | None] = SimpleQueue()
        Thread(target=self._write, daemon=True).start()
        Thread(target=self._read, args=(receive, ended), daemon=True).start()

    def send(self, message: object) -> None:
        """Never waits, even for a stalled worker whose pipe is full."""
        self._outbox.put(json.dumps(message))

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:  # `_read` reports a death
            while line := self._outbox.get():
                print(line, file=pipe, flush=True)

    def _read(self, receive: Send, ended: Callable[[int], None]) -> None:
        assert self._process.stdout
        try:
            with self._process.stdout as pipe:
                for line in pipe:
                    try:
                        message = json.loads(line)
                    except ValueError:  # printed as Python started, or torn by a kill
                        continue
                    receive(message)
        finally:
            self._outbox.put(None)
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)  # for its own exit status
            self.close()
            ended(self._process.returncode)


def connect_to_parent(receive: Send) -> Send:
    """In a worker: have a thread give each message to `receive`, and return the way to answer."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = _take_pipes()

    def listen() -> None:
        try:
            for line in requests:
                receive(json.loads(line))
        finally:
            os._exit(0)

    def send(message: object) -> None:
        try:
            print(json.dumps(message), file=answers, flush=True)
        except OSError:
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    return send


def _take_pipes() -> tuple[TextIO, TextIO]:
    """Move the pipes off standard input and output, where other code would meet them.

    A stray print must not pass for an answer. And on Windows, libraries such as SciPy's look at
    standard input as they load, which hangs while a thread is waiting on it.
    """
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    # The parent takes the closing of this one for the worker's end.
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8", closefd=False)
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if sys.platform == "win32":  # where `dup2` tells the system only in a console program
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(0))
        ctypes.windll.kernel32.SetStdHandle(_STD_INPUT_HANDLE, handle)
    return requests, answers
