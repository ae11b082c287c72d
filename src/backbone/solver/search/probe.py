"""Takes a search's steps one at a time, so that tests can compare them with the engine."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from backbone.engine import Move
from backbone.kernels.jit import entry
from backbone.kernels.structs import Array, Struct
from backbone.solver.search.contract import (
    MAX_STEPS,
    Evaluation,
    Kernels,
    LogEntry,
    MoveLog,
    SearchSpec,
)


class ProbedState(NamedTuple):
    """A state, with the way to it: `decode` always starts from the root."""

    struct: Struct
    entries: list[LogEntry]


class Branch(NamedTuple):
    """Where one step leads."""

    moves: list[Move]
    state: ProbedState
    key: tuple[int, int]
    status: int


def branches(spec: SearchSpec, state: Struct | ProbedState) -> list[Branch]:
    """Take each step from a state: `spec.root`, or that of an earlier branch."""
    assert spec.decode is not None
    parent, logged = state if isinstance(state, ProbedState) else (state, [])
    moves_made = len(list(spec.decode(logged)))
    list_all, take = _build_probes(spec.kernels)
    steps = np.empty(MAX_STEPS, np.int32)
    log = MoveLog.empty(is_recording=True)
    found = []
    for step in steps[: list_all(parent, spec.context, steps)]:
        child = np.array([parent], spec.root.dtype)[0]
        log.length = 0
        key, status = take(child, spec.context, step, log, Evaluation.new())
        entries = logged + log.to_list()
        moves = list(spec.decode(entries))[moves_made:]
        found.append(Branch(moves, ProbedState(child, entries), key, status))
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
