"""A variation needs only its catalogue entry and one command. This adds one to a copy."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.playing_a_new_variation import ID
from tools import ROOT

ENTRY = f"""
    Variant("{ID}", "Tiny Fort", FortRules, "A braid of four.", {{"braid": 4}}, (), "fort"),"""
PER_GAME_TESTS = [
    *("tests/engine/test_game.py", "tests/engine/test_conformance.py", "tests/test_docs.py"),
    *("tests/solver/test_signature.py", "tests/solver/test_winning_lines.py"),
    *("tests/coach/test_daily_deals.py", "tests/coach/test_maxims.py"),
    *("tests/survey/test_published_odds.py", "tests/support/playing_a_new_variation.py"),
]
ABOUT_EVERY_GAME = ["names_every_game", "keeps_its_deal", "same_figures", "once_added"]


@pytest.mark.slow
def test_an_entry_and_one_command_make_a_whole_game(tmp_path):
    def python(*words):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "src")}
        done = subprocess.run(
            [sys.executable, *words], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    for folder in ("src", "tools", "tests", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    catalogue = tmp_path / "src/backbone/engine/catalogue.py"
    source = catalogue.read_text(encoding="utf-8")
    catalogue.write_text(source.replace("_VARIANTS = (", f"_VARIANTS = ({ENTRY}"), encoding="utf-8")

    german = ("--translation", "de", "Kleines Fort", "Ein Zopf aus vier Karten.")
    python("-m", "tools.data.add_variation", ID, "--deals", "2", *german)
    assert "making" not in python("-m", "tools.data.add_variation", ID)
    report = python(
        "-m", "pytest", "-v", *PER_GAME_TESTS, "-k", " or ".join([ID, *ABOUT_EVERY_GAME])
    )
    assert f"[{ID}] PASSED" in report
    assert "once_added PASSED" in report
