"""The kernels' moves against the engine's. Braid and Fort take longer steps, tested apart."""

from functools import reduce
from random import Random

import pytest

from backbone.engine import Position
from backbone.solver.families import plan
from backbone.solver.family import WON
from backbone.solver.probe import branches
from endgames import small_position
from strategies import random_game

FAMILIES = ("backbone", "casket", "well")


def walk(family, *, pruned):
    """Step at random, and yield each position with its branches and where the engine takes them."""
    rng = Random(family)
    starts = [random_game(rng, family).position for _ in range(10)]
    for position in starts + [small_position(rng, family) for _ in range(20)]:
        attempt = next(each for each in plan(position, pruned=pruned) if each.spell)
        state = attempt.root
        for _ in range(150 if position in starts else 40):
            found = branches(attempt, state)
            results = [reduce(Position.play, branch.moves, position) for branch in found]
            yield position, found, results
            if not found:
                break
            scores = [result.score for result in results]
            choice = scores.index(max(scores)) if rng.random() < 0.4 else rng.randrange(len(found))
            state, position = found[choice].state, results[choice]


@pytest.mark.parametrize("family", FAMILIES)
def test_unpruned_kernels_make_the_engines_moves(family):
    for position, found, results in walk(family, pruned=False):
        assert all(len(branch.moves) == 1 for branch in found)
        assert [branch.status == WON for branch in found] == [each.is_won for each in results]
        expected = {position.play(move).key() for move in position.legal_moves()}
        assert {each.key() for each in results} | {position.key()} == expected | {position.key()}


@pytest.mark.parametrize("family", ["casket", "well"])
def test_pruned_steps_are_legal_and_equal_keys_mean_equal_cards(family):
    for _, found, results in walk(family, pruned=True):
        tables = {}
        for branch, result in zip(found, results, strict=True):
            assert (branch.status == WON) == result.is_won
            piles = sorted([card.code for card in pile] for pile in result.piles.values())
            assert tables.setdefault(branch.key, piles) == piles
