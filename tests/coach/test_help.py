"""Safe moves."""

from random import Random

import pytest

from backbone import solve
from backbone.engine import CATALOGUE
from backbone.engine.assist import safe_moves
from tests.support.strategies import FAMILIES, random_game
from tools.harness.careless import careless_move
from tools.harness.wins import won_game


@pytest.mark.parametrize("family", FAMILIES)
def test_automatic_play_never_loses_a_winnable_game(family):
    rng, checked = Random(family), 0
    games = [won_game(each.id) for each in CATALOGUE.values() if each.family == family]
    for _ in range(8):
        games.append(game := random_game(rng, family))
        for move in solve(game.position, nodes=5000).moves:
            game.play(move)
    for game in games:
        # Safe moves are tightest just off a winning line, near its end.
        for position in game.positions[-80:-1:2]:
            position = position.play(careless_move(rng, position))
            if (moves := safe_moves(position)) and solve(position, nodes=2000).moves:
                for move in moves:
                    position = position.play(move)
                assert solve(position, nodes=300_000).verdict == "winnable", game.to_record()
                checked += 1
    assert checked >= 20
