"""Compiled kernels are kept outside the install, and a bad cache costs only time."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest

import backbone
from backbone.kernels import cache
from backbone.solver import prepare

# The smallest real entry point. It prints how often it was compiled, and a proof that it works.
USE_A_KERNEL = """
import numpy as np
from backbone.solver.search.tables import StoredKey, copy_keys
new = np.zeros(4, StoredKey.DTYPE)
copy_keys(np.array([(3, 4)], StoredKey.DTYPE), new)
print(sum(copy_keys.stats.cache_misses.values()), new["low"].sum())
"""
COMPILED, LOADED = "1 4", "0 4"


def start(script, **environment):
    return subprocess.Popen(
        [sys.executable, "-B", "-c", script],
        env=os.environ | {name: str(value) for name, value in environment.items()},
        stdout=subprocess.PIPE,
        text=True,
    )


def output(process):
    printed, _ = process.communicate()
    assert process.returncode == 0
    return printed.strip()


@pytest.fixture
def blocked(tmp_path):
    """A folder that can't be made, even by an administrator."""
    (tmp_path / "file").touch()
    return tmp_path / "file" / "cache"


def test_processes_may_compile_at_once(tmp_path):
    racing = [start(USE_A_KERNEL, BACKBONE_CACHE=tmp_path) for _ in range(3)]
    assert {COMPILED} <= {output(process) for process in racing} <= {COMPILED, LOADED}
    assert len(list(tmp_path.iterdir())) == 1
    assert output(start(USE_A_KERNEL, BACKBONE_CACHE=tmp_path)) == LOADED


def test_the_install_is_never_written_to_and_an_edited_import_is_noticed(tmp_path):
    install = tmp_path / "install"
    unneeded = shutil.ignore_patterns("__pycache__", "web")
    shutil.copytree(Path(backbone.__file__).parent, install / "backbone", ignore=unneeded)
    files = set(install.rglob("*"))
    places = {"PYTHONPATH": install, "BACKBONE_CACHE": tmp_path / "cache"}
    assert output(start(USE_A_KERNEL, **places)) == COMPILED
    assert set(install.rglob("*")) == files
    with (install / "backbone/kernels/keys.py").open("a", encoding="utf-8") as source:
        source.write("# An edit.\n")
    assert output(start(USE_A_KERNEL, **places)) == COMPILED


def test_kernels_run_without_a_cache(blocked):
    assert output(start(USE_A_KERNEL, BACKBONE_CACHE=blocked)) == COMPILED


def test_the_data_folder_stands_in_for_the_cache_folder(blocked, tmp_path, monkeypatch):
    monkeypatch.delenv("BACKBONE_CACHE", raising=False)
    monkeypatch.setenv("BACKBONE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: blocked)
    assert cache.write("name", b"code")
    assert cache.read("name") == b"code"
    assert list((tmp_path / "home" / "cache").iterdir())


def test_a_damaged_file_counts_as_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("BACKBONE_CACHE", str(tmp_path))
    cache.write("name", b"code")
    (path,) = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:-1])
    assert cache.read("name") is None


def test_a_whole_file_that_does_not_load_counts_as_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("BACKBONE_CACHE", str(tmp_path))
    assert output(start(USE_A_KERNEL)) == COMPILED
    (path,) = tmp_path.iterdir()
    cache.write(path.stem, b"not machine code")
    assert output(start(USE_A_KERNEL)) == COMPILED
    assert output(start(USE_A_KERNEL)) == LOADED


def test_a_solve_loads_only_its_own_family_and_compiles_nothing_more():
    prepare("backbone")
    script = """
import sys
from backbone import Game, solve
from backbone.solver import is_compiled
print(is_compiled("backbone"), "numba" in sys.modules)
from numba.core import event
with event.install_recorder("numba:compile") as compiled:
    solve(Game.deal("backbone-strict", 1, rows=9, take_back=True).position, nodes=200_000)
families = "backbone", "braid", "casket", "fort", "well"
loaded = [name for name in families if f"backbone.solver.families.{name}" in sys.modules]
print(len(compiled.buffer), *loaded)
"""
    assert output(start(script)).split() == ["True", "False", "0", "backbone"]
