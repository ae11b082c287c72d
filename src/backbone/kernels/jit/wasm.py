"""Runs the kernels that the site's build compiled to WebAssembly, in the heap that NumPy uses."""

import ctypes
import json
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from backbone.kernels.jit.calls import describe_call
from backbone.kernels.jit.naming import entry_name

LIBRARY = Path(__file__).with_name("kernels.so")
RESULTS = Path(__file__).with_name("kernels.json")
"""Each symbol's type of result: null, the name of a NumPy type, or a list of those."""

_RETURNED, _RETURNED_NONE = 0, -2


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    return function


def entry(function: Callable[..., Any], *parts: Callable[..., Any]) -> Callable[..., Any]:
    name = entry_name(function, *parts)

    def call(*arguments: Any) -> Any:
        symbol, slots = describe_call(name, arguments)
        return _load(symbol)(b"".join(slots))

    return call


@cache
def _load(symbol: str) -> Callable[[bytes], Any]:
    results = json.loads(RESULTS.read_text(encoding="utf-8"))
    if symbol not in results:
        raise LookupError(f"{symbol} was not built, as no `prepare` calls it with these types.")
    code = _library()[symbol]
    code.argtypes = ctypes.c_void_p, ctypes.c_char_p
    result = np.zeros(1, _dtype(results[symbol] or "int64"))
    address = result.ctypes.data

    def run(slots: bytes) -> Any:
        if code(address, slots) not in (_RETURNED, _RETURNED_NONE):
            raise RuntimeError(f"{symbol} raised an exception.")
        return results[symbol] and result.item()

    return run


@cache
def _library() -> ctypes.CDLL:
    """The worker sets BACKBONE_SIMD where the browser can be trusted with it."""
    network = "simd" if os.environ.get("BACKBONE_SIMD") else "scalar"
    ctypes.CDLL(str(LIBRARY.with_name(f"network-{network}.so")), ctypes.RTLD_GLOBAL)
    return ctypes.CDLL(str(LIBRARY))


def _dtype(kind: str | list[Any]) -> np.dtype[Any]:
    if isinstance(kind, str):
        return np.dtype(kind)
    return np.dtype([("", _dtype(member)) for member in kind], align=True)
