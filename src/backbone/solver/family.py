"""What a family gives the solver.

The package `backbone.solver.<family>` holds `weights.json`, which maps each profile to its named
weights, and exports:

    LIMITS
        The options and sizes that its kernels support (see `limits`).
    profile(position) -> str
        Names the set of weights that suits the position's options.
    plan(position, weights, pruned=True) -> Iterator[Attempt]
        Yields the searches to run. Each is asked for only once the one before has used its head
        start, so an easy deal never pays for the later ones. With `pruned=False` the first
        attempt must make exactly the engine's moves, one a step, and call nothing lost, so that
        tests can compare the two (see `probe`). Leaving out a move that leads to the same
        `position.key()` as another, or as no move at all, is allowed.

`prepare` compiles a family by planning a new deal and running every attempt for one node, so a
new deal's plan must use each of its `Kernels` and `entry` functions, with the usual types.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from backbone.engine import DRAW, REDEAL, Move
from backbone.solver.jit import kernel
from backbone.solver.keys import Key

Record: TypeAlias = Any
"""A NumPy record. Kernels read `record.field`, and Python reads `record["field"]`."""
Array: TypeAlias = Any
Weights: TypeAlias = Mapping[str, float]
Note: TypeAlias = Sequence[int]

OPEN, WON, LOST = 0, 1, 2
MAX_STEPS = 2048
MAX_STAGES = 1024
MAX_NOTES = 50_000
DRAWN, REDEALT = -1, -2

RATING = np.dtype(
    [
        ("stage", np.int64),  # Which queue it joins, below MAX_STAGES. Queues take turns.
        ("cost", np.float64),  # The cheapest of a queue is expanded first.
        ("twin", np.int64),  # Any number that near twins share; see `Attempt.crowding`.
        ("effort", np.int64),  # Unusual work done, in nodes of about a microsecond. Starts at 0.
    ]
)
TRAIL = np.dtype(
    [
        ("length", np.int64),
        ("is_kept", np.int64),  # Zero during the search, when `play` needn't note its moves.
        ("notes", np.int16, (MAX_NOTES, 2)),
    ]
)


class Kernels(NamedTuple):
    """The `@kernel` functions that make one search. Each takes a state and a context first."""

    list_steps: Callable[[Record, Any, Array], int]
    """Fill the array with up to MAX_STEPS steps, as non-negative int32, and return how many."""
    play: Callable[[Record, Any, int, Record], None]
    """Take a step in place, with any moves that it forces, and `note` each on the trail.

    A winning line is recovered by playing its steps again, so this must not depend on scratch.
    """
    identify: Callable[[Record, Any], Key]
    """Return a key that is equal only for states that are won or lost alike."""
    assess: Callable[[Record, Any, Record], int]
    """Return WON, LOST, or OPEN with the RATING filled in. Called once for each new key."""


class Attempt(NamedTuple):
    """One search of one position."""

    kernels: Kernels
    root: Record
    """The first state: a small record, copied for each step."""
    context: Any
    """Rules, cards, weights and scratch tables: a record, or a named tuple of arrays."""
    spell: Callable[[list[Note]], Iterable[Move]] | None
    """Turns a won trail into moves. None for a relaxation, whose wins mean nothing."""
    proves_loss: bool = True
    """Whether running out of states proves the position lost."""
    crowding: float = 0.0
    """Added to a state's cost for each doubling of the count of its near twins."""
    lingers: bool = False
    """Whether a stage keeps its turn for as long as each step finds a cheaper state in it."""
    head_start: int = 0
    """Nodes that it gets at once, before the next attempt is planned."""
    share: int = 1000
    """Nodes that it gets in each turn after that. With 0 it ends after its head start."""


def new_record(dtype: np.dtype[Any]) -> Record:
    """Make a zeroed record that kernels can change in place."""
    return np.zeros(1, dtype)[0]


@kernel
def note(trail: Record, source: int, target: int) -> None:
    """Write down a move, as two pile numbers, or DRAWN or REDEALT and 0.

    A family with its own `spell` may give the two 16-bit numbers any meaning.
    """
    if trail.length < MAX_NOTES:
        trail.notes[trail.length, 0] = source
        trail.notes[trail.length, 1] = target
    trail.length += 1


def spelling(piles: Sequence[str] | Mapping[int, str]) -> Callable[[list[Note]], list[Move]]:
    """Make the usual `spell`, from the name of each pile number."""
    turns = {DRAWN: DRAW, REDEALT: REDEAL}

    def spell(notes: list[Note]) -> list[Move]:
        return [turns[a] if a < 0 else Move(piles[a], piles[b]) for a, b in notes]

    return spell
