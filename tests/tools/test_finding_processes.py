"""The tests' own way to find processes, which must bear with those that have just ended."""

import subprocess
import sys

import psutil
import pytest

from tools.harness.processes import children, has_ended, kill_all
from tools.harness.server import until


@pytest.fixture
def child():
    command = [sys.executable, "-c", "input()", "a marked child"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        until(lambda: children(naming="a marked child"))
        yield process
        process.kill()


def test_a_child_is_found_by_its_command_line_until_it_ends(child):
    (found,) = children(naming="a marked child")
    assert found.pid == child.pid
    assert not children(naming="another child")
    kill_all([found])
    until(lambda: has_ended(found))
    assert found not in children()


def test_a_child_that_ends_once_it_is_listed_is_left_out(child, monkeypatch):
    listed = [psutil.Process(child.pid)]
    child.kill()
    child.wait()
    monkeypatch.setattr(psutil.Process, "children", lambda *_: listed)
    assert children() == []
    kill_all(listed)
