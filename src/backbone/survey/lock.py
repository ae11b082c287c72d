"""Keeps two surveys from writing one file. The system frees the lock of a killed process."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from backbone.survey.errors import SurveyError


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Lock a file beside this one, which itself is replaced from time to time."""
    path.parent.stat()  # FileLock would make a folder that was misspelt
    lock_path = path.with_name(f".{path.name}.lock")
    try:
        held = FileLock(lock_path).acquire(blocking=False)
    except Timeout:
        raise SurveyError(f"Another survey is writing {path}: wait for it, or stop it.") from None
    with held:
        try:
            yield
        finally:
            with suppress(OSError):  # on Windows the release removes it
                lock_path.unlink()
