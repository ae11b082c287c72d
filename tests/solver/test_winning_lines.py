"""No position on a winning line is called unwinnable."""

from itertools import accumulate
from random import Random

import pytest

from backbone.engine import CATALOGUE, Game, Position
from backbone.solver import solve
from backbone.solver.families.registry import plan
from backbone.solver.search.budget import Budget
from backbone.solver.search.schedule import run
from tests.support.conformance import verdicts
from tests.support.pinned import FIRST_GAMES
from tests.support.sampling import slow
from tests.support.strategies import FAMILIES, random_game
from tools.harness.wins import won_game

NODES = 400
POSITIONS_A_LINE = 4


def assert_never_lost(start, moves, rng, count):
    line = list(accumulate(moves, Position.play, initial=start))
    assert line[-1].is_won
    for played in rng.sample(range(len(moves)), count):
        conclusion = run(plan(line[played]), Budget(nodes=NODES))
        assert not conclusion.is_lost, f"after {played} moves"


@pytest.mark.parametrize("game", [*FIRST_GAMES[:1], *map(slow, FIRST_GAMES[1:])])
def test_recorded_wins(game):
    rng = Random(game)
    wins = [each for each in verdicts() if each["game"] == game and each["verdict"] == "won"]
    assert wins
    for win in wins:
        start = Game.deal(game, win["deal"]).position
        assert_never_lost(start, win["moves"].split(), rng, POSITIONS_A_LINE)


@pytest.mark.parametrize("game", CATALOGUE)
def test_pinned_wins(game):
    won = won_game(game)
    assert_never_lost(won.positions[0], won.moves, Random(game), 40)


@pytest.mark.parametrize("family", FAMILIES)
def test_wins_under_random_options(family):
    rng = Random(family)
    starts = [random_game(rng, family).position for _ in range(20)]
    wins = [(start, moves) for start in starts if (moves := solve(start, nodes=30_000).moves)]
    assert len(wins) >= 5
    for start, moves in wins:
        assert_never_lost(start, moves, rng, 5 * POSITIONS_A_LINE)
