"""Runs `backbone` in the test's own process, which saves a start of Python and of the solver."""

import io
import os
import signal
from contextlib import redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest import mock

from backbone.cli import app


def run(*words, home, stdin=""):
    """As `tools.harness.server.run`, for a test that needs no real streams or signals."""
    out, err, on_ctrl_c = io.StringIO(), io.StringIO(), signal.getsignal(signal.SIGINT)
    with (
        mock.patch.dict(os.environ, BACKBONE_HOME=str(home), COLUMNS="120"),
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()))),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            status = app.run(list(map(str, words)))
        finally:
            signal.signal(signal.SIGINT, on_ctrl_c)
    return CompletedProcess(words, status, out.getvalue(), err.getvalue())
