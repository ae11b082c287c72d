"""Gathers the licences of all that the site bundles into one text."""

from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

from tools import ROOT
from tools.builds.site.bundles import coach_packages, table_packages
from tools.builds.site.folders import inside, read_folder

# Pyodide's package has no licence file, so those of its parts are kept here.
_KEPT = Path(__file__).with_name("licences")
# The kernels hold some of Numba's code. Zig has the texts for Pyodide's C and C++ libraries.
_FROM_TOOLS = {
    "numba": ["*.dist-info/*LICENSE"],
    "ziglang": ["ziglang/lib/libc/musl/COPYRIGHT", "ziglang/lib/libcxx/LICENSE.TXT"],
}


def licences() -> bytes:
    texts = {"Backbone": (ROOT / "LICENSE").read_bytes()} | inside("Pyodide", read_folder(_KEPT))
    for name, content in (table_packages() | coach_packages()).items():
        if fnmatch(name, "*.dist-info/licenses/*") or fnmatch(name, "*.dist-info/LICENSE*"):
            texts[name] = content
    for tool, patterns in _FROM_TOOLS.items():
        for pattern in patterns:
            path = next(path for path in metadata.files(tool) or () if fnmatch(str(path), pattern))
            texts[str(path).removeprefix("ziglang/lib/")] = path.read_binary()
    rule = "=" * 78
    return b"\n".join(f"{rule}\n{name}\n{rule}\n\n".encode() + text for name, text in texts.items())
