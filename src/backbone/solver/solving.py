"""`solve`: from a position to a verdict that can be trusted."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from backbone.engine import Move, Position
from backbone.solver.lines import checked_line
from backbone.solver.search.budget import DEFAULT_MEMORY_MB, Budget


class Verdict(StrEnum):
    """What is known of a position when every card can be seen."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Result:
    """A verdict, the winning line if there is one, and the work that it took."""

    verdict: Verdict
    moves: tuple[Move, ...]
    nodes: int
    seconds: float


def prepare(family: str) -> None:
    """Compile a family's kernels, or load them from the cache."""
    from backbone.solver.families.registry import compile_family

    compile_family(family)


def solve(
    position: Position,
    seconds: float | None = None,
    nodes: int | None = None,
    *,
    memory_mb: float = DEFAULT_MEMORY_MB,
    cancel: Callable[[], bool] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Result:
    """Decide whether a position can be won, seeing every card.

    The search ends after `seconds` or `nodes`, whichever comes first, or after 10 s if neither is
    given. With `nodes` alone the result is the same on every machine. Compiling is not counted.
    The verdict is unknown if the budget or `memory_mb` runs out, or `cancel()` returns true,
    and for a position that was made by hand and that the solver's tables can't hold.
    `progress` is given the count of nodes about ten times a second.
    """
    if not isinstance(position, Position):
        raise TypeError(f"solve takes a position, such as game.position, not {position!r}.")
    budget = Budget(seconds, nodes, memory_mb, cancel, progress)
    if position.is_won:
        return Result(Verdict.WINNABLE, (), 0, 0.0)
    from backbone.solver.families.registry import plan
    from backbone.solver.search.schedule import run

    prepare(position.rules.family)
    budget.start()
    conclusion = run(plan(position), budget)
    if conclusion.line is not None:
        verdict, moves = Verdict.WINNABLE, checked_line(position, conclusion.line)
    else:
        verdict, moves = Verdict.UNWINNABLE if conclusion.is_lost else Verdict.UNKNOWN, ()
    return Result(verdict, moves, budget.spent, budget.elapsed)
