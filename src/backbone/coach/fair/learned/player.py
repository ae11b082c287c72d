"""Seats the lookahead at a position, and reads its line back as moves."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import resources
from importlib.resources.abc import Traversable
from random import Random
from typing import Any, cast

import numpy as np

from backbone.coach.fair.knowledge import Knowledge
from backbone.coach.fair.learned.lookahead import ROOT, Mind, Node, Reach, Senses, build_lookahead
from backbone.coach.fair.learned.network import Layers, Marks, Rows
from backbone.coach.fair.strategy import plain_progress, winning_line
from backbone.engine import Game, Move, Position
from backbone.solver.family import MAX_STEPS, Note, Trail
from backbone.solver.jit import entry
from backbone.solver.records import Array, Record
from backbone.solver.tables import NONE, StoredKey

_STEPS_A_STATE = 16
"""Room is made for this many children of each state. A search that needs more ends early."""
_LEAST_ROOM = 500


@dataclass(frozen=True)
class Player:
    """One family's fair player."""

    family: str
    senses: Senses
    encode: Callable[[Position], tuple[Record, Record]]
    """Returns a position's state and context."""
    spell: Callable[[list[Note]], Iterable[Move]]
    rows: int
    """The height of its weights."""
    reach: Reach
    solver_nodes: int
    """The solver's budget, once every card has been seen."""

    @property
    def weights_file(self) -> Traversable:
        return resources.files(f"backbone.coach.fair.{self.family}") / "network.npy"

    @cached_property
    def weights(self) -> Rows:
        with self.weights_file.open("rb") as file:
            return cast("Rows", np.load(file).astype(np.float32))

    def plan(self, knowledge: Knowledge, rng: Random) -> Sequence[Move]:
        if not knowledge.unseen and (line := winning_line(knowledge, rng, self.solver_nodes)):
            return line
        return self.best_line(knowledge.position) or plain_progress(knowledge.position)

    def prepare(self) -> None:
        """Compile the kernels by using them once."""
        self.best_line(Game.deal(self.family, 1).position)

    def best_line(self, position: Position) -> list[Move]:
        """Return the safe moves if there are any, or else the line that the lookahead likes."""
        mind = self.seated(position, self.weights, self.reach)
        _build_advice(self.senses)(mind)
        return list(self.spell(mind.trail.written()))

    def seated(self, position: Position, weights: Rows, reach: Reach) -> Mind:
        root, context = self.encode(position)
        room = max(_STEPS_A_STATE * reach.width * reach.horizon, _LEAST_ROOM)
        states: Any = np.empty(room + MAX_STEPS, np.asarray(root).dtype)
        states[ROOT] = root
        return Mind(
            context,
            weights,
            reach,
            states,
            nodes=Node.array(len(states)),
            keys=StoredKey.array(1 << (room + room // 2 + 256).bit_length()),
            steps=cast("Array[int]", np.empty(len(states), np.int32)),
            trail=Trail.blank(is_kept=True),
            marks=Marks.new(),
            layers=Layers.new(),
        )


@cache
def _build_advice(senses: Senses) -> Callable[[Mind], None]:
    look_ahead, play, play_safe_cards = build_lookahead(senses), senses.play, senses.play_safe_cards

    def advise(mind: Mind) -> None:
        """Leave the moves to play on the trail."""
        root, nodes = mind.states[ROOT], mind.nodes
        if play_safe_cards(root, mind.context, mind.trail):
            return
        node, length = look_ahead(mind)[0], 0
        while node != NONE and node != ROOT:
            mind.steps[length] = nodes[node].step
            node, length = nodes[node].parent, length + 1
        mind.trail.length = 0
        for index in range(length - 1, -1, -1):
            play(root, mind.context, mind.steps[index], mind.trail)

    return entry(advise, *filter(callable, senses))
