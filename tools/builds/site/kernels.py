"""Compiles the kernels to one WebAssembly library.

Each family is prepared under the `export` back end, which collects every entry that is called.
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib import metadata
from pathlib import Path

from backbone.coach.worker.preparing import prepare
from backbone.engine import CATALOGUE
from tools import PACKAGE
from tools.builds.site.folders import Files, read_folder
from tools.builds.site.remembering import remembered

_LAYERS = ("engine", "kernels", "solver", "players", "coach")
_LINKER = (
    *(sys.executable, "-m", "ziglang", "wasm-ld", "--experimental-pic", "-shared"),
    *("--export-dynamic", "--unresolved-symbols=import-dynamic", "--strip-debug"),
)


def kernel_files() -> Files:
    """Return the files that the `wasm` back end reads, by their places in the package."""
    layers = [read_folder(PACKAGE / layer) for layer in _LAYERS]
    return _compile(metadata.version("numba"), layers)


@remembered
def _compile(*depends_on: object) -> Files:
    families = dict.fromkeys(variant.family for variant in CATALOGUE.values())
    # A new process for each, so that no family's code depends on which was compiled before it.
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        found = {symbol: it for each in pool.map(_export, families) for symbol, it in each.items()}
    symbols = sorted(found)
    results = {symbol: found[symbol][1] for symbol in symbols}
    return {
        "backbone/kernels/jit/kernels.so": _link([found[symbol][0] for symbol in symbols]),
        "backbone/kernels/jit/kernels.json": json.dumps(results).encode(),
    }


def _export(family: str) -> dict[str, tuple[bytes, object]]:
    os.environ.update(BACKBONE_KERNELS="export", NUMBA_OPT="0", NUMBA_BOUNDSCHECK="0")
    from backbone.kernels.jit.export import exported

    prepare(family)
    return exported


def _link(objects: list[bytes]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        names = [f"{number}.o" for number in range(len(objects))]
        for name, code in zip(names, objects, strict=True):
            Path(folder, name).write_bytes(code)
        subprocess.run([*_LINKER, *names, "-o", "kernels.so"], cwd=folder, check=True)
        return Path(folder, "kernels.so").read_bytes()
