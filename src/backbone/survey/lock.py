"""Keeps two surveys from writing one file. The system frees the lock of a killed process."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from backbone.survey.errors import SurveyError


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Lock a file beside this one, which itself is replaced from time to time."""
    lock_path = path.with_name(f".{path.name}.lock")
    while True:
        with lock_path.open("ab") as lock:
            if not _try_lock(lock.fileno()):
                raise SurveyError(f"Another survey is writing {path}: wait for it, or stop it.")
            if os.fstat(lock.fileno()).st_nlink == 0:
                continue  # its last holder has just removed it
            try:
                yield
            finally:
                if sys.platform == "win32":
                    lock.close()  # there an open file can't be removed
                with suppress(OSError):
                    lock_path.unlink()
            return


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
