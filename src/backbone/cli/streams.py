"""Standard streams that may be closed, full, or unable to show a suit."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from collections.abc import Callable
from typing import TextIO

_ASCII_SUBSTITUTES = dict(zip("♣♠♥♦“”‘’–—•×→", "CSHD\"\"''--*x>", strict=True))
_TEXT_DIRECTION = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class OutputFailed(Exception):
    """Standard output takes nothing more. With no message, its reader closed the pipe."""


def printable(text: str) -> str:
    """Text with nothing in it that could command a terminal or break the line."""
    return "".join(
        "?" if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _TEXT_DIRECTION else c
        for c in text
    )


def guard_streams() -> None:
    """From now on a failure of standard output raises OutputFailed, and one of error is ignored."""
    codecs.register_error("substitute", _substitute)
    while (descriptor := os.open(os.devnull, os.O_RDONLY)) <= 2:
        os.set_inheritable(descriptor, True)  # or a file opened later would take its number
    os.close(descriptor)
    sys.stdout = _GuardedStream(sys.stdout, is_stdout=True)
    sys.stderr = _GuardedStream(sys.stderr, is_stdout=False)


class _GuardedStream(io.TextIOWrapper):
    def __init__(self, stream: TextIO | None, *, is_stdout: bool) -> None:
        buffer, encoding = (stream.buffer, stream.encoding) if stream else (io.BytesIO(), "utf-8")
        super().__init__(buffer, encoding, "substitute")
        self.reconfigure(line_buffering=not is_stdout or buffer.isatty())
        self._stream = stream  # it would close the buffer if it were let go
        self._is_stdout = is_stdout

    def write(self, text: str) -> int:
        if self._stream:
            self._guarded(lambda: io.TextIOWrapper.write(self, text))
        elif text and self._is_stdout:
            raise OutputFailed("Can't write the result, as standard output is closed.")
        return len(text)

    def flush(self) -> None:
        self._guarded(super().flush)

    def _guarded(self, action: Callable[[], object]) -> None:
        try:
            action()
        except OSError as error:
            # What is left in the buffer would fail again as Python ends.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is Windows' word for it
                message = ""
            else:
                message = f"Can't write the result: {error.strerror}."
            if self._is_stdout:
                raise OutputFailed(message) from None


def _substitute(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", missing).encode("ascii", "ignore").decode()
    return _ASCII_SUBSTITUTES.get(missing) or unaccented or "?", error.start + 1
