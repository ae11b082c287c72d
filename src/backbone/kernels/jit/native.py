"""Compiles kernels for this machine with Numba, and keeps the result on disk."""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numba
from numba.core import config, serialize, types
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.registry import CPUDispatcher
from numba.core.runtime.nrt import rtsys

from backbone.kernels import cache
from backbone.kernels.jit import instructions
from backbone.kernels.jit.linking import EntryCompiler, KernelCompiler
from backbone.kernels.jit.naming import entry_name, short_digest

_OPTIONS = {"nopython": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}

instructions.register()


def kernel(function: Callable[..., Any]) -> Any:
    options = _OPTIONS | {"no_cpython_wrapper": True}
    return _Kernel(function, targetoptions=options, pipeline_class=KernelCompiler)


def entry(function: Callable[..., Any], *parts: Callable[..., Any]) -> Any:
    """It is compiled again when its module changes, or one imported by `from backbone… import`."""
    digest = cache.source_digest([__name__, *(each.__module__ for each in (function, *parts))])
    # Numba names machine code after the function, so each closure needs a name of its own.
    function.__qualname__ = entry_name(function, *parts)
    options = _OPTIONS | {"nogil": True}
    dispatcher: Any = CPUDispatcher(function, targetoptions=options, pipeline_class=EntryCompiler)
    dispatcher._cache = _DiskCache(f"{function.__qualname__}-{digest}")
    return dispatcher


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
    """Numba's own cache misses edits to imported kernels, and can't hold closures.

    Whatever goes wrong here is a miss, which costs only the time to compile.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        with suppress(Exception):
            if data := cache.read(self._file(sig, target_context.codegen())):
                rtsys.initialize(target_context)
                return CompileResult._rebuild(target_context, *pickle.loads(data))  # type: ignore[no-untyped-call]
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        with suppress(Exception):
            if not cres.library.has_dynamic_globals:
                data = serialize.dumps(cres._reduce())  # type: ignore[no-untyped-call]
                cache.write(self._file(sig, cres.codegen), data)

    def _file(self, signature: Any, codegen: Any) -> str:
        settings = [getattr(config, name) for name in ("OPT", "BOUNDSCHECK")]
        target = (str(signature), codegen.magic_tuple(), numba.__version__, sys.hexversion)
        return f"{self._name}-{short_digest((target, settings))}"
