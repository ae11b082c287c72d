"""A braid is said to be stuck only where it is."""

import pytest

from backbone import solve
from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.deadlocks import deadlocks
from tools.checks.coach.games import careless_game


@pytest.mark.parametrize("name", ["braid", "long-braid", "fort"])
def test_every_table_with_a_deadlock_is_unwinnable(name):
    games = (careless_game(name, deal) for deal in range(1, 25))
    tables = (position for game in games for position in game.positions[:200:40])
    stuck = [position for position in tables if deadlocks(positions.face_up(position))]
    assert len(stuck) >= 5
    assert {solve(position, nodes=30_000).verdict for position in stuck} == {"unwinnable"}


def test_a_fort_that_needs_the_longer_way_home_has_no_deadlock():
    position = careless_game("fort", 7304).positions[50]
    assert solve(position, nodes=200_000).verdict == "winnable"
    assert not deadlocks(positions.face_up(position))
