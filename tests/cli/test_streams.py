"""Commands whose streams are closed, full or narrow, whose text is odd, or that are cut short."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from backbone import Game
from tests.support.commands import run
from tools.harness.server import COMMAND, until

ESCAPE = "\x1b]0;title\x07\x9b2J\nx\u202e"
SLOW = pytest.mark.slow
# Rich, print and Typer each write in their own way. The slow cases repeat those three.
REPORTS = ["games", "games --json", "--help"]
MORE_REPORTS = [pytest.param(words, marks=SLOW) for words in ("show fort 1", "--version", "stats")]
NEEDS_FULL_DEVICE = pytest.mark.skipif(
    not Path("/dev/full").exists(), reason="there is no /dev/full"
)


def full(*values):
    return pytest.param(*values, marks=NEEDS_FULL_DEVICE)


def in_shell(line, **details):
    command = f"exec {shlex.join(COMMAND)} {line}"
    return subprocess.run(command, shell=True, capture_output=True, check=False, **details)


@pytest.mark.parametrize("words", REPORTS + MORE_REPORTS)
@pytest.mark.parametrize(
    ("redirect", "cause"), [(">&-", b"closed"), full(">/dev/full", b"No space")]
)
def test_output_that_cannot_be_written_is_one_sentence(words, redirect, cause):
    result = in_shell(f"{words} {redirect}")
    assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)
    assert cause in result.stderr


@pytest.mark.parametrize("words", REPORTS)
def test_a_reader_that_has_left_is_no_news(words):
    read_end, write_end = os.pipe()
    os.close(read_end)
    command = [*COMMAND, *words.split()]
    result = subprocess.run(command, stdout=write_end, stderr=subprocess.PIPE, check=False)
    os.close(write_end)
    assert (result.returncode, result.stderr) == (1, b"")


@NEEDS_FULL_DEVICE
def test_a_win_is_saved_though_it_cannot_be_printed(tmp_path):
    assert in_shell("solve fort 1 --save win.txt >/dev/full", cwd=tmp_path).returncode == 1
    assert Game.from_record((tmp_path / "win.txt").read_bytes()).is_won


@pytest.mark.parametrize(
    "redirect", [pytest.param("2>&-", marks=SLOW), full("2>/dev/full"), "2>&- <&-"]
)
def test_without_standard_error_the_result_and_the_status_stay_true(redirect):
    refused = in_shell(f"show frot 1 {redirect}")
    assert (refused.returncode, refused.stdout) == (2, b"")
    surveyed = in_shell(f"survey fort --deals 1-2 --jobs 1 --nodes 100000 {redirect}")
    assert (surveyed.returncode, surveyed.stdout.split(b":")[0]) == (0, b"Fort, deals 1-2")


@pytest.mark.parametrize("redirect", ["<&-", "0>/dev/null"])
def test_input_that_cannot_be_read_is_one_sentence(redirect):
    result = in_shell(f"show - {redirect}")
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    assert b"standard input" in result.stderr


@pytest.mark.parametrize("redirect", [">&- 2>&- <&-", full(">/dev/full")])
def test_the_table_is_served_though_nothing_can_be_printed(tmp_path, redirect):
    command = f"exec {shlex.join(COMMAND)} --no-browser --lan --port 0 {redirect}"
    with subprocess.Popen(command, shell=True, env=os.environ | {"BACKBONE_HOME": tmp_path}) as it:
        try:
            until(lambda: list(tmp_path.glob("running/*-lan.lock")))
            assert "already running" in run("--no-browser", home=tmp_path).stderr
        finally:
            it.kill()


@pytest.mark.parametrize(
    "line",
    [
        "show {}.txt",
        "show {} 1",
        "show fort {}",
        "show fort 1 --set {}=1",
        "show fort 1 2 {}",
        "show --{}",
        "{}",
        "solve well 1 --nodes 1 --save {}",
        "solve fort 1 --save absent/{}",
        "survey fort --out absent/{}",
        "survey fort --plot {}",
        "survey fort --player {}",
    ],
)
def test_a_users_text_never_commands_the_terminal(tmp_path, line):
    result = run(*(word.format(ESCAPE) for word in line.split()), home=tmp_path)
    assert "0;title" in result.stderr
    assert not set("\x1b\x07\x9b\u202e") & set(result.stdout + result.stderr)
    assert "\nx" not in result.stderr


def test_nor_does_the_data_folders_name(tmp_path):
    home = tmp_path / ESCAPE
    home.mkdir()
    (home / "backbone.sqlite3").write_text("Not a database, but long enough to look like one. " * 9)
    said = run("stats", home=home).stderr
    assert "0;title" in said
    assert "\x1b" not in said


@pytest.mark.parametrize(
    "encoding", ["cp1252", *(pytest.param(name, marks=SLOW) for name in ("cp437", "ascii"))]
)
def test_a_console_without_suits_gets_their_letters(encoding):
    def printed(words, encoding):
        result = in_shell(words, env=os.environ | {"PYTHONIOENCODING": encoding})
        return (result.stdout + result.stderr).decode(encoding).replace("\xa0", " ")

    letters = str.maketrans("♣♠♥♦", "CSHD")
    assert printed("show well 1", encoding) == printed("show well 1", "utf-8").translate(letters)
    for words in ("rules braid", "show fort x"):
        assert "?" not in printed(words, encoding)


@pytest.mark.parametrize(
    "module", ["backbone.cli.streams", "backbone.engine", "typer", "numba", "llvmlite.binding"]
)
def test_ctrl_c_while_importing_ends_it_in_silence(module):
    program = f"""
import signal, sys
class Interrupt:
    def find_spec(self, name, *_):
        if name == {module!r}:
            signal.raise_signal({int(signal.SIGINT)})
sys.meta_path.insert(0, Interrupt())
from backbone.cli import main
main()
"""
    command = [sys.executable, "-c", program, "solve", "fort", "1"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout) == (130, "")
    assert "Traceback" not in result.stderr
