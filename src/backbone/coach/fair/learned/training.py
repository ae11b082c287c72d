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
    MARKS,
    MIXING,
    OUTPUT,
    SUITS,
    TABLE,
    judge,
)
from backbone.solver.family import Array, Record
from backbone.solver.jit import entry, kernel
from backbone.solver.lanes import WIDTH, add_row, set_row
from backbone.solver.tables import NONE

LESSON = np.dtype([("marks", MARKS), ("target", np.float32), ("is_choice", np.bool_)])
"""A state, and what the network should say of it."""

_LAMBDA = 0.7
_CONSOLATION = 0.5
"""What a near miss is worth, against 1 for a win. A beginner never wins, yet must learn."""
_DENSE_RATE = 0.1
"""The upper layers take part in every lesson, so they need smaller steps."""

SelfPlay = Callable[[Mind, Array, Array, int], tuple[int, int]]


@cache
def build_self_play(senses: Senses) -> SelfPlay:
    look_ahead, play_safe_cards = build_lookahead(senses), senses.play_safe_cards
    describe, shows_blank, turn_up = senses.describe, senses.shows_blank, senses.turn_up
    score = senses.score

    def self_play(mind: Mind, pack: Array, lessons: Array, first: int) -> tuple[int, int]:
        """Play a game, taking each unseen card from `pack`. Return its score and last lesson.

        Lessons are numbered on from `first`, and wrap round the array.
        """
        root, layout, last, turned = mind.states[ROOT], mind.layout, first, 0
        while score(root) < CARDS:
            while shows_blank(root, layout):
                turn_up(root, layout, pack[turned])
                turned += 1
            mind.trail.length = 0
            if play_safe_cards(root, layout, mind.trail):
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
                describe(mind.states[node], layout, lesson.marks)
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
def _blend_targets(lessons: Array, first: int, last: int, score: int) -> None:
    target = 1.0 if score == CARDS else _CONSOLATION * (score / CARDS) ** 2
    for number in range(last - 1, first - 1, -1):
        lesson = lessons[number % len(lessons)]
        if lesson.is_choice:
            target = _LAMBDA * target + (1 - _LAMBDA) * lesson.target
        lesson.target = target


@entry
def study(weights: Array, lessons: Array, chosen: Array, layers: Array, rate: float) -> None:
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
def _learn_upper_layers(weights: Array, values: Record, slopes: Record, step: float) -> None:
    for lane in range(WIDTH):
        slopes.mixed[lane] = step * weights[OUTPUT, lane] * (values.mixed[lane] > 0)
        weights[OUTPUT, lane] += _DENSE_RATE * step * max(values.mixed[lane], 0)
    add_row(weights[BIAS], slopes.mixed, 1.0)
    for lane in range(WIDTH):
        slope = np.float32(0)
        for other in range(WIDTH):
            slope += weights[MIXING + lane, other] * slopes.mixed[other]
        slopes.pooled[lane] = slope
        add_row(weights[MIXING + lane], slopes.mixed, _DENSE_RATE * values.pooled[lane])
