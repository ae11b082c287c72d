"""Bit counting, which Numba doesn't offer."""

from collections.abc import Callable
from typing import Any

from numba.core import types
from numba.extending import intrinsic


def _count_bits(typing_context: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), generate


count_bits: Callable[[int], int] = intrinsic(_count_bits)  # type: ignore[no-untyped-call]
