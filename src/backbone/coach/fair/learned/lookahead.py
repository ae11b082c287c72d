"""Searches the moves that need no unseen card, for the line whose end the network likes best.

A line ends where it turns up an unseen card, or at the horizon, which is counted in *turns*: draws
of cards that are already known. Between two turns only the most promising states are expanded.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from backbone.coach.fair.learned.network import Layers, Marks, Rows, judge
from backbone.solver.family import MAX_STEPS, Trail
from backbone.solver.jit import kernel
from backbone.solver.keys import Key
from backbone.solver.records import Array, Float32, Int32
from backbone.solver.tables import NONE, Queued, StoredKey, add_key, meld, without_top

CARDS = 104
ROOT = 1
"""The first node. NONE comes before it."""
_CERTAIN = 1000.0


class Node(Queued):
    parent: Int32
    step: Int32
    turns: Int32
    toll: Float32
    odds: Float32


class Senses(NamedTuple):
    """A family's kernels. Those that take more than a state take its context next."""

    list_steps: Callable[[Any, Any, Array[int]], int]
    play: Callable[[Any, Any, int, Trail], None]
    play_safe_cards: Callable[[Any, Any, Trail], bool]
    identify: Callable[[Any, Any], Key]
    describe: Callable[[Any, Any, Marks], None]
    """Add the state's marks."""
    shows_blank: Callable[[Any, Any], bool]
    turn_up: Callable[[Any, Any, int], None]
    """Put this card in place of one blank that shows."""
    score: Callable[[Any], int]
    can_turn: Callable[[Any, Any], bool]
    """Say whether the stock has more to give."""
    turn: int
    """The step that draws."""


class Reach(NamedTuple):
    """How far to look."""

    width: int
    """States expanded between two turns, if that is enough to find a way on."""
    horizon: int
    followed: int
    """Turns of the best line that are played before looking again."""
    toll: float
    """The log odds that a move must gain. This keeps a line free of shuffling."""
    turn_toll: float = 0.0
    """The same for a turn. Of the many distant states, some are liked by mistake."""
    eagerness: float = 0.0
    """Log odds credited for each card home, so that none is kept out without a reason."""


class Mind(NamedTuple):
    """All that the kernels work in."""

    context: Any
    weights: Rows
    reach: Reach
    states: Array[Any]
    nodes: Array[Node]
    keys: Array[StoredKey]
    steps: Array[int]
    trail: Trail
    marks: Marks
    layers: Layers


@cache
def build_lookahead(senses: Senses) -> Callable[[Mind], tuple[int, float]]:
    """Return the search, with one family's kernels compiled into it."""
    list_steps, play, identify = senses.list_steps, senses.play, senses.identify
    describe, shows_blank = senses.describe, senses.shows_blank
    score, can_turn, turn = senses.score, senses.can_turn, senses.turn

    def look_ahead(mind: Mind) -> tuple[int, float]:
        """Return the node to play to, or NONE to resign, and the odds at the end of its line."""
        states, nodes, context, reach = mind.states, mind.nodes, mind.context, mind.reach
        root = nodes[ROOT]
        root.child = root.parent = root.turns = root.toll = 0
        for index in range(len(mind.keys)):
            mind.keys[index].high = mind.keys[index].low = np.uint64(0)
        add_key(mind.keys, identify(states[ROOT], context))
        first_score, best, count, waiting = score(states[ROOT]), NONE, ROOT + 1, ROOT
        for _ in range(reach.horizon):
            heap, waiting = waiting, NONE
            for expanded in range(len(nodes)):
                has_way_on = best != NONE or waiting != NONE
                is_full = count + MAX_STEPS > len(nodes)
                if heap == NONE or is_full or (expanded >= reach.width and has_way_on):
                    break
                parent, heap = heap, without_top(nodes, heap)
                for index in range(list_steps(states[parent], context, mind.steps)):
                    states[count] = states[parent]
                    state, node, step = states[count], nodes[count], mind.steps[index]
                    mind.trail.length = 0
                    play(state, context, step, mind.trail)
                    if not add_key(mind.keys, identify(state, context)):
                        continue
                    mind.marks.count = 0
                    describe(state, context, mind.marks)
                    is_won = score(state) == CARDS
                    node.odds = _CERTAIN if is_won else judge(mind.weights, mind.marks, mind.layers)
                    node.parent, node.step, node.child = parent, step, NONE
                    node.turns = nodes[parent].turns + (step == turn)
                    node.toll = nodes[parent].toll + (
                        reach.turn_toll if step == turn else reach.toll
                    )
                    node.cost = node.toll - node.odds - reach.eagerness * score(state)
                    is_end = is_won or node.turns == reach.horizon or shows_blank(state, context)
                    if is_end or (not can_turn(state, context) and score(state) > first_score):
                        best = count if best == NONE or node.cost < nodes[best].cost else best
                    if not is_end and step == turn:
                        waiting = meld(nodes, count, waiting)
                    elif not is_end:
                        heap = meld(nodes, count, heap)
                    count += 1
        return _followed_part(nodes, best, reach.followed), nodes[best].odds

    # Numba names machine code after the function, so each closure needs a name of its own.
    look_ahead.__qualname__ += "_" + describe.__module__.replace(".", "_")
    return kernel(look_ahead)


@kernel
def _followed_part(nodes: Array[Node], end: int, turns: int) -> int:
    while end != NONE and nodes[nodes[end].parent].turns >= turns:
        end = nodes[end].parent
    return end
