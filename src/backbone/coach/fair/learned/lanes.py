"""Arithmetic on a whole row of the network at once, which Numba doesn't vectorise by itself.

Each lane is computed apart and nothing is fused, so every machine gets the same result.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic

from backbone.solver.family import Array

WIDTH = 32
"""The number of float32 in a row."""

Update = Callable[[Array, Array, float], None]

_ROW = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_ROW, None)


def _update(combine: Callable[[Any, Any, Any, Any], Any]) -> Update:
    """Make `function(target, source, factor)`, which stores what `combine` builds in `target`."""

    def typer(typing_context: Any, target: Any, source: Any, factor: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            places = [
                builder.bitcast(
                    context.make_array(kind)(context, builder, row).data, _ROW.as_pointer()
                )
                for kind, row in zip((target, source), args[:2], strict=True)
            ]
            single = builder.insert_element(_ZEROS, args[2], ir.IntType(32)(0))
            everywhere = ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), None)
            factors = builder.shuffle_vector(single, single, everywhere)
            rows = [builder.load(place, align=1) for place in places]
            builder.store(combine(builder, rows[0], rows[1], factors), places[0], align=1)
            return context.get_dummy_value()

        return types.void(target, source, types.float32), generate

    return cast("Update", intrinsic(typer))


def _scaled(builder: Any, target: Any, source: Any, factors: Any) -> Any:
    return builder.fmul(source, factors)


def _sum(builder: Any, target: Any, source: Any, factors: Any) -> Any:
    return builder.fadd(target, builder.fmul(source, factors))


def _rectified_sum(builder: Any, target: Any, source: Any, factors: Any) -> Any:
    positive = builder.select(builder.fcmp_ordered(">", source, _ZEROS), source, _ZEROS)
    return _sum(builder, target, positive, factors)


set_row = _update(_scaled)
"""target = source * factor"""
add_row = _update(_sum)
"""target += source * factor"""
add_positives = _update(_rectified_sum)
"""target += max(source, 0) * factor"""
