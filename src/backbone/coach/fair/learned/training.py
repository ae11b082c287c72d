"""The kernels that teach a network: games against the pack, and gradient descent on their states.

Each state's target is a blend of the odds that the lookahead gave later in its game, and of how
the game ended: TD(λ).
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from backbone.coach.fair.learned.lookahead import CARDS, ROOT, Mind, Senses, build_lookahead
from backbone.coach.fair.learned.network import (
    BIAS,
    MIXING,
    OUTPUT,
    SUITS,
    TABLE,
    Layers,
    Marks,
    Rows,
    judge,
)
from backbone.solver.jit import entry, kernel
from backbone.solver.lanes import WIDTH, add_row, set_row
from backbone.solver.records import Array, Float32, Record
from backbone.solver.tables import NONE

_LAMBDA = 0.7
_CONSOLATION = 0.5
"""What a near miss is worth, against 1 for a win. A beginner never wins, yet must learn."""
_DENSE_RATE = 0.1
"""The upper layers take part in every lesson, so they need smaller steps."""


class Lesson(Record):
    """A state, and what the network should say of it."""

    marks: Marks
    target: Float32
    is_choice: bool


SelfPlay = Callable[[Mind, Array[int], Array[Lesson], int], tuple[int, int]]


@cache
def build_self_play(senses: Senses) -> SelfPlay:
    look_ahead, play_safe_cards = build_lookahead(senses), senses.play_safe_cards
    describe, shows_blank, turn_up = senses.describe, senses.shows_blank, senses.turn_up
    score = senses.score

    def self_play(
        mind: Mind, pack: Array[int], lessons: Array[Lesson], first: int
    ) -> tuple[int, int]:
        """Play a game, taking each unseen card from `pack`. Return its score and last lesson.

        Lessons are numbered on from `first`, and wrap round the array.
        """
        root, context, last, turned = mind.states[ROOT], mind.context, first, 0
        while score(root) < CARDS:
            while shows_blank(root, context):
                turn_up(root, context, pack[turned])
                turned += 1
            mind.trail.length = 0
            if play_safe_cards(root, context, mind.trail):
                continue
            end, odds = look_ahead(mind)
            if end == NONE:
                break
            # The line's end is judged by the next choice, and the way to it by this one.
            length, node = 0, end
            while node != NONE:
                length, node = length + 1, mind.nodes[node].parent
            node = end
            for place in range(length - 1, -1, -1):
                lesson = lessons[(last + place) % len(lessons)]
                lesson.marks.count = 0
                describe(mind.states[node], context, lesson.marks)
                lesson.target, lesson.is_choice = _chance(odds), place == length - 2
                node = mind.nodes[node].parent
            last += length
            mind.states[ROOT] = mind.states[end]
        _blend_targets(lessons, first, last, score(root))
        return score(root), last

    return entry(self_play, *filter(callable, senses))


@kernel
def _chance(odds: float) -> float:
    return float(1 / (1 + np.exp(-odds)))


@kernel
def _blend_targets(lessons: Array[Lesson], first: int, last: int, score: int) -> None:
    target = 1.0 if score == CARDS else _CONSOLATION * (score / CARDS) ** 2
    for number in range(last - 1, first - 1, -1):
        lesson = lessons[number % len(lessons)]
        if lesson.is_choice:
            target = _LAMBDA * target + (1 - _LAMBDA) * lesson.target
        lesson.target = target


@entry
def study(
    weights: Rows, lessons: Array[Lesson], chosen: Array[int], layers: Array[Layers], rate: float
) -> None:
    """Take one step down the cross-entropy for each chosen lesson. `layers` holds two records."""
    values, slopes = layers[0], layers[1]
    for number in chosen:
        marks = lessons[number].marks
        error = lessons[number].target - _chance(judge(weights, marks, values))
        _learn_upper_layers(weights, values, slopes, rate * error)
        set_row(slopes.sums[TABLE], slopes.pooled, 0.0)
        for suit in range(SUITS):
            for lane in range(WIDTH):
                slopes.sums[suit, lane] = slopes.pooled[lane] * (values.sums[suit, lane] > 0)
            add_row(slopes.sums[TABLE], slopes.sums[suit], 1 / SUITS)
        for index in range(marks.count):
            add_row(weights[marks.rows[index]], slopes.sums[marks.owners[index]], 1.0)


@kernel
def _learn_upper_layers(weights: Rows, values: Layers, slopes: Layers, step: float) -> None:
    for lane in range(WIDTH):
        slopes.mixed[lane] = step * weights[OUTPUT, lane] * (values.mixed[lane] > 0)
        weights[OUTPUT, lane] += _DENSE_RATE * step * max(values.mixed[lane], 0)
    add_row(weights[BIAS], slopes.mixed, 1.0)
    for lane in range(WIDTH):
        slope = np.float32(0)
        for other in range(WIDTH):
            slope += weights[MIXING + lane, other] * slopes.mixed[other]
        slopes.pooled[lane] = float(slope)
        add_row(weights[MIXING + lane], slopes.mixed, _DENSE_RATE * values.pooled[lane])
