"""Where compiled kernels are kept, and how a change of source is noticed. Needs no Numba."""

import hashlib
import os
import platform
import re
import sys
import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_SOURCE_ROOT = Path(__file__).parents[2]
# Kernels take nothing from the engine, so only imports from these layers are followed.
_IMPORT = re.compile(
    r"^ *from (backbone\.(?:kernels|solver|players)[\w.]*) import (\([^)]*\)|.*)",
    flags=re.MULTILINE,
)
_KEPT_SECONDS = 90 * 24 * 3600
_SUFFIX = ".kernel"

_prepared: set[str] = set()


def read(name: str) -> bytes | None:
    """Return a stored file, unless it is missing or damaged."""
    for folder in _folders():
        with suppress(OSError):
            checksum, _, data = (folder / (name + _SUFFIX)).read_bytes().partition(b"\n")
            if checksum == _checksum(data):
                return data
    return None


def write(name: str, data: bytes) -> bool:
    """Store a file in one step, so that other processes never see half of it."""
    for folder in _folders():
        draft = folder / f"{uuid.uuid4().hex}{_SUFFIX}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_checksum(data) + b"\n" + data)
            draft.replace(folder / (name + _SUFFIX))
        except OSError:
            with suppress(OSError):
                draft.unlink()
        else:
            _remove_old_files(folder)
            return True
    return False


def source_digest(modules: Iterable[str]) -> str:
    """Digest these modules and all that they import from the packages that hold kernels."""
    found: set[str] = set()
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        if module not in found:
            found.add(module)
            waiting += _imports(module)
    sources = [_source(module) for module in sorted(found)]
    return _checksum("".join(sources).encode()).decode()[:24]


def is_compiled(family: str) -> bool:
    """Say, without loading Numba, whether preparing this family will be quick."""
    return family in _prepared or read(_marker(family)) is not None


def mark_compiled(family: str) -> None:
    """Note that every kernel of this family has been compiled."""
    if not is_compiled(family):
        write(_marker(family), b"")
    _prepared.add(family)


def _marker(family: str) -> str:
    numba = find_spec("numba")
    installed = Path(numba.origin).stat().st_mtime_ns if numba and numba.origin else 0
    modules = (f"solver.families.{family}", "solver.search.loop", "kernels.jit.native")
    sources = source_digest(f"backbone.{name}" for name in modules)
    machine = f"{sys.implementation.cache_tag}-{platform.machine()}"
    return f"{family}-{sources}-{machine}-{installed}{os.environ.get('BACKBONE_KERNELS', '')}"


def _folders() -> list[Path]:
    """List the places to try, best first. With none writable, each process compiles anew."""
    if chosen := os.environ.get("BACKBONE_CACHE"):
        return [Path(chosen)]
    folders = []
    with suppress(ImportError, KeyError, OSError, RuntimeError):  # a browser, or no home folder
        import platformdirs

        folders.append(platformdirs.user_cache_path("backbone", appauthor=False))
    if home := os.environ.get("BACKBONE_HOME"):
        folders.append(Path(home) / "cache")
    return folders


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()


def _remove_old_files(folder: Path) -> None:
    """Keep kernels of earlier releases from piling up."""
    for path in folder.glob("*" + _SUFFIX):
        with suppress(OSError):
            status = path.stat()
            if time.time() - max(status.st_atime, status.st_mtime) > _KEPT_SECONDS:
                path.unlink()


@cache
def _source(module: str) -> str:
    stem = _SOURCE_ROOT.joinpath(*module.split("."))
    for path in (stem / "__init__.py", stem.with_suffix(".py")):
        if path.is_file():
            return path.read_text(encoding="utf-8")
    return ""


@cache
def _imports(module: str) -> list[str]:
    modules: list[str] = []
    for origin, names in _IMPORT.findall(_source(module)):
        candidates = [f"{origin}.{name}" for name in re.findall(r"\w+", names)]
        submodules = [name for name in candidates if name.islower() and _source(name)]
        modules += submodules if submodules == candidates else [origin, *submodules]
    return modules
