"""A folder's files as a dictionary, which is how the build passes them around."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from tools import ROOT

Files = dict[str, bytes]

PYODIDE = ROOT / "node_modules" / "pyodide"


def read_folder(folder: Path) -> Files:
    """Python's own caches are left out: another program may be writing them."""
    wanted = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    paths = sorted(path for path in wanted if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def without(patterns: Iterable[str], files: Files) -> Files:
    unwanted = list(patterns)
    return {
        name: content
        for name, content in files.items()
        if not any(fnmatchcase(name, pattern) for pattern in unwanted)
    }
