"""Plays whole games by the network alone, to give `scripts/train_backbone.py` its examples."""

import numpy as np

from backbone.coach.fair.backbone.outlook import HOPELESS, chance, finish, survey
from backbone.solver.backbone.network import INPUTS
from backbone.solver.backbone.rating import promise
from backbone.solver.backbone.steps import TURN, can_turn, play
from backbone.solver.family import Array, Record
from backbone.solver.jit import entry, kernel

_STOPS = 32
_TRACE = 0.8  # The λ of TD(λ).

EXAMPLE = np.dtype(
    [
        ("traits", np.int16, INPUTS),
        ("chance", np.float32),
        ("runner_up", np.float32),  # The chance of the best stop that was passed over.
        ("target", np.float32),
    ]
)


@entry
def practise(
    root: Record, context: Record, outlook: Record, trail: Record, examples: Array
) -> tuple[int, bool]:
    """Make an example of each stop chosen. Return their number, and whether the game was won."""
    state, count = root, 0
    while can_turn(state, context):
        best = survey(outlook, state, context, trail, _STOPS)
        state, example = outlook.states[best], examples[count]
        example.chance = chance(promise(state, context))
        inputs = context.traits.view(np.int16)
        for index in range(INPUTS):
            example.traits[index] = inputs[index]
        example.runner_up = chance(_second_best(outlook, best))
        count += 1
        if can_turn(state, context):
            play(state, context, TURN, trail)
    target = reward = finish(state, context, outlook, trail)
    for index in range(count - 1, -1, -1):
        example = examples[index]
        example.target = target
        target = max(_TRACE * target + (1 - _TRACE) * example.chance, example.runner_up)
    return count, reward == 1


@kernel
def _second_best(outlook: Record, best: int) -> float:
    promise = HOPELESS
    for stop in range(outlook.count):
        if stop != best and outlook.stops[stop].is_progress:
            promise = max(promise, outlook.stops[stop].promise)
    return promise
