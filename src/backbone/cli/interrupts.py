"""Ctrl-C ends the command on the spot.

Raised as an exception inside an import or a compiler, it may be swallowed or turn into another.
"""

import os
import signal

INTERRUPTED = 130


def exit_on_ctrl_c(status: int = INTERRUPTED) -> None:
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: os._exit(status))


def raise_on_ctrl_c() -> None:
    """For work that has something to save. A second Ctrl-C still ends it on the spot."""

    def interrupt(*_: object) -> None:
        exit_on_ctrl_c()
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, interrupt)
