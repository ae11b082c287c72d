import subprocess
import sys

import pytest


def test_schemathesis_finds_no_server_error(start_server, tmp_path):
    server = start_server()
    for game in ("braid", "backbone", "well"):
        server.play(server.deal(game), "draw")
    words = (
        f"run {server.url}/api/openapi.json --checks not_a_server_error --seed 1 --max-examples 25"
        " --phases coverage,fuzzing --suppress-health-check all --request-timeout 120 --no-color"
    )
    run = subprocess.run(
        [sys.executable, "-m", "schemathesis.cli", *words.split()],
        capture_output=True,
        text=True,
        cwd=tmp_path,
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in server.stop()


@pytest.mark.parametrize("path", ["open", "deal", "guide", "settings", "import", "games/1/act"])
@pytest.mark.parametrize(
    "body",
    [
        b"\xff\xfe\x00",
        b'{"game": "\\ud800"}',
        b'{"\\ud800": 1}',
        b'{"game": "braid", "options": {"game": 1, "deal": 2}}',
        b'{"revision": 0, "action": "undo", "seconds": NaN}',
        pytest.param(b"[" * 100_000, id="deep"),
        pytest.param(b'{"game": "braid", "options": {"decks": 1' + b"0" * 5000 + b"}}", id="huge"),
    ],
)
def test_a_malformed_body_gets_a_reason(server, path, body):
    answer = server.http.post(
        f"/api/{path}", content=body, headers={"content-type": "application/json"}
    )
    assert answer.status_code in (400, 422)
    assert answer.json()["error"]


@pytest.mark.parametrize(
    "path",
    ["/static/%00", "/static/..%2fapp.py", "/static/" + "a" * 5000, "/api/games/1e9", "/%ff"],
)
def test_a_malformed_path_is_refused(server, path):
    assert server.http.get(path).status_code in (400, 404, 422)
