"""How Python calls an entry in WebAssembly. `export` and `wasm` both go by this.

The arguments are flattened, as Numba flattens them, into slots of eight bytes. An entry has one
symbol for each list of types that it is called with, so a record that is laid out differently in
the browser finds no code, and can't be misread.
"""

import struct
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from backbone.kernels.jit.naming import short_digest

SLOT_BYTES = 8

_WORD = struct.Struct("<q")


class Call(NamedTuple):
    symbol: str
    slots: list[bytes]


def describe_call(name: str, arguments: tuple[Any, ...]) -> Call:
    slots: list[bytes] = []
    return Call(_symbol(name, _flatten(arguments, slots)), slots)


def _flatten(value: Any, slots: list[bytes]) -> Any:
    """Add a value's slots, and return its type."""
    if isinstance(value, tuple):
        return tuple(_flatten(member, slots) for member in value)
    if isinstance(value, np.ndarray):
        owners = (0, 0)
        words = (*owners, value.size, value.itemsize, value.ctypes.data)
        slots += map(_WORD.pack, (*words, *value.shape, *value.strides))
        return _layout(value.dtype), value.ndim, value.flags.c_contiguous
    if isinstance(value, np.void):
        slots.append(_WORD.pack(np.asarray(value).ctypes.data))
    else:
        # Left to itself, NumPy would give an `int` 32 bits in the browser.
        value = np.int64(value) if type(value) is int else np.asarray(value)
        slots.append(value.tobytes().ljust(SLOT_BYTES, b"\0"))
    return _layout(value.dtype)


@cache
def _symbol(name: str, types: tuple[Any, ...]) -> str:
    return f"{name}_{short_digest(types)}"


@cache
def _layout(dtype: np.dtype[Any]) -> str:
    if dtype.subdtype:
        return f"{_layout(dtype.base)}{dtype.shape}"
    if not dtype.fields:
        return dtype.str
    fields = [(name, _layout(field[0]), field[1]) for name, field in dtype.fields.items()]
    return short_digest((fields, dtype.itemsize))
