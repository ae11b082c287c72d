"""Plays whole games by the network alone, to give `scripts/train_backbone.py` its examples.

A game is played as a beam: the best few states are kept at each draw. Each is an example, whose
target is the best that came of it. A beam wider than one profits from the order of the stock.
"""

import numpy as np

from backbone.coach.fair.backbone.outlook import HOPELESS, chance, finish, survey
from backbone.solver.backbone.model import STATE
from backbone.solver.backbone.network import INPUTS
from backbone.solver.backbone.rating import measure
from backbone.solver.backbone.steps import TURN, can_turn, play
from backbone.solver.family import MAX_STAGES, Array, Record
from backbone.solver.jit import entry, kernel
from backbone.solver.keys import spread

MAX_WIDTH = 32
_STOPS = 32
_TRACE = 0.8  # The λ of TD(λ).

EXAMPLE = np.dtype(
    [
        ("traits", np.int16, INPUTS),
        ("state", STATE),
        ("twin", np.int64),
        ("draws", np.int64),
        ("parent", np.int64),
        ("chance", np.float64),
        ("target", np.float64),
    ]
)
MAX_EXAMPLES = MAX_STAGES * MAX_WIDTH


@entry
def practise(
    examples: Array, width: int, context: Record, outlook: Record, trail: Record
) -> tuple[int, bool]:
    """Play from the state of example 0. Return the number of examples, and whether one won."""
    start, end, is_won = 0, 1, False
    examples[0].draws = 0
    while start < end:
        size = 0
        for parent in range(start, end):
            example = examples[parent]
            example.target = 0
            if parent:
                measure(example.state, context)
                inputs = context.traits.view(np.int16)
                for index in range(INPUTS):
                    example.traits[index] = inputs[index]
                if can_turn(example.state, context):
                    play(example.state, context, TURN, trail)
            if not can_turn(example.state, context):
                example.target = finish(example.state, context, outlook, trail)
                is_won |= example.target == 1
                continue
            survey(outlook, example.state, context, trail, _STOPS)
            for stop in range(outlook.count):
                if outlook.stops[stop].is_progress and outlook.stops[stop].promise > HOPELESS:
                    offer = examples[end + size]
                    offer.state = outlook.states[stop]
                    offer.parent, offer.draws = parent, example.draws + 1
                    offer.chance = chance(outlook.stops[stop].promise)
                    size = _admit(examples, end, size, width)
        start, end = end, end + size
    for index in range(end - 1, 0, -1):
        example = examples[index]
        _credit(examples, example.parent, _TRACE * example.target + (1 - _TRACE) * example.chance)
    return end, is_won


@kernel
def _credit(examples: Array, index: int, value: float) -> None:
    examples[index].target = max(examples[index].target, value)


@kernel
def _admit(examples: Array, first: int, size: int, width: int) -> int:
    """Let the example after a beam join it, or oust a twin or the worst. Return the new size."""
    offer = worst = first + size
    state = examples[offer].state
    heights = state.heights[0] << 8 | state.heights[1]
    examples[offer].twin = spread(state.left[0] ^ spread(state.left[1] ^ spread(heights)))
    for member in range(first, offer):
        if examples[member].twin == examples[offer].twin:
            worst = member if examples[member].chance < examples[offer].chance else offer
            break
        if examples[member].chance < examples[worst].chance:
            worst = member
    else:
        if size < width:
            return size + 1
    _credit(examples, examples[worst].parent, examples[worst].chance)
    examples[worst] = examples[offer]
    return size
