"""Compiles the kernels to one WebAssembly library, and the network to two more.

Each family is prepared under the `export` back end, which collects every entry that is called.
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module, metadata
from pathlib import Path
from types import ModuleType

from backbone.coach.worker.preparing import prepare
from backbone.engine import CATALOGUE
from tools import PACKAGE
from tools.builds.site.folders import Files, inside, read_folder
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
        exports = pool.map(_export, families)
        networks = pool.submit(_export_network).result()
        found = dict(sorted({name: it for each in exports for name, it in each.items()}.items()))
    files = {f"network-{name}.so": _link([code]) for name, code in networks.items()}
    files["kernels.so"] = _link([code for code, _ in found.values()])
    files["kernels.json"] = json.dumps({name: it for name, (_, it) in found.items()}).encode()
    return inside("backbone/kernels/jit", files)


def _load_export() -> ModuleType:
    """It fills the native cache too, whose names depend on these two variables."""
    os.environ.pop("NUMBA_BOUNDSCHECK", None)
    os.environ["BACKBONE_KERNELS"] = "export"
    export = import_module("backbone.kernels.jit.export")
    del os.environ["BACKBONE_KERNELS"]
    return export


def _export(family: str) -> dict[str, tuple[bytes, object]]:
    export = _load_export()
    prepare(family)
    return dict(export.exported)


def _export_network() -> dict[str, bytes]:
    return dict(_load_export().network_objects())


def _link(objects: list[bytes]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        names = [f"{number}.o" for number in range(len(objects))]
        for name, code in zip(names, objects, strict=True):
            Path(folder, name).write_bytes(code)
        subprocess.run([*_LINKER, *names, "-o", "kernels.so"], cwd=folder, check=True)
        return Path(folder, "kernels.so").read_bytes()
