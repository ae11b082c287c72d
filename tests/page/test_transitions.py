"""The page's transitions with the real coach, in Node. `npm test` runs those that need no coach."""

import os
import subprocess
import sys

from tools import ROOT

TESTS = sorted(ROOT.glob("tests/page/transitions/coach/*.test.js"))


def test_the_four_questions():
    run = subprocess.run(
        ["node", "--test", "--test-concurrency=1", *TESTS],
        cwd=ROOT,
        env={**os.environ, "PYTHON": sys.executable},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout
