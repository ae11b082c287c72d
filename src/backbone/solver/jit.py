"""The two ways to compile a function, and the bridge from Numba to our cache.

Compiled code counts no references, so it can't allocate: pass it records and arrays to work in.
"""

import hashlib
import pickle
import sys
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import serialize, types
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.registry import CPUDispatcher
from numba.core.runtime.nrt import rtsys

from backbone.solver import cache

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nopython": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function into the compiled code that calls it. From Python it runs uncompiled."""
    options = _OPTIONS | {"no_cpython_wrapper": True}
    return cast("Function", _Kernel(function, targetoptions=options))


def entry(function: Function, *parts: Callable[..., Any]) -> Function:
    """Compile a function for Python to call, and keep the result on disk.

    It is compiled again when its module changes, or one imported by it with
    `from backbone… import`. A closure must list the kernels that it captures as `parts`.
    """
    functions: list[Callable[..., Any]] = [function, *parts]
    names = [f"{each.__module__}.{each.__qualname__}" for each in functions]
    # Numba names machine code after the function, so each closure needs a name of its own.
    function.__qualname__ = f"{function.__name__}_{_short_digest(names)}"
    digest = cache.source_digest(each.__module__ for each in functions)
    dispatcher: Any = CPUDispatcher(function, targetoptions=_OPTIONS | {"nogil": True})
    dispatcher._cache = _DiskCache(f"{function.__qualname__}-{digest}")
    return cast("Function", dispatcher)


def _short_digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


class _Kernel(CPUDispatcher):
    def __call__(self, *args: Any) -> Any:
        return self.py_func(*args)

    def get_call_template(self, args: Any, kws: Any) -> Any:
        return super().get_call_template([_general(arg) for arg in args], kws)


def _general(argument: Any) -> Any:
    """Keep Numba from compiling one more copy for each constant or width of signed integer."""
    plain = types.unliteral(argument)  # type: ignore[no-untyped-call]
    return types.int64 if plain in types.signed_domain else plain


class _DiskCache(NullCache):
    """Numba's own cache misses edits to imported kernels, and can't hold closures."""

    def __init__(self, name: str) -> None:
        self._name = name

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        data = cache.read(self._file(sig, target_context.codegen()))
        if data is None:
            return None
        rtsys.initialize(target_context)
        return CompileResult._rebuild(target_context, *pickle.loads(data))  # type: ignore[no-untyped-call]

    def save_overload(self, sig: Any, cres: Any) -> None:
        if not cres.library.has_dynamic_globals:
            data = serialize.dumps(cres._reduce())  # type: ignore[no-untyped-call]
            cache.write(self._file(sig, cres.codegen), data)

    def _file(self, signature: Any, codegen: Any) -> str:
        target = (str(signature), codegen.magic_tuple(), numba.__version__, sys.hexversion)
        return f"{self._name}-{_short_digest(target)}"
