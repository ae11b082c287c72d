"""Tells a person at a terminal or in a notebook why the first call is slow."""

import math
import sys
import time

_NOTICE = (
    "Compiling the solver for this computer. "
    "That happens once for each family of games, and can take half a minute."
)
_PAUSE_SECONDS = 2.0  # Entries that are compiled closer together share one notice.

_last_finished = -math.inf


def compiling_starts() -> None:
    if time.monotonic() - _last_finished > _PAUSE_SECONDS and _is_watched():
        print(_NOTICE, file=sys.stderr, flush=True)


def compiling_ends() -> None:
    global _last_finished
    _last_finished = time.monotonic()


def _is_watched() -> bool:
    """A worker process shares its parent's standard error, but its output is a pipe."""
    is_terminal = all(stream and stream.isatty() for stream in (sys.stdout, sys.stderr))
    return is_terminal or "ipykernel" in sys.modules
