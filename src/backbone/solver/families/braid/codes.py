"""How a step and a log entry are written as numbers."""

from backbone.kernels.jit import kernel
from backbone.solver.families.braid.model import CODES, MAX_FOUNDATIONS, MAX_RESERVE, ROUND

# A source is one of these plus a talon place, reserve place, card code or foundation.
TALON = 0
RESERVE = TALON + ROUND
CELL = RESERVE + MAX_RESERVE
FOUNDATION = CELL + CODES
DIRECTION = FOUNDATION + MAX_FOUNDATIONS
# A target is a foundation, or this.
ANY_CELL = MAX_FOUNDATIONS
# A log entry is a source and a target, or CLOCK and the time of the entries that follow.
CLOCK = -1
_RADIX = 16


@kernel
def pack(source: int, target: int, lifted: int) -> int:
    """Make a step. `lifted` counts a talon card and those lifted off it; 0 draws on to it."""
    return (source * _RADIX + target) * _RADIX + lifted


@kernel
def unpack(step: int) -> tuple[int, int, int]:
    return step // _RADIX**2, step // _RADIX % _RADIX, step % _RADIX
