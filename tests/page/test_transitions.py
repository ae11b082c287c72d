"""The page's transitions with the real coach, in Node. `npm test` runs those that need no coach."""

import os
import subprocess
import sys

import pytest

from tests.support.sampling import slow
from tools import ROOT

FOLDER = ROOT / "tests/page/transitions/coach"
FILES = sorted(path.name for path in FOLDER.glob("*.test.js"))


@pytest.mark.parametrize("file", [slow(it) if it == "storms.test.js" else it for it in FILES])
def test_transitions_with_the_coach(file):
    run = subprocess.run(
        ["node", "--test", FOLDER / file],
        cwd=ROOT,
        env={**os.environ, "PYTHON": sys.executable},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout
