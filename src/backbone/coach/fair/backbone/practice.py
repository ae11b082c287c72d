"""Plays whole games by the network alone, to give `scripts/train_backbone.py` its examples."""

import numpy as np

from backbone.coach.fair.backbone.stops import HOPELESS, Stops, chance, find_stops, finish
from backbone.solver.backbone.model import Context, State
from backbone.solver.backbone.network import INPUTS
from backbone.solver.backbone.rating import promise
from backbone.solver.backbone.steps import play
from backbone.solver.backbone.supplies import TURN, can_turn
from backbone.solver.family import Trail
from backbone.solver.jit import entry, kernel
from backbone.solver.records import Array, Float32, Int16, Record, shaped

_STOPS = 32
_TRACE = 0.8  # The λ of TD(λ).


class Example(Record):
    features: Array[Int16] = shaped(INPUTS)
    chance: Float32
    runner_up: Float32  # The chance of the best stop that was passed over.
    target: Float32


@entry
def practise(
    root: State, context: Context, found: Stops, trail: Trail, examples: Array[Example]
) -> tuple[int, bool]:
    """Make an example of each stop chosen. Return their number, and whether the game was won."""
    state, count = root, 0
    while can_turn(state, context):
        best = find_stops(found, state, context, trail, _STOPS)
        state, example = found.states[best], examples[count]
        example.chance = chance(promise(state, context))
        inputs = context.features.view(np.int16)
        for index in range(INPUTS):
            example.features[index] = inputs[index]
        example.runner_up = chance(_second_best(found, best))
        count += 1
        if can_turn(state, context):
            play(state, context, TURN, trail)
    target = reward = finish(state, context, found, trail)
    for index in range(count - 1, -1, -1):
        example = examples[index]
        example.target = target
        target = max(_TRACE * target + (1 - _TRACE) * example.chance, example.runner_up)
    return count, reward == 1


@kernel
def _second_best(found: Stops, best: int) -> float:
    promise = HOPELESS
    for stop in range(found.count):
        if stop != best and found.stops[stop].is_progress:
            promise = max(promise, found.stops[stop].promise)
    return promise
