"""`solve`: from a position to a verdict that can be trusted."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from backbone.engine import Move, Position
from backbone.solver.lines import checked_line
from backbone.solver.search.budget import DEFAULT_MEMORY_MB, Budget


class Verdict(StrEnum):
    """What is known of a position when every card can be seen.

    `WINNABLE` comes with a line that was replayed through the rules, and `UNWINNABLE` with a proof.
    `UNKNOWN` says only that the search gave up: never read it as a loss. Each is also a string.

    >>> verdict = solve(Game.deal("fort", 1).position, nodes=10).verdict
    >>> verdict is Verdict.UNKNOWN, verdict == "unknown"
    (True, True)
    """

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Result:
    """What `solve` found.

    `moves` is a winning line if the `verdict` is winnable, and otherwise empty. It is seldom the
    shortest, and relies on cards that are face down. `nodes` and `seconds` are the work done.

    >>> game = Game.deal("fort", 1)
    >>> result = solve(game.position, nodes=50_000)
    >>> for move in result.moves:
    ...     game.play(move)
    >>> game.is_won
    True
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    nodes: int
    seconds: float


def prepare(family: str) -> None:
    """Compile a family's kernels, or load them from the cache, so that no `solve` waits for it.

    >>> prepare("fort")
    """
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

    The first call for each family of games compiles its search, which is then kept on disk. At a
    terminal or in a notebook, a line on standard error says so.

    >>> print(solve(Game.deal("braid", 1).position, nodes=50_000).verdict)
    winnable
    >>> print(solve(Game.deal("braid", 1, redeals=0).position, nodes=50_000).verdict)
    unwinnable
    """
    if not isinstance(position, Position):
        raise TypeError(f"solve takes a position, such as game.position, not {position!r}.")
    position.require_every_card()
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
