"""Names for machine code, which are the same on every machine."""

import hashlib
from collections.abc import Callable
from typing import Any


def short_digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def entry_name(function: Callable[..., Any], *parts: Callable[..., Any]) -> str:
    """Tell apart the closures that one function makes from different kernels."""
    names = [f"{each.__module__}.{each.__qualname__}" for each in (function, *parts)]
    return f"{function.__name__}_{short_digest(names)}"
