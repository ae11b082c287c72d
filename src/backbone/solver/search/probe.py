"""Takes a search's steps one at a time, so that tests can hold them against the engine."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from backbone.engine import Move
from backbone.kernels.jit import entry
from backbone.kernels.structs import Array, Struct
from backbone.solver.search.contract import (
    MAX_STEPS,
    Attempt,
    Evaluation,
    Kernels,
    LogEntry,
    MoveLog,
)


class Reached(NamedTuple):
    """A state, with the way to it: `decode` always starts from the root."""

    struct: Struct
    entries: list[LogEntry]


class Branch(NamedTuple):
    """Where one step leads."""

    moves: list[Move]
    state: Reached
    key: tuple[int, int]
    status: int


def branches(attempt: Attempt, state: Struct | Reached) -> list[Branch]:
    """Take each step from a state: `attempt.root`, or that of an earlier branch."""
    assert attempt.decode is not None
    parent, logged = state if isinstance(state, Reached) else (state, [])
    moves_made = len(list(attempt.decode(logged)))
    list_all, take = _build_probes(attempt.kernels)
    steps = np.empty(MAX_STEPS, np.int32)
    log = MoveLog.empty(is_recording=True)
    found = []
    for step in steps[: list_all(parent, attempt.context, steps)]:
        child = np.array([parent], attempt.root.dtype)[0]
        log.length = 0
        key, status = take(child, attempt.context, step, log, Evaluation.new())
        entries = logged + log.to_list()
        moves = list(attempt.decode(entries))[moves_made:]
        found.append(Branch(moves, Reached(child, entries), key, status))
    return found


@cache
def _build_probes(kernels: Kernels) -> tuple[Callable[..., Any], Callable[..., Any]]:
    list_steps, play, transposition_key, evaluate = kernels

    def list_all(state: Struct, context: Any, steps: Array[int]) -> int:
        return list_steps(state, context, steps)

    def take(state: Struct, context: Any, step: int, log: MoveLog, evaluation: Evaluation) -> Any:
        play(state, context, step, log)
        return transposition_key(state, context), evaluate(state, context, evaluation)

    return entry(list_all, *kernels), entry(take, *kernels)
