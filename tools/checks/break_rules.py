"""Make each pruning rule unsound in turn, and show that a test then fails.

python -m tools.checks.break_rules [WORD ...]

The faults are listed in tests/solver/unsound/*.toml, and a word picks those whose family or name
holds it. Each is made in a copy of the source. A [[rule]] has:

name     What the fault wrongly assumes.
file     A path under src/backbone/solver/families.
sound    Text that occurs once in that file…
unsound  …and what replaces it.
test     The test that must then fail an assertion, as a pytest id under tests/solver.
plain    Optional: true if the test is quicker with uncompiled kernels than with compiling them.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from tools import ROOT

SOLVER = Path("src/backbone/solver/families")
TESTS = ROOT / "tests/solver"


class Fault(NamedTuple):
    family: str
    name: str
    file: str
    sound: str
    unsound: str
    test: str
    plain: bool = False


def faults() -> Iterator[Fault]:
    for path in sorted((TESTS / "unsound").glob("*.toml")):
        for rule in tomllib.loads(path.read_text(encoding="utf-8"))["rule"]:
            yield Fault(path.stem, **rule)


def broken_source(fault: Fault) -> str:
    source = (ROOT / SOLVER / fault.file).read_text(encoding="utf-8")
    if source.count(fault.sound) != 1:
        raise ValueError(f"{fault.file} must hold {fault.sound!r} exactly once.")
    return source.replace(fault.sound, fault.unsound)


def outcome(fault: Fault, copy: Path) -> str:
    """Run the fault's test. Only a failed assertion counts: a crash shows nothing of soundness."""
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__"))
    (copy / SOLVER / fault.file).write_text(broken_source(fault), encoding="utf-8")
    settings = {"PYTHONPATH": str(copy / "src"), "BACKBONE_CACHE": str(copy / "cache")}
    if fault.plain:
        settings["BACKBONE_KERNELS"] = "plain"
    report = copy / "report.xml"
    command = [sys.executable, "-m", "pytest", "-x", f"--junitxml={report}", TESTS / fault.test]
    finished = subprocess.run(command, env=os.environ | settings, capture_output=True, check=False)
    if finished.returncode == 0:
        return "MISSED"
    failure = ElementTree.parse(report).find(".//failure") if report.exists() else None
    message = "" if failure is None else failure.get("message", "")
    return "caught" if message.startswith(("assert", "AssertionError")) else "CRASHED"


def main() -> None:
    words, results = sys.argv[1:] or [""], []
    for fault in faults():
        title = f"{fault.family}: {fault.name}"
        if any(word in title for word in words):
            with tempfile.TemporaryDirectory() as folder:
                results.append(outcome(fault, Path(folder)))
            print(f"{results[-1]:8}{title}", flush=True)
    print(f"{results.count('caught')} of {len(results)} faults were caught.")
    sys.exit(set(results) != {"caught"})


if __name__ == "__main__":
    main()
