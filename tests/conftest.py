import gc
import os
import signal
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import asdict

from backbone.service.operations.settings import Settings
from backbone.store.database import FILE_NAME
from backbone.store.facts import CHALLENGE
from tools.harness.server import Server

pytest_plugins = ["tests.support.page_fixtures"]

# A run in the background ignores Ctrl-C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Positions are many and hold no cycles. At the usual pace, looking for some takes 6% of the time.
gc.set_threshold(50_000, 20, 20)


def pytest_xdist_auto_num_workers():
    """One more than the cores, as a test of the page often waits for a frame or a timer."""
    return min((os.cpu_count() or 1) + 1, 5)


@pytest.fixture(autouse=True)
def _keep_off_the_players_data(tmp_path, monkeypatch):
    monkeypatch.setenv("BACKBONE_HOME", str(tmp_path / "default-home"))


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("home"))
    yield server
    assert "Traceback" not in server.stop()


@pytest.fixture
def server(_shared_server):
    """A server that other tests have used, less what would change how a deal opens."""
    with closing(sqlite3.connect(_shared_server.home / FILE_NAME, timeout=60)) as store, store:
        store.execute("DELETE FROM events WHERE kind = ?", [CHALLENGE])
    _shared_server.choose(**asdict(Settings()))
    return _shared_server


@pytest.fixture
def start_server(tmp_path):
    """Starts servers of the test's own, which share a new data folder."""
    started = []

    def start(*flags, **details):
        started.append(Server(tmp_path / "home", *flags, **details))
        return started[-1]

    yield start
    for server in started:
        if server.process.returncode is None:
            server.kill()


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def other_browser(request, tmp_path_factory):
    """Real Firefox, then real WebKit, each with a new profile for a module's tests."""
    from tests.support import other_browsers  # its drivers are slow to import

    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser
