"""What a family gives the solver.

The package `families.<family>` holds `weights.json`, which maps each profile to its named
weights, and exports:

    LIMITS
        The options and sizes that its kernels support (see `limits`).
    profile(position) -> str
        Names the set of weights that suits the position's options.
    plan(position, weights, pruned=True) -> Iterator[SearchSpec]
        Yields the searches to run. Each is asked for only once the one before has used its head
        start, so an easy deal never pays for the later ones. With `pruned=False` the first
        search must make exactly the engine's moves, one a step, and call nothing lost, so that
        tests can compare the two (see `probe`). Leaving out a move that leads to the same
        `position.key()` as another, or as no move at all, is allowed.

`prepare` compiles a family by planning a new deal and running every search for one node, so a
new deal's plan must use each of its `Kernels` and `entry` functions, with the usual types.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from backbone.engine import DRAW, REDEAL, Move
from backbone.kernels.jit import kernel
from backbone.kernels.keys import Key
from backbone.kernels.structs import Array, Int16, Struct, shaped

Weights: TypeAlias = Mapping[str, float]
LogEntry: TypeAlias = Sequence[int]

OPEN, WON, LOST = 0, 1, 2
MAX_STEPS = 2048
MAX_STAGES = 1024
MAX_LOG_ENTRIES = 50_000
DRAWN, REDEALT = -1, -2


class Evaluation(Struct):
    """What `evaluate` says of an open state."""

    stage: int  # Which queue it joins, below MAX_STAGES. Queues take turns.
    cost: float  # The cheapest of a queue is expanded first.
    bucket: int  # Any number that similar states share; see `SearchSpec.similarity_penalty`.
    extra_nodes: int  # Unusual work done, in nodes of about a microsecond. Starts at 0.


class MoveLog(Struct):
    """The moves of a line, as `log_move` writes them."""

    length: int
    is_recording: bool  # False during the search, when `play` needn't log its moves.
    entries: Array[Array[Int16]] = shaped(MAX_LOG_ENTRIES, 2)

    @classmethod
    def empty(cls, *, is_recording: bool) -> "MoveLog":
        """Make an empty log. Clearing its entries would take longer than an easy search."""
        log: MoveLog = np.empty(1, cls.DTYPE)[0]
        log.length, log.is_recording = 0, is_recording
        return log

    def to_list(self) -> list[LogEntry]:
        return self.entries[: self.length].tolist()


class Kernels(NamedTuple):
    """The `@kernel` functions that make one search. Each takes a state and a context first."""

    list_steps: Callable[[Any, Any, Array[int]], int]
    """Fill the array with up to MAX_STEPS steps, as non-negative int32, and return how many."""
    play: Callable[[Any, Any, int, MoveLog], None]
    """Take a step in place, with any moves that it forces, and `log_move` each of them.

    A winning line is recovered by playing its steps again, so this must not depend on scratch.
    """
    transposition_key: Callable[[Any, Any], Key]
    """Return a key that is equal only for states that are won or lost alike."""
    evaluate: Callable[[Any, Any, Evaluation], int]
    """Return WON, LOST, or OPEN with the evaluation filled in. Called once for each new key."""


class SearchSpec(NamedTuple):
    """One search of one position. A family runs a portfolio of these, which take turns."""

    kernels: Kernels
    root: Any
    """The first state: a small record, copied for each step."""
    context: Any
    """Rules, cards, weights and scratch tables: a record, or a named tuple of arrays."""
    decode: Callable[[list[LogEntry]], Iterable[Move]] | None
    """Turns the log of a win into moves. None for a relaxation, whose wins mean nothing."""
    proves_loss: bool = True
    """Whether running out of states proves the position lost."""
    similarity_penalty: float = 0.0
    """Added to a state's cost for each doubling of the states seen in its bucket."""
    stays_while_improving: bool = False
    """Whether a stage keeps its turn for as long as each step finds a cheaper state in it."""
    head_start: int = 0
    """Nodes that it gets at once, before the next search is planned."""
    quantum: int = 1000
    """Nodes that it gets in each turn after that. With 0 it ends after its head start."""
    follow_up: "Callable[[list[LogEntry]], SearchSpec] | None" = None
    """Turns the log of a relaxation's win into a short search for a real one, run at once."""
    has_overflowed: Callable[[], bool] = lambda: False
    """Whether it left out a state for lack of room, so that running out proves nothing."""


def set_weights(weights: Weights, *records: Struct) -> None:
    """Copy each weight to the field of its name. `similarity_penalty` is left for the search.

    Raises ValueError for a weight with no field, or a field with no weight.
    """
    owners = {name: record for record in records for name in record.DTYPE.names or ()}
    if unmatched := owners.keys() ^ (weights.keys() - {"similarity_penalty"}):
        raise ValueError(f"The weights and their fields differ in: {', '.join(sorted(unmatched))}.")
    for name, record in owners.items():
        setattr(record, name, weights[name])


@kernel
def log_move(log: MoveLog, source: int, target: int) -> None:
    """Log a move, as two pile numbers, or DRAWN or REDEALT and 0.

    A family with its own `decode` may give the two 16-bit numbers any meaning.
    """
    if log.length < MAX_LOG_ENTRIES:
        log.entries[log.length, 0] = source
        log.entries[log.length, 1] = target
    log.length += 1


def move_decoder(
    piles: Sequence[str] | Mapping[int, str],
) -> Callable[[list[LogEntry]], list[Move]]:
    """Make the usual `decode`, from the name of each pile number."""
    turns = {DRAWN: DRAW, REDEALT: REDEAL}

    def decode(entries: list[LogEntry]) -> list[Move]:
        return [turns[a] if a < 0 else Move(piles[a], piles[b]) for a, b in entries]

    return decode
