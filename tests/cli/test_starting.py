"""Starting Backbone while it runs, and stopping it from elsewhere."""

import os
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import pytest

from backbone.cli import instances
from tools.harness.server import COMMAND, Server, run

# As the command, but a new copy takes any free port, and not one of the usual ones.
ON_ANY_PORT = (
    *(sys.executable, "-c"),
    "from backbone.hosts.server import addresses; addresses._NEARBY_PORTS = 0; "
    "from backbone.cli import main; main()",
)


@pytest.fixture
def start_plainly(start_server):
    return lambda *flags: start_server(*flags, port=None, command=ON_ANY_PORT)


def test_a_second_start_opens_the_running_table(start_server, tmp_path, monkeypatch):
    server = start_server()
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    result = run("play", "fort", 7, home=server.home)
    address = f"{server.url}/?game=fort&deal=7"
    assert (result.returncode, result.stdout) == (0, f"Backbone is at {address}\n")
    assert opened.read_text() == f"{address}\n"


def test_starts_at_the_same_moment_make_one_copy(tmp_path):
    env = os.environ | {"BACKBONE_HOME": tmp_path}
    starts = [
        subprocess.Popen([*ON_ANY_PORT, "--no-browser"], stdout=subprocess.PIPE, env=env)
        for _ in range(3)
    ]
    try:
        assert len({start.stdout.readline() for start in starts}) == 1
        assert run("stop", home=tmp_path).stdout == "Backbone has stopped.\n"
        assert [start.wait() for start in starts] == [0, 0, 0]
        assert "not running" in run("stop", home=tmp_path).stdout
    finally:
        for start in starts:
            start.kill()
            start.communicate()


def test_another_folder_or_a_port_gets_its_own_copy(start_server, tmp_path):
    first = start_server()
    second = start_server()
    elsewhere = Server(tmp_path / "other", port=None, command=ON_ANY_PORT)
    try:
        assert len({first.port, second.port, elsewhere.port}) == 3
    finally:
        elsewhere.kill()
    refused = run("--port", first.port, home=first.home)
    assert (refused.returncode, "Can't use port" in refused.stderr) == (2, True)
    first.kill()
    assert second.url in run("--no-browser", home=first.home).stdout


def test_a_killed_copy_is_not_waited_for(start_server, start_plainly):
    start_server().kill()
    server = start_plainly()
    assert server("catalogue")
    assert [instance.port for instance in instances.running_instances(server.home)] == [server.port]


def test_a_suspended_copy_does_not_count(start_server, monkeypatch):
    server = start_server()
    (instance,) = instances.running_instances(server.home)
    assert instance.answers()
    server.process.send_signal(signal.SIGSTOP)
    monkeypatch.setattr(instances, "_ANSWER_SECONDS", 0.2)
    monkeypatch.setattr(instances, "_STOP_SECONDS", 0.2)
    assert not instance.answers()
    assert not instance.stop()


def test_lan_beside_a_copy_without_it_serves_on_a_port_of_its_own(start_server, start_plainly):
    private = start_server()
    shared = start_plainly("--lan")
    assert shared.port != private.port
    assert shared.http.get("/devices").status_code == 403
    assert private("catalogue")

    again = run("--lan", "--no-browser", home=shared.home).stdout
    assert shared.address in again
    assert f":{shared.port}/?{urlsplit(shared.address).query}" in again.rpartition("or open")[2]


def test_a_start_beside_a_lan_copy_is_let_in_even_with_a_new_token(start_server):
    server = start_server("--lan")
    address = run("--no-browser", "--reset-token", home=server.home).stdout.split()[-1]
    assert httpx.get(address, follow_redirects=True, trust_env=False).status_code == 200
    assert server.http.get(server.address).status_code == 403


def test_a_console_without_block_characters_gets_no_garbled_code(start_server):
    server = start_server("--lan")
    env = os.environ | {"BACKBONE_HOME": server.home, "PYTHONIOENCODING": "cp1252"}
    said = subprocess.check_output([*COMMAND, "--lan", "--no-browser"], env=env, text=True)
    assert "or open http" in said
    assert "??" not in said
