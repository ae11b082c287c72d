"""Backbone's pruning against its own unpruned kernels, on larger positions than the engine can do.

The complete search runs alone here, since the search for wins would hide a false loss.
"""

from collections import Counter
from itertools import accumulate
from random import Random

import pytest

from backbone.engine import DRAW, Position
from backbone.solver import prepare, solve
from backbone.solver.families.backbone import COMPLETE, UNPRUNED, search_spec
from backbone.solver.families.registry import stored_weights
from backbone.solver.lines import checked_line
from backbone.solver.search.budget import Budget
from backbone.solver.search.schedule import run
from tests.support.endgames import small_position
from tests.support.sampling import slow
from tests.support.strategies import random_game


@pytest.fixture(scope="module")
def winning_lines():
    """The positions along wins under random options."""
    prepare("backbone")
    rng = Random(1)
    starts = [random_game(rng, "backbone").position for _ in range(120)]
    lines = [solve(start, nodes=20_000).moves for start in starts]
    return [
        list(accumulate(moves, Position.play, initial=start))
        for start, moves in zip(starts, lines, strict=True)
        if moves
    ]


def can_be_won(position, settings, nodes):
    weights = stored_weights("backbone")["one-pass"]
    conclusion = run([search_spec(position, weights, settings)], Budget(nodes=nodes))
    if conclusion.line is not None:
        return bool(checked_line(position, conclusion.line))
    return False if conclusion.is_lost else None


def spoilt(rng, line):
    """Leave a winning line in its last pass: fill the empty rows from the waste, and draw on."""
    position = rng.choice([each for each in line[:-1] if not each.redeals_left])
    for _ in range(rng.randint(5, 60)):
        moves = position.legal_moves()
        parkings = [
            move for move in moves if move.source == "w" and not position.piles[move.target]
        ]
        if careless := parkings[-1:] + [DRAW] * (DRAW in moves):
            position = position.play(rng.choice(careless))
    return position


# A low limit makes it walk the components that it usually takes in one step.
@pytest.mark.parametrize("component_limit", [3, slow(COMPLETE.component_limit)])
def test_pruning_changes_no_verdict(winning_lines, component_limit):
    rng, agreed = Random(component_limit), Counter()
    positions = [small_position(rng, "backbone") for _ in range(200)]
    lines = [line for line in winning_lines if not line[-30].redeals_left]
    positions += [spoilt(rng, rng.choice(lines)) for _ in range(500)]
    for position in positions:
        pruned = can_be_won(position, COMPLETE._replace(component_limit=component_limit), 10_000)
        if pruned is False and (truth := can_be_won(position, UNPRUNED, 30_000)) is not None:
            assert not truth, (dict(position.rules.options), position.round, dict(position.piles))
            agreed[position.rules.take_back, position.rules.options["reserve_to_space"]] += 1
    assert len(agreed) == 4
    assert agreed.total() >= 60


def test_no_winning_line_misses_a_deadline(winning_lines):
    last_passes = [[each for each in line[:-1] if not each.redeals_left] for line in winning_lines]
    positions = [position for line in last_passes for position in line[::7]]
    assert len(positions) >= 300
    for position in positions:
        assert can_be_won(position, COMPLETE, 30) is not False
