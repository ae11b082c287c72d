"""A person who waits for the compiler is told so, once. A program is not."""

import os
import subprocess
import sys

import pytest

COMPILE_TWO_ENTRIES = """
from backbone.kernels.jit import entry

def one(): return 1
def two(): return 2

entry(one)() + entry(two)()
"""


def errors(cache, prelude="", stdout=subprocess.PIPE, stderr=subprocess.PIPE):
    command = [sys.executable, "-c", prelude + COMPILE_TWO_ENTRIES]
    environment = os.environ | {"BACKBONE_CACHE": str(cache)}
    return subprocess.run(command, env=environment, stdout=stdout, stderr=stderr, check=True).stderr


def shown_in_a_terminal(cache, *, is_piped=False):
    screen, terminal = pytest.importorskip("pty", reason="needs a Unix terminal").openpty()
    errors(cache, stdout=subprocess.PIPE if is_piped else terminal, stderr=terminal)
    os.write(terminal, b"end")
    shown = b""
    while not shown.endswith(b"end"):
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    return shown.removesuffix(b"end")


def test_a_terminal_is_told_once_and_only_the_first_time(tmp_path):
    assert shown_in_a_terminal(tmp_path).count(b"Compiling") == 1
    assert shown_in_a_terminal(tmp_path) == b""


def test_a_program_whose_output_is_piped_says_nothing(tmp_path):
    assert shown_in_a_terminal(tmp_path, is_piped=True) == b""


def test_a_notebook_is_told(tmp_path):
    assert b"Compiling" in errors(tmp_path, "import sys; sys.modules['ipykernel'] = sys")
