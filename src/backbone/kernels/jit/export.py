"""Runs kernels natively, and compiles each entry that is called to a WebAssembly object as well.

It needs `NUMBA_OPT=0`, so that Numba leaves its LLVM code free of this machine's instructions and
pointer size.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import binding as llvm
from numba.core import types

from backbone.kernels import cache
from backbone.kernels.jit import native
from backbone.kernels.jit.calls import SLOT_BYTES, Call, describe_call
from backbone.kernels.jit.naming import entry_name, short_digest

_TRIPLE = "wasm32-unknown-emscripten"
# No SIMD: Safari miscompiled it until late 2023 (WebKit bug 258302), which could change a verdict.
_FEATURES = "+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"


exported: dict[str, tuple[bytes, Any]] = {}
"""The object code of each symbol called, and its type of result as `wasm.RESULTS` lists it."""

kernel = native.kernel


def entry(function: Callable[..., Any], *parts: Callable[..., Any]) -> Callable[..., Any]:
    name = entry_name(function, *parts)
    source = cache.source_digest([__name__, *(each.__module__ for each in (function, *parts))])
    dispatcher = native.entry(function, *parts)

    def run(*arguments: Any) -> Any:
        call = describe_call(name, arguments)
        if call.symbol not in exported:
            signature = tuple(map(dispatcher.typeof_pyval, arguments))
            dispatcher.compile(signature)
            compiled = dispatcher.overloads[signature]
            file = f"{call.symbol}-{source}-{short_digest(llvm.llvm_version_info)}-wasm"
            if not (code := cache.read(file)):
                cache.write(file, code := _compile(compiled, call))
            exported[call.symbol] = code, _result(compiled.signature.return_type)
        return dispatcher(*arguments)

    return run


def _compile(compiled: Any, call: Call) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    module = compiled.library._get_module_for_linking().clone()
    caller = llvm.parse_assembly(_caller(module.get_function(compiled.fndesc.llvm_func_name), call))
    for each in module, caller:
        each.triple, each.data_layout = _TRIPLE, str(machine.target_data)
    module.link_in(caller)
    for part in *module.functions, *module.global_variables:
        if not part.is_declaration and part.name != call.symbol:
            part.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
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
