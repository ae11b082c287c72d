"""Icons for each system. Only Linux's own launcher is at hand, so the others' files are read."""

import os
import plistlib
import shutil
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import httpx
import pytest
from PIL import Image

from backbone.cli import launchers
from tests.support.commands import run
from tools.harness.server import until

AWKWARD = 'a "b" $c \\ `d` 50% it\'s é'


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    """A user's folder with a desktop, a browser and dialogs, of which `told` keeps a record."""
    for folder in ("Desktop", "bin"):
        (tmp_path / folder).mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("browser", "zenity", "osascript"):
        program(tmp_path, name, f'echo $@ >> "{tmp_path}/told"')  # unquoted, so on one line
    monkeypatch.setenv("BROWSER", str(tmp_path / "bin" / "browser"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    return tmp_path


@pytest.fixture
def home(user):
    yield user / AWKWARD
    run("stop", home=user / AWKWARD)


def program(user, name, script):
    (user / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
    (user / "bin" / name).chmod(0o755)


def told(user, count=1):
    def lines():
        found = (user / "told").read_text().splitlines() if (user / "told").exists() else []
        return len(found) >= count and found

    return until(lines)


@pytest.mark.skipif(sys.platform != "linux", reason="the command makes this system's own icon")
def test_the_linux_entry_is_valid_and_can_be_removed(user, home):
    assert run("shortcut", "--lan", home=home).stdout.count("Made ") == 2
    entries = list(user.rglob("*.desktop"))
    assert {path.parent.name for path in entries} == {"applications", "Desktop"}
    for path in entries:
        assert os.access(path, os.X_OK)
        entry = ConfigParser(interpolation=None)
        entry.read(path)
        assert entry["Desktop Entry"]["Exec"].endswith('"play" "--lan"')
        assert Image.open(entry["Desktop Entry"]["Icon"]).size == (256, 256)
    assert run("shortcut", home=home).returncode == 0
    assert run("shortcut", "--remove", home=home).stdout.count("Removed ") == 2
    assert not list(user.rglob("*.desktop"))


def click_on_linux(launcher):
    subprocess.run(["gio", "launch", launcher.in_menu()], check=True)


def click_on_a_mac(launcher):
    facts = plistlib.loads((launcher.in_menu() / "Contents" / "Info.plist").read_bytes())
    assert Image.open(launcher.in_menu() / "Contents" / "Resources" / facts["CFBundleIconFile"])
    subprocess.run(
        [launcher.in_menu() / "Contents/MacOS" / facts["CFBundleExecutable"]], check=True
    )


@pytest.mark.parametrize(
    ("kind", "click"),
    [(launchers.DesktopEntry, click_on_linux), (launchers.MacApplication, click_on_a_mac)],
)
def test_a_click_opens_the_table_of_its_data_folder(user, home, kind, click):
    if click is click_on_linux and not (sys.platform == "linux" and shutil.which("gio")):
        pytest.skip("it needs Linux, with gio installed")
    launcher = kind(home, ["play", "--port", "0"])
    launcher.install()
    click(launcher)
    (address,) = told(user)
    assert httpx.get(address, trust_env=False, timeout=60).status_code == 200
    assert address in (home / "backbone.log").read_text()

    launcher.words = ["play"]
    launcher.install()
    click(launcher)
    assert told(user, 2) == [address, address]


def test_another_program_of_the_same_name_is_left_alone(user, home):
    facts = user / "Applications" / "Backbone.app" / "Contents" / "Info.plist"
    facts.parent.mkdir(parents=True)
    facts.write_bytes(plistlib.dumps({"CFBundleIdentifier": "other"}))
    with pytest.raises(OSError, match="another program"):
        launchers.MacApplication(home, ["play"]).install()
    assert facts.exists()


def test_the_windows_link_runs_python_without_a_window(user, monkeypatch):
    written = []
    monkeypatch.setattr(launchers, "write_link", lambda *given: written.append(given))
    monkeypatch.setattr(sys, "executable", str(user / "bin" / "python.exe"))
    program(user, "pythonw.exe", "")
    launchers.WindowsLink(Path("Игры Łukasza"), ["play"]).write(user / "Backbone.lnk")
    ((_, target, arguments, icon, _),) = written
    assert target.endswith("pythonw.exe")
    assert arguments == '-P -m backbone.cli.desktop "Игры Łukasza" play'
    assert (256, 256) in Image.open(icon).info["sizes"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows writes its shortcuts")
def test_a_windows_link_holds_letters_of_any_code_page(tmp_path):
    (folder := tmp_path / "Łukasz Игорь 山田").mkdir()
    launchers.WindowsLink(folder, ["play"]).write(folder / "Backbone.lnk")
    assert folder.name.encode("utf-16-le") in (folder / "Backbone.lnk").read_bytes()


def test_a_folder_that_cannot_be_written_is_one_sentence(user, home):
    for folder in (".local", "Applications"):
        (user / folder).write_text("a file, where a folder should be")
    result = run("shortcut", home=home)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize(
    ("words", "broken", "cause"),
    [
        ("play frot", None, "did you mean fort"),
        ("play --port 0 --no-browser", "typer", "ImportError: an upgrade broke me"),
        ("play --port 0 --no-browser", "uvicorn", "ImportError: an upgrade broke me"),
    ],
)
def test_without_a_terminal_an_error_comes_as_a_dialog(
    user, home, monkeypatch, words, broken, cause
):
    (user / "bin" / f"{broken}.py").write_text("raise ImportError('an upgrade broke me')")
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", str(user / "bin"), prepend=os.pathsep)
        arguments = launchers.DesktopEntry(home, []).arguments(words.split())
        assert subprocess.call([sys.executable, *arguments]) > 0
    assert cause in told(user)[0]
    assert cause in (home / "backbone.log").read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's own browser would open")
def test_so_does_the_address_when_no_browser_opens(user, home):
    program(user, "browser", "exit 1")
    arguments = launchers.DesktopEntry(home, []).arguments(["play", "--port", "0"])
    with subprocess.Popen([sys.executable, *arguments]) as server:
        try:
            assert "go to http://127.0.0.1:" in told(user)[0]
        finally:
            server.kill()
