"""The seam between kernels and what runs them. Nothing outside this package knows of Numba.

    @kernel    a function that compiled code calls. From Python it runs uncompiled.
    @entry     a function that Python calls.

For an inner function, call `closure(function, *parts)` or `entry(function, *parts)` instead. The
parts are the kernels that it captures.

Compiled code can't allocate: pass it records and arrays to work in. An entry takes those, numbers
and tuples of them, and returns nothing, a number or a tuple of numbers.

`BACKBONE_KERNELS` chooses the back end: `native`, or `plain` for a debugger. A browser uses
`wasm`, whose machine code the site's build makes with `export`.
"""

import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar, cast

from backbone.kernels.jit.naming import entry_name

Function = TypeVar("Function", bound=Callable[..., Any])

_BACK_ENDS = ("native", "plain", "wasm", "export")
_usual = "wasm" if sys.platform == "emscripten" else "native"
_chosen = os.environ.get("BACKBONE_KERNELS") or _usual
if _chosen not in _BACK_ENDS:
    raise ValueError(f"BACKBONE_KERNELS must be native or plain, not {_chosen!r}.")
_back_end = import_module(f"{__name__}.{_chosen}")


def kernel(function: Function) -> Function:
    return cast("Function", _back_end.kernel(function))


def closure(function: Function, *parts: Callable[..., Any]) -> Function:
    # Numba names machine code after the function, so each closure needs a name of its own.
    function.__qualname__ = entry_name(function, *parts)
    return kernel(function)


def entry(function: Function, *parts: Callable[..., Any]) -> Function:
    return cast("Function", _back_end.entry(function, *parts))


def sparse_memory(size: int) -> Any:
    """Return a buffer of zeros. Where it can, the system clears only the parts that are touched."""
    if sys.platform == "emscripten":
        return bytearray(size)
    import mmap

    return mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
