"""Takes a search's steps one at a time, so that tests can hold them against the engine."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from backbone.engine import Move
from backbone.kernels.jit import entry
from backbone.kernels.structs import Array, Record
from backbone.solver.search.contract import MAX_STEPS, Attempt, Kernels, Note, Rating, Trail


class Reached(NamedTuple):
    """A state, with the way to it: `spell` always starts from the root."""

    record: Record
    notes: list[Note]


class Branch(NamedTuple):
    """Where one step leads."""

    moves: list[Move]
    state: Reached
    key: tuple[int, int]
    status: int


def branches(attempt: Attempt, state: Record | Reached) -> list[Branch]:
    """Take each step from a state: `attempt.root`, or that of an earlier branch."""
    assert attempt.spell is not None
    parent, way = state if isinstance(state, Reached) else (state, [])
    moves_made = len(list(attempt.spell(way)))
    list_all, take = _build_probes(attempt.kernels)
    steps = np.empty(MAX_STEPS, np.int32)
    trail = Trail.blank(is_kept=True)
    found = []
    for step in steps[: list_all(parent, attempt.context, steps)]:
        child = np.array([parent], attempt.root.dtype)[0]
        trail.length = 0
        key, status = take(child, attempt.context, step, trail, Rating.new())
        notes = way + trail.written()
        moves = list(attempt.spell(notes))[moves_made:]
        found.append(Branch(moves, Reached(child, notes), key, status))
    return found


@cache
def _build_probes(kernels: Kernels) -> tuple[Callable[..., Any], Callable[..., Any]]:
    list_steps, play, identify, assess = kernels

    def list_all(state: Record, context: Any, steps: Array[int]) -> int:
        return list_steps(state, context, steps)

    def take(state: Record, context: Any, step: int, trail: Trail, rating: Rating) -> Any:
        play(state, context, step, trail)
        return identify(state, context), assess(state, context, rating)

    return entry(list_all, *kernels), entry(take, *kernels)
