"""Shares one budget among a family's searches. Turns are counted in nodes, so they repeat."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from backbone.engine import Move
from backbone.solver.search.budget import Budget
from backbone.solver.search.contract import LOST, OPEN, WON, SearchSpec
from backbone.solver.search.runner import Search


class Conclusion(NamedTuple):
    """A winning line not yet replayed, or a proof that there is none, or neither."""

    line: list[Move] | None = None
    is_lost: bool = False


def run(specs: Iterable[SearchSpec], budget: Budget) -> Conclusion:
    """Give the searches turns until one decides the position or the budget ends."""
    running: list[Search] = []
    for search, nodes in _round_robin(specs, running, budget):
        try:
            if not _run_quantum(search, nodes, running, budget):
                break
        except MemoryError:
            running.remove(search)
            continue
        if search.status == WON and (line := search.line()) is not None:
            return Conclusion(line)
        if search.status == WON and (found := run(search.follow_ups(), budget)).line is not None:
            return found
        spec = search.spec
        if search.status == LOST and spec.proves_loss and not spec.has_overflowed():
            return Conclusion(is_lost=True)
        if search.status != OPEN or not spec.quantum:
            running.remove(search)
    return Conclusion()


def _round_robin(
    specs: Iterable[SearchSpec], running: list[Search], budget: Budget
) -> Iterator[tuple[Search, int]]:
    with suppress(MemoryError):  # Those that have started may still decide.
        for spec in specs:
            search = Search(spec)
            size = search.size + sum(other.size for other in running)
            if not running or size <= budget.memory_mb * 2**20:
                running.append(search)
                yield search, spec.head_start
    while running:
        for search in running.copy():
            yield search, search.spec.quantum


def _run_quantum(search: Search, nodes: int, running: list[Search], budget: Budget) -> bool:
    """Search this many nodes more. Return False if the budget ends first."""
    stop = search.nodes + nodes
    others = sum(other.size for other in running if other is not search)
    allowance = int(budget.memory_mb * 2**20) - others
    while search.status == OPEN and search.nodes < stop:
        if budget.is_over() or any(budget.is_over() for _ in search.make_room(allowance)):
            return False
        before = search.nodes
        search.advance(budget.allow(stop - before))
        budget.spent += search.nodes - before
    return True
