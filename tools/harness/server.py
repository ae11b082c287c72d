"""A real Backbone server in its own process."""

import os
import signal
import subprocess
import sys
import time
from dataclasses import asdict
from urllib.parse import urlsplit

import httpx

from backbone.store.results import Figures
from tools.harness.client import Client
from tools.harness.processes import children

COMMAND = (sys.executable, "-m", "backbone")


def until(condition, seconds=60):
    """Wait for something that must come. The limit only stops a hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def run(*words, home, stdin=None):
    return subprocess.run(
        [*COMMAND, *map(str, words)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "BACKBONE_HOME": str(home), "COLUMNS": "120"},
        check=False,
    )


class Server(Client):
    def __init__(self, home, *flags, command=COMMAND, port=0, **popen):
        self.home, self.port = home, port
        self._words = [*command, "play", "--no-browser", *flags]
        self._popen = popen
        self.start()

    def start(self):
        port = [] if self.port is None else ["--port", str(self.port)]
        self.process = subprocess.Popen(
            [*self._words, *port],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, "BACKBONE_HOME": str(self.home)},
            **self._popen,
        )
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        self.address = line.split()[-1]
        self.port = urlsplit(self.address).port
        self.url = f"http://127.0.0.1:{self.port}"
        limits = httpx.Limits(keepalive_expiry=1)  # well before the server closes a connection
        self.http = httpx.Client(base_url=self.url, timeout=120, trust_env=False, limits=limits)

    def kill(self):
        return self.stop(signal.SIGKILL)

    def stop(self, how=signal.SIGINT):
        """Returns what the server wrote to standard error."""
        self.http.close()
        self.process.send_signal(how)
        return self.process.communicate(timeout=60)[1]

    def workers(self):
        return children(self.process.pid, naming="worker.main")

    def send(self, operation, request):
        return self.http.post(f"/operations/{operation}", content=request).raise_for_status().json()

    def figures(self, game):
        """The game's figures under its standard rules."""
        found = (each for each in self("statistics") if (each["id"], each["options"]) == (game, ""))
        return next(found, {"figures": asdict(Figures())})["figures"]
