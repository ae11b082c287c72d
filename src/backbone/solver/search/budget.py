"""The limits of one call to the solver."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from numbers import Integral, Real

DEFAULT_SECONDS = 10.0
DEFAULT_MEMORY_MB = 512
_PROGRESS_SECONDS = 0.1
_LARGEST_LIMIT = 10**15  # A greater limit means no more than this one, and could overflow.


@dataclass
class Budget:
    """Limits on time, nodes and memory, and how much has been spent."""

    seconds: float | None = None
    nodes: int | None = None
    memory_mb: float = DEFAULT_MEMORY_MB
    cancel: Callable[[], bool] | None = None
    progress: Callable[[int], None] | None = None
    spent: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        if self.seconds is not None:
            self.seconds = checked_seconds(self.seconds)
        if self.nodes is not None:
            self.nodes = int(_checked("nodes", self.nodes, Integral))
        elif self.seconds is None:
            self.seconds = DEFAULT_SECONDS
        self.memory_mb = _checked("memory_mb", self.memory_mb, Real)
        for name, callback in (("cancel", self.cancel), ("progress", self.progress)):
            if callback is not None and not callable(callback):
                raise TypeError(f"{name} must be a function, not {callback!r}.")
        self.start()

    def start(self) -> None:
        """Set the clock to zero."""
        self._started = time.perf_counter()
        self._reported = 0.0

    @property
    def elapsed(self) -> float:
        """Seconds since the start."""
        return time.perf_counter() - self._started

    def allow(self, nodes: int) -> int:
        """Return as many of these nodes as may still be searched."""
        return nodes if self.nodes is None else min(nodes, self.nodes - self.spent)

    def is_over(self) -> bool:
        """Say whether to stop, and report progress when that is due."""
        elapsed = self.elapsed
        if self.progress and elapsed - self._reported >= _PROGRESS_SECONDS:
            self._reported = elapsed
            self.progress(self.spent)
        out_of_time = self.seconds is not None and elapsed >= self.seconds
        return out_of_time or self.allow(1) < 1 or bool(self.cancel and self.cancel())


def checked_seconds(seconds: float) -> float:
    """Return a time limit as a plain number. Raises ValueError unless it is finite and above 0."""
    return _checked("seconds", seconds, Real)


def _checked(name: str, value: float, kind: type) -> float:
    if isinstance(value, bool) or not isinstance(value, kind) or not 0 < value < math.inf:
        noun = "whole number" if kind is Integral else "number"
        raise ValueError(f"{name} must be a {noun} above 0, not {value!r}.")
    return float(min(value, _LARGEST_LIMIT))
