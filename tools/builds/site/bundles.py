"""The four large files: Python, its standard library, and the table's and the coach's packages.

They are compressed here, as a plain host may not do it, and hold byte code, which starts faster.
"""

import gzip
import io
import json
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from importlib import metadata
from pathlib import Path

from tools import PACKAGE
from tools.builds.site.folders import PYODIDE, Files, inside, read_folder, without, write_folder
from tools.builds.site.remembering import remembered

# Pyodide's own version is in package.json.
_MSGSPEC, _NUMPY = "msgspec==0.23.0", "numpy==2.6.0"
_PURE_PYTHON = ("charset-normalizer", "polib", "pysol-cards")
# charset-normalizer has a command, and compiled copies of two of its modules.
_FOR_THIS_MACHINE = ("../*", "*.so", "*.pyd", "*/cli/*")

_UNUSED_STDLIB = """
    _pydatetime _pyio _pyrepl argparse bdb cProfile compileall configparser doctest ftplib html http
    imaplib mailbox mimetypes modulefinder multiprocessing optparse pdb pickletools plistlib poplib
    profile pstats pydoc smtplib socketserver tarfile tomllib trace tracemalloc unittest
    urllib/request wave wsgiref xml xmlrpc
"""
_UNUSED_NUMPY = ("f2py", "fft", "ma", "polynomial", "random", "testing", "_pyinstaller")
_UNUSED_FILES = ("*.dist-info/*", "bin/*", "*/tests/*", "*_tests.*", "*__pycache__/*")
_FOR_OTHER_TOOLS = ("*.pyi", "*.pxd", "*.h", "*.c", "*.a", "*.typed")
_NOT_FOR_THE_BROWSER = ("cli/*", "page/*", "hosts/server/*", "hosts/browser/*/*")
_ONLY_FOR_THE_COACH = ("kernels/networks/*", "solver/families/*/*")  # These need NumPy.
_WITHOUT_DOCSTRINGS = 2
# Pyodide uses wasm-gc where a browser offers it, which crashes iOS 18 (WebKit bug 293113). A worker
# can't tell an iPad from a Mac, so no browser gets it. Each of these statements opens a try block.
_WASM_GC_ATTEMPTS = {
    "pyodide.mjs": b"let e=await WebAssembly.compile(G)",
    "pyodide.asm.mjs": b"trampolineModule=getWasmTrampolineModule()",
}


@cache
def _platform() -> dict[str, str]:
    """Return what Pyodide says of its Python and its platform."""
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


def table_packages() -> Files:
    """Those in pure Python are the ones installed here, so the deals are the same."""
    paths = [path for name in _PURE_PYTHON for path in metadata.files(name) or ()]
    installed = {str(path): path.read_binary() for path in paths}
    return _wheel(_MSGSPEC) | without(_FOR_THIS_MACHINE, installed)


def coach_packages() -> Files:
    return _wheel(_NUMPY)


@remembered
def _wheel(requirement: str) -> Files:
    python, platform = _platform()["python"], f"pyemscripten_{_platform()['abi_version']}_wasm32"
    with tempfile.TemporaryDirectory() as folder:
        pip = (sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile")
        target = ("--platform", platform, "--python-version", python, "--only-binary", ":all:")
        place = ("--ignore-requires-python", "--root-user-action=ignore", "--target", folder)
        subprocess.run([*pip, *target, *place, requirement], check=True)
        return read_folder(Path(folder))


def python_bundle() -> bytes:
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    files = {name: (PYODIDE / name).read_bytes() for name in names}
    for name, attempt in _WASM_GC_ATTEMPTS.items():
        files[name] = _made_to_fail(files[name], attempt)
    return _archive(
        files | {"lock.json": json.dumps({"info": _platform(), "packages": {}}).encode()}
    )


def _made_to_fail(script: bytes, attempt: bytes) -> bytes:
    """Have an attempt fail as in a browser with no wasm-gc, so that Pyodide does without it."""
    if script.count(attempt) != 1:
        raise LookupError(f"This Pyodide doesn't hold {attempt!r} once. See _WASM_GC_ATTEMPTS.")
    return script.replace(attempt, b"throw new WebAssembly.CompileError;" + attempt)


def stdlib_bundle() -> bytes:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as source:
        files = {it.filename: source.read(it) for it in source.infolist() if not it.is_dir()}
    unused = [name + end for name in _UNUSED_STDLIB.split() for end in (".py", "/*")]
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as target:
        for name, content in _compiled(without(unused, files), _WITHOUT_DOCSTRINGS).items():
            target.writestr(zipfile.ZipInfo(name), content)
    return _compressed(archive.getvalue())


def table_bundle() -> bytes:
    ours = inside(
        "backbone", without(_NOT_FOR_THE_BROWSER + _ONLY_FOR_THE_COACH, read_folder(PACKAGE))
    )
    return _archive(_compiled(_needed(ours | table_packages()), 0))


def coach_bundle(kernels: Files) -> bytes:
    unused = [f"numpy/{name}/*" for name in _UNUSED_NUMPY]
    numpy = _needed(without(unused, coach_packages()))
    package = read_folder(PACKAGE)
    others = without(_ONLY_FOR_THE_COACH, package)
    ours = inside("backbone", {name: it for name, it in package.items() if name not in others})
    return _archive(_compiled(numpy, _WITHOUT_DOCSTRINGS) | _compiled(ours, 0) | kernels)


def _needed(files: Files) -> Files:
    return without(_UNUSED_FILES + _FOR_OTHER_TOOLS, files)


@remembered
def _compiled(files: Files, level: int) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        write_folder(Path(folder), files)
        script = Path(__file__).with_name("compile.js")
        subprocess.run(["node", script, folder, str(level)], check=True)
        return read_folder(Path(folder))


def _archive(files: Files) -> bytes:
    """Write what `filesOf` in bundles.js reads. It installs far faster than a zip file."""
    index = json.dumps([(name, len(content)) for name, content in files.items()])
    return _compressed(b"".join([index.encode(), b"\n", *files.values()]))


@remembered
def _compressed(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)
