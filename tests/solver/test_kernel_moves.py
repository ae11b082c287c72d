"""The kernels' moves against the engine's.

A step of Braid or Fort stands for many moves, so that none is missing is tested with those steps.
"""

from functools import cache
from random import Random

import pytest

from backbone.solver.families.registry import plan
from backbone.solver.search.contract import WON
from backbone.solver.search.probe import branches
from tests.support.endgames import small_position
from tests.support.sampling import slow
from tests.support.strategies import random_game

STEPS_A_LEG = 12


def walk(family, *, pruned):
    """Step at random from new deals and from endings, and yield the visits of each leg."""
    rng = Random(family)
    deals = [(random_game(rng, family).position, 16) for _ in range(5)]
    endings = [(small_position(rng, family), 2) for _ in range(20)]
    for position, legs in deals + endings:
        for _ in range(legs):
            visits, position = leg(rng, position, pruned)
            yield visits
            if position.is_won:
                break


def leg(rng, start, pruned):
    """List each position on the way, with its branches and where the engine takes them.

    A later step may change how earlier ones are spelt, so each line is replayed from the start.
    """

    @cache
    def after(moves):
        return after(moves[:-1]).play(moves[-1]) if moves else start

    spec = next(each for each in plan(start, pruned=pruned) if each.decode)
    state, position, visits = spec.root, start, []
    while len(visits) < STEPS_A_LEG and not position.is_won:
        found = branches(spec, state)
        results = [after(tuple(spec.decode(branch.state.entries))) for branch in found]
        visits.append((position, found, results))
        if not found:
            break
        scores = [result.score for result in results]
        choice = scores.index(max(scores)) if rng.random() < 0.4 else rng.randrange(len(found))
        state, position = found[choice].state, results[choice]
    return visits, position


@pytest.mark.parametrize("family", ["casket", "well", slow("backbone")])
def test_unpruned_kernels_make_the_engines_moves(family):
    for visits in walk(family, pruned=False):
        for position, found, results in visits:
            assert [branch.status == WON for branch in found] == [each.is_won for each in results]
            expected = {position.play(move).key() for move in position.legal_moves()}
            assert {each.key() for each in results} ^ expected <= {position.key()}


@pytest.mark.parametrize("family", ["braid", "fort", "casket", "well", slow("backbone")])
def test_pruned_steps_are_legal_and_win_only_when_the_engine_does(family):
    wins = 0
    for visits in walk(family, pruned=True):
        for _, found, results in visits:
            assert [branch.status == WON for branch in found] == [each.is_won for each in results]
            wins += any(result.is_won for result in results)
    assert wins


@pytest.mark.parametrize("family", ["casket", "well"])
def test_equal_keys_mean_equal_piles(family):
    repeats = 0
    for visits in walk(family, pruned=True):
        tables = {}
        for _, found, results in visits:
            for branch, result in zip(found, results, strict=True):
                piles = sorted([card.code for card in pile] for pile in result.piles.values())
                repeats += branch.key in tables
                assert tables.setdefault(branch.key, piles) == piles
    assert repeats > 100
