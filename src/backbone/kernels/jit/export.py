"""Runs kernels natively, and compiles each entry that is called to a WebAssembly object as well.

Both come from one run of Numba, so this also fills the native cache.

Only the network gains much from SIMD, and some browsers get that wrong. So the entries have none,
and call `log_odds` in a small library of its own, which is compiled both with and without it.
"""

import pickle
from collections.abc import Callable
from typing import Any

from llvmlite import binding as llvm
from numba.core import types
from numba.core.codegen import JITCodeLibrary

from backbone.kernels import cache
from backbone.kernels.jit import native
from backbone.kernels.jit.calls import SLOT_BYTES, Call, describe_call
from backbone.kernels.jit.linking import EntryCompiler
from backbone.kernels.jit.naming import entry_name, short_digest

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
_NETWORK_SYMBOL = "log_odds"

exported: dict[str, tuple[bytes, Any]] = {}
"""The object code of each symbol called, and its type of result as `wasm.RESULTS` lists it."""

kernel = native.kernel


def _keep_portable_code() -> None:
    """Have each entry keep its LLVM code as it is before this machine's sizes are built into it."""
    entry_library: Any = EntryCompiler.library_class
    optimise = entry_library._optimize_final_module

    def keep_and_optimise(library: Any) -> None:
        library.portable_module = library._final_module.clone()
        optimise(library)

    def leave_alone(library: Any, module: Any = None) -> None:
        (module or library._final_module).data_layout = library._codegen._data_layout

    entry_library._optimize_final_module = keep_and_optimise
    for step in "_optimize_functions", "_optimize_final_module":  # of Numba's own helpers
        setattr(JITCodeLibrary, step, leave_alone)


_keep_portable_code()


def entry(function: Callable[..., Any], *parts: Callable[..., Any]) -> Callable[..., Any]:
    name = entry_name(function, *parts)
    source = cache.source_digest([__name__, *(each.__module__ for each in (function, *parts))])
    dispatcher = native.entry(function, *parts)

    def run(*arguments: Any) -> Any:
        call = describe_call(name, arguments)
        if call.symbol not in exported:
            file = f"{call.symbol}-{source}-{short_digest(llvm.llvm_version_info)}-wasm"
            if not (data := cache.read(file)):
                compiled = _compile_afresh(dispatcher, arguments)
                result = _result(compiled.signature.return_type)
                cache.write(file, data := pickle.dumps((_entry_object(compiled, call), result)))
            exported[call.symbol] = pickle.loads(data)
        return dispatcher(*arguments)

    return run


def network_objects() -> dict[str, bytes]:
    """Return the object code of `log_odds`, by the names that `wasm` chooses between."""
    from backbone.kernels import network  # It needs this module to define its kernels.

    def score(weights: Any, features: Any, layers: Any) -> float:
        return network.log_odds(weights, features, layers)

    arguments = network.stored_network("braid"), network.Features.new(), network.Layers.new()
    library = _compile_afresh(native.entry(score, network.log_odds), arguments).library
    objects = {}
    for name, features in ("scalar", _FEATURES), ("simd", f"{_FEATURES},+simd128"):
        module = library.portable_module.clone()
        _name_network(module, "external")
        objects[name] = _object(module, _NETWORK_SYMBOL, features)
    return objects


def _compile_afresh(dispatcher: Any, arguments: tuple[Any, ...]) -> Any:
    """The native cache has only machine code."""
    dispatcher._cache.load_overload = lambda signature, context: None
    dispatcher.compile(signature := tuple(map(dispatcher.typeof_pyval, arguments)))
    return dispatcher.overloads[signature]


def _entry_object(compiled: Any, call: Call) -> bytes:
    module = compiled.library.portable_module.clone()
    caller = llvm.parse_assembly(_caller(module.get_function(compiled.fndesc.llvm_func_name), call))
    caller.triple, caller.data_layout = module.triple, module.data_layout
    module.link_in(caller)
    _name_network(module, "available_externally")
    return _object(module, call.symbol, _FEATURES)


def _name_network(module: Any, linkage: str) -> None:
    for function in module.functions:
        if function.name.startswith("_ZN8backbone7kernels7network8log_oddsB"):
            function.name, function.linkage = _NETWORK_SYMBOL, linkage
            function.add_function_attribute("noinline")


def _object(module: Any, symbol: str, features: str) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=features, opt=3, reloc="pic", codemodel="default"
    )
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for part in *module.functions, *module.global_variables:
        if not part.is_declaration and part.name not in (symbol, _NETWORK_SYMBOL):
            part.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    builder.getModulePassManager().run(module, builder)
    return bytes(machine.emit_object(module))


def _caller(function: Any, call: Call) -> str:
    """Write the LLVM function that passes a call's slots on to Numba's."""
    kinds = [str(argument.type) for argument in function.arguments][2:]
    if len(kinds) != len(call.slots):
        raise TypeError(f"{call.symbol} takes an argument that can't be passed to WebAssembly.")
    loads = "\n".join(
        f"%slot{number} = getelementptr i8, ptr %slots, i32 {number * SLOT_BYTES}\n"
        f"%value{number} = load {kind}, ptr %slot{number}, align 1"
        for number, kind in enumerate(kinds)
    )
    values = "".join(f", {kind} %value{number}" for number, kind in enumerate(kinds))
    return f"""
        declare i32 @"{function.name}"({", ".join(["ptr", "ptr", *kinds])})
        define i32 @"{call.symbol}"(ptr %result, ptr %slots) {{
            %exception = alloca ptr
            {loads}
            %status = call i32 @"{function.name}"(ptr %result, ptr %exception{values})
            ret i32 %status
        }}
    """


def _result(kind: Any) -> Any:
    if isinstance(kind, types.BaseTuple):
        return [_result(member) for member in kind.types]  # type: ignore[attr-defined]
    kind = types.unliteral(kind)  # type: ignore[no-untyped-call]
    if kind != types.none and not isinstance(kind, types.Number | types.Boolean):
        raise TypeError(f"An entry can't return {kind} from WebAssembly.")
    return None if kind == types.none else str(kind)
