"""The machine instructions that stand for `bits` and `vectors` in compiled code."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, type_callable

from backbone.kernels import bits, vectors

_WORD, _LANE_NUMBER = ir.IntType(64), ir.IntType(32)
_ZERO_IS_ALLOWED = ir.IntType(1)(0)
_ROW = ir.VectorType(ir.FloatType(), vectors.WIDTH)


def register() -> None:
    _on_words(bits.count_bits, lambda builder, word: builder.ctpop(word))
    _on_words(bits.lowest_bit, lambda builder, word: builder.cttz(word, _ZERO_IS_ALLOWED))
    _on_words(bits.highest_bit, _highest_bit)
    _define(vectors.add_rows, _type_add_rows, _add_rows, *[types.Array] * 4, types.int64)


def _on_words(function: Callable[..., Any], build: Callable[[Any, Any], Any]) -> None:
    def typer(word: Any) -> Any:
        return types.int64(types.int64)

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return build(builder, args[0])

    _define(function, typer, generate, types.int64)


def _type_add_rows(target: Any, table: Any, rows: Any, amounts: Any, count: Any) -> Any:
    return types.void(target, table, rows, amounts, types.int64)


def _add_rows(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """The table must be C-contiguous."""
    target, table, rows, amounts = (
        context.make_array(kind)(context, builder, array).data
        for kind, array in zip(signature.args[:4], args[:4], strict=True)
    )
    target = builder.bitcast(target, _ROW.as_pointer())
    table = builder.bitcast(table, _ROW.as_pointer())
    total = cgutils.alloca_once_value(builder, builder.load(target, align=1))  # type: ignore[no-untyped-call]
    everywhere = ir.Constant(ir.VectorType(_LANE_NUMBER, vectors.WIDTH), None)
    with cgutils.for_range(builder, args[4]) as loop:
        row, amount = (builder.load(builder.gep(each, [loop.index])) for each in (rows, amounts))
        single = builder.insert_element(ir.Constant(_ROW, None), amount, _LANE_NUMBER(0))
        weights = builder.load(builder.gep(table, [builder.sext(row, _WORD)]), align=1)
        product = builder.fmul(weights, builder.shuffle_vector(single, single, everywhere))
        builder.store(builder.fadd(builder.load(total), product), total)
    builder.store(builder.load(total), target, align=1)
    return context.get_dummy_value()


def _define(function: Any, typer: Any, generate: Any, *arguments: Any) -> None:
    type_callable(function)(lambda context: typer)
    lower_builtin(function, *arguments)(generate)  # type: ignore[no-untyped-call]


def _highest_bit(builder: Any, word: Any) -> Any:
    return builder.sub(_WORD(63), builder.ctlz(word, _ZERO_IS_ALLOWED))
