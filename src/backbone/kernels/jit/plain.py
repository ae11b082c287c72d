"""Runs kernels as plain Python, for a debugger. An index out of bounds raises IndexError.

Numbers behave as in compiled code: an integer is read as an `int`, and wraps round when it is
stored, passed or returned. Only an overflow within one expression would differ.
"""

from collections.abc import Callable
from functools import cache, wraps
from types import FunctionType
from typing import Any

import numpy as np

_STORED = np.ndarray, np.void
_WIDENED = np.integer, np.bool_


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    @cache
    def with_constants() -> Callable[..., Any]:
        """Like the compiler, take the module's constants as they are at the first call."""
        constants = {name: _read(value) for name, value in function.__globals__.items()}
        code, defaults = function.__code__, function.__defaults__
        return FunctionType(code, constants, None, defaults, function.__closure__)

    @wraps(function)
    def run(*arguments: Any) -> Any:
        return _read(with_constants()(*map(_read, arguments)))

    return run


def entry(function: Callable[..., Any], *parts: Callable[..., Any]) -> Callable[..., Any]:
    return np.errstate(all="ignore")(kernel(function))


class _Memory:
    """An array or a record, as a kernel sees it."""

    __slots__ = ("_data",)
    _data: Any

    def __init__(self, data: Any) -> None:
        object.__setattr__(self, "_data", data)

    def __getitem__(self, index: Any) -> Any:
        return _read(self._data[index])

    def __setitem__(self, index: Any, value: Any) -> None:
        if isinstance(value, _Memory):
            value = value._data
        elif isinstance(value, int):
            value = np.array(_wrapped(value), np.int64)  # NumPy wraps an array, but not an `int`.
        self._data[index] = value

    def __getattr__(self, name: str) -> Any:
        return self[name] if isinstance(self._data, np.void) else getattr(self._data, name)

    __setattr__ = __setitem__

    def __len__(self) -> int:
        return len(self._data)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        return self._data

    def __repr__(self) -> str:
        return repr(self._data)

    def view(self, dtype: Any) -> "_Memory":
        return _Memory(self._data.view(dtype))


def _read(value: Any) -> Any:
    if type(value) is int:
        return _wrapped(value)
    if isinstance(value, _STORED):
        return _Memory(value)
    if isinstance(value, _WIDENED) and type(value) is not np.uint64:
        return int(value) if type(value) is not np.bool_ else bool(value)
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(_read, value))
    return value


def _wrapped(number: int) -> int:
    return (number + (1 << 63)) % (1 << 64) - (1 << 63)
