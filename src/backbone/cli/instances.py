"""The copies of Backbone that are serving a data folder.

Each holds a lock on a file named after its port, which the system frees however the copy ends.
"""

import re
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from filelock import FileLock, Timeout

_NAME = re.compile(r"([0-9]{1,5})(-lan)?\.lock")
_ANSWER_SECONDS = 15  # a copy that has just started is still loading
_START_LOCK_SECONDS = 60
_STOP_SECONDS = 15
_POLL_SECONDS = 0.5


@dataclass(frozen=True)
class Instance:
    home: Path
    port: int
    lan: bool

    @property
    def _lock(self) -> Path:
        return _folder(self.home) / f"{self.port}{'-lan' * self.lan}.lock"

    @property
    def _stop_request(self) -> Path:
        return self._lock.with_suffix(".stop")

    @contextmanager
    def registered(self) -> Iterator[None]:
        """Be this copy, for others to find and to stop. A read-only folder prevents only that."""
        with ExitStack() as stack:
            with suppress(OSError):
                self._stop_request.unlink(missing_ok=True)
                stack.enter_context(FileLock(self._lock).acquire(timeout=1))
                threading.Thread(target=self._await_stop_request, daemon=True).start()
            yield

    def is_running(self) -> bool:
        try:
            with FileLock(self._lock).acquire(blocking=False):
                self._stop_request.unlink(missing_ok=True)
                self._lock.unlink()
        except Timeout:
            return True
        except OSError:  # Windows removes a lock only as it is released
            pass
        return False

    def answers(self) -> bool:
        """False for a copy that is suspended, ending, or on a computer that shares the folder."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=_ANSWER_SECONDS)
        try:
            connection.request("HEAD", "/")
            return "Content-Security-Policy" in connection.getresponse().headers
        except (OSError, HTTPException):
            return False
        finally:
            connection.close()

    def stop(self) -> bool:
        """Ask the copy to end as at Ctrl-C, and say whether it did."""
        with suppress(OSError):
            self._stop_request.touch()
        deadline = time.monotonic() + _STOP_SECONDS
        while (is_running := self.is_running()) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS / 5)
        return not is_running

    def _await_stop_request(self) -> None:
        while not self._stop_request.exists():
            time.sleep(_POLL_SECONDS)
        signal.raise_signal(signal.SIGTERM)


def running_instances(home: Path) -> list[Instance]:
    """The newest comes first."""
    found = []
    with suppress(OSError):
        for path in _folder(home).iterdir():
            if (name := _NAME.fullmatch(path.name)) and int(name[1]) < 1 << 16:
                with suppress(OSError):
                    found.append(
                        (path.stat().st_mtime, Instance(home, int(name[1]), bool(name[2])))
                    )
    return [
        instance
        for _, instance in sorted(found, key=lambda each: -each[0])
        if instance.is_running()
    ]


@contextmanager
def start_lock(home: Path) -> Iterator[None]:
    """One start at a time, so that an icon clicked twice makes one copy."""
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(FileLock(_folder(home) / "starting.lock", _START_LOCK_SECONDS))
        yield


def _folder(home: Path) -> Path:
    return home / "running"
