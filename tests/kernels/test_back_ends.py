"""Kernels give the native results as plain Python, and with their bounds checked."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from backbone.engine import CATALOGUE
from tests.support import fingerprints
from tests.support.sampling import slow
from tools.harness.wins import won_game

FAMILIES = list(dict.fromkeys(variant.family for variant in CATALOGUE.values()))
OTHERS = [family for family in FAMILIES if family != "casket"]
every_family = pytest.mark.parametrize("family", ["casket", *map(slow, OTHERS)])
PLAIN, CHECKED = {"BACKBONE_KERNELS": "plain"}, {"NUMBA_BOUNDSCHECK": "1"}
FEW_NODES = 200  # Plain Python is thousands of times slower.

OVERRUN = """
from backbone.kernels.jit import entry, kernel
from backbone.kernels.structs import Array, Int8, Struct, shaped

class Pile(Struct):
    cards: Array[Int8] = shaped(4)
    size: int

@kernel
def put(pile, place):
    pile.cards[place] = 1

@entry
def fill(pile, count):
    for place in range(count):
        put(pile, place)

fill(Pile.new(), 4)
print("within bounds")
fill(Pile.new(), 5)
"""


def run(environment, *words, typed=""):
    path = os.pathsep.join([str(Path(fingerprints.__file__).parent), *sys.path])
    return subprocess.run(
        [sys.executable, *words],
        env=os.environ | environment | {"PYTHONPATH": path},
        input=typed,
        capture_output=True,
        text=True,
        check=False,
    )


def evaluated(environment, call):
    done = run(environment, "-c", f"import json, fingerprints as f; print(json.dumps({call}))")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("environment", [PLAIN, CHECKED], ids=["plain", "checked"])
def test_an_overrun_into_the_next_field_is_caught(environment, tmp_path):
    done = run(environment | {"BACKBONE_CACHE": str(tmp_path)}, "-c", OVERRUN)
    assert done.stdout == "within bounds\n"
    assert "IndexError" in done.stderr


@pytest.mark.slow  # It compiles the family again, with the checks.
@pytest.mark.timeout(900)
@every_family
def test_no_kernel_leaves_its_bounds(family):
    assert evaluated(CHECKED, f"f.fingerprints({family!r})") == fingerprints.fingerprints(family)


@every_family
def test_plain_python_searches_as_compiled_code_does(family):
    win = won_game(family)
    games = [win.up_to(count) for count in (0, win.move_count - 40)]
    records = [game.to_record() for game in games]
    call = f"solved(f.Game.from_record(record).position, {FEW_NODES}) for record in {records}"
    native = [fingerprints.solved(game.position, FEW_NODES) for game in games]
    assert evaluated(PLAIN, f"[f.{call}]") == native


def test_a_debugger_stops_in_a_kernel_and_reads_its_records(tmp_path):
    script = tmp_path / "solve.py"
    script.write_text("import backbone as b\nb.solve(b.Game.deal('casket', 1).position, nodes=9)")
    stop = "from backbone.solver.search import loop\ntbreak loop._pop.__wrapped__"
    typed = f"{stop}\ncontinue\np 'nodes', progress.nodes\nquit\nquit\n"
    assert "('nodes', 1)" in run(PLAIN, "-m", "pdb", script, typed=typed).stdout


def test_an_unknown_back_end_is_refused():
    done = run({"BACKBONE_KERNELS": "fast"}, "-c", "import backbone.kernels.jit")
    assert "must be native or plain, not 'fast'" in done.stderr
