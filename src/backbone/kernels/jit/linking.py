"""Has LLVM optimise each entry once, as a whole program.

By itself Numba optimises every kernel, together with all that it calls, and makes machine code of
it. A kernel ten calls deep is then compiled ten times, though only its entry's copy ever runs.
Here a kernel stays as LLVM code until an entry links it in.
"""

import gc
from functools import cache
from types import SimpleNamespace
from typing import Any

from numba.core import config, types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler, DefaultPassBuilder
from numba.core.typed_passes import NopythonRewrites
from numba.core.untyped_passes import InlineClosureLikes

from backbone.kernels.jit import notice

_MOST_OPTIMISATION = 2  # Level 3 takes half as long again, for code that is no faster.
# These rewrite array expressions and inner functions, which kernels don't have.
_NEEDLESS_PASSES = InlineClosureLikes, NopythonRewrites

# Numba words an error for each overload that it rules out, and a record's name lists every field.
types.Record.__repr__ = cache(types.Record.__repr__)  # type: ignore[method-assign]


class _KernelLibrary(JITCodeLibrary):
    """One kernel's LLVM code, unoptimised and without the kernels that it calls."""

    @property
    def codegen(self) -> Any:
        # Numba asks this to patch a pointer in the machine code, of which there is none.
        return SimpleNamespace(set_env=lambda name, environment: None)

    def _optimize_functions(self, ll_module: Any) -> None:
        ll_module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0


class _EntryLibrary(JITCodeLibrary):
    def finalize(self) -> None:
        module = self._final_module
        own = {function.name for function in module.functions if not function.is_declaration}
        for library in _callers_first(self):
            module.link_in(library._get_module_for_linking(), preserve=True)
        self._linking_libraries = []
        for function in module.functions:
            if not function.is_declaration and function.name not in own:
                function.linkage = "internal"  # LLVM may then drop it once it is inlined.
        super().finalize()  # type: ignore[no-untyped-call]

    def _optimize_final_module(self) -> None:
        """Leave out Numba's passes for counted references, which kernels don't have."""
        level = min(config.OPT, _MOST_OPTIMISATION)  # type: ignore[attr-defined]
        builder = self._codegen._pass_builder(opt=level)  # type: ignore[no-untyped-call]
        builder.getModulePassManager().run(self._final_module, builder)


def _callers_first(entry: Any) -> list[Any]:
    """List all that an entry calls. The linker takes a function only once it has seen a call."""
    callees_first: dict[Any, None] = {}

    def visit(caller: Any) -> None:
        for callee in caller._linking_libraries:
            if callee not in callees_first:
                visit(callee)
                callees_first[callee] = None

    visit(entry)
    return list(reversed(callees_first))


class KernelCompiler(Compiler):
    """Numba's usual pipeline, but for two passes and the library that receives the code."""

    library_class: Any = _KernelLibrary

    def define_pipelines(self) -> list[Any]:
        pipeline = DefaultPassBuilder.define_nopython_pipeline(self.state)  # type: ignore[no-untyped-call]
        pipeline.passes = [each for each in pipeline.passes if each[0] not in _NEEDLESS_PASSES]
        pipeline.finalize()
        return [pipeline]

    def compile_extra(self, func: Any) -> Any:
        library = self.library_class(self.state.targetctx.codegen(), func.__qualname__)
        library.enable_object_caching()
        self.state.library = library
        return super().compile_extra(func)  # type: ignore[no-untyped-call]


class EntryCompiler(KernelCompiler):
    """Compiles an entry that the cache doesn't have, and with it every kernel that it calls."""

    library_class = _EntryLibrary

    def compile_extra(self, func: Any) -> Any:
        notice.compiling_starts()
        was_collecting = gc.isenabled()
        gc.disable()  # The compiler makes millions of objects, and keeps most of them.
        try:
            return super().compile_extra(func)
        finally:
            if was_collecting:
                gc.enable()
            notice.compiling_ends()
