"""The machine instructions that stand for `bits` and `lanes` in compiled code."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import types
from numba.extending import lower_builtin, type_callable

from backbone.solver import bits, lanes

_WORD, _LANE_NUMBER = ir.IntType(64), ir.IntType(32)
_ZERO_IS_ALLOWED = ir.IntType(1)(0)
_ROW = ir.VectorType(ir.FloatType(), lanes.WIDTH)
_ZEROS = ir.Constant(_ROW, None)


def register() -> None:
    _on_words(bits.count_bits, lambda builder, word: builder.ctpop(word))
    _on_words(bits.lowest_bit, lambda builder, word: builder.cttz(word, _ZERO_IS_ALLOWED))
    _on_words(bits.highest_bit, _highest_bit)
    _on_rows(lanes.set_row, _scaled)
    _on_rows(lanes.add_row, _sum)
    _on_rows(lanes.add_positives, _rectified_sum)


def _on_words(function: Callable[..., Any], build: Callable[[Any, Any], Any]) -> None:
    def typer(word: Any) -> Any:
        return types.int64(types.int64)

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return build(builder, args[0])

    _define(function, typer, generate, types.int64)


def _on_rows(function: Callable[..., Any], combine: Callable[[Any, Any, Any, Any], Any]) -> None:
    def typer(target: Any, source: Any, factor: Any) -> Any:
        return types.void(target, source, types.float32)

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        places = [
            builder.bitcast(context.make_array(kind)(context, builder, row).data, _ROW.as_pointer())
            for kind, row in zip(signature.args[:2], args[:2], strict=True)
        ]
        single = builder.insert_element(_ZEROS, args[2], _LANE_NUMBER(0))
        everywhere = ir.Constant(ir.VectorType(_LANE_NUMBER, lanes.WIDTH), None)
        factors = builder.shuffle_vector(single, single, everywhere)
        target, source = (builder.load(place, align=1) for place in places)
        builder.store(combine(builder, target, source, factors), places[0], align=1)
        return context.get_dummy_value()

    _define(function, typer, generate, types.Array, types.Array, types.float32)


def _define(function: Any, typer: Any, generate: Any, *arguments: Any) -> None:
    type_callable(function)(lambda context: typer)
    lower_builtin(function, *arguments)(generate)  # type: ignore[no-untyped-call]


def _highest_bit(builder: Any, word: Any) -> Any:
    return builder.sub(_WORD(63), builder.ctlz(word, _ZERO_IS_ALLOWED))


def _scaled(builder: Any, target: Any, source: Any, factors: Any) -> Any:
    return builder.fmul(source, factors)


def _sum(builder: Any, target: Any, source: Any, factors: Any) -> Any:
    return builder.fadd(target, builder.fmul(source, factors))


def _rectified_sum(builder: Any, target: Any, source: Any, factors: Any) -> Any:
    positive = builder.select(builder.fcmp_ordered(">", source, _ZEROS), source, _ZEROS)
    return _sum(builder, target, positive, factors)
