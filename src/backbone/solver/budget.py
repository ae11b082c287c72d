"""The limits of one call to the solver."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from numbers import Integral, Real

DEFAULT_SECONDS = 10.0
DEFAULT_MEMORY_MB = 512
_PROGRESS_SECONDS = 0.1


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
            _require_positive("seconds", self.seconds, Real)
        if self.nodes is not None:
            _require_positive("nodes", self.nodes, Integral)
        elif self.seconds is None:
            self.seconds = DEFAULT_SECONDS
        _require_positive("memory_mb", self.memory_mb, Real)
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


def _require_positive(name: str, value: float, kind: type) -> None:
    if isinstance(value, bool) or not isinstance(value, kind) or not 0 < value < math.inf:
        noun = "whole number" if kind is Integral else "number"
        raise ValueError(f"{name} must be a {noun} above 0, not {value!r}.")
