"""The fair strategy for the Backbones wins, and its moves have a point."""

from itertools import pairwise
from random import Random

import pytest

from backbone.coach.fair import play_out
from backbone.engine import Game, Kind
from strategies import random_game


def played(name, deals):
    games = [Game.deal(name, deal) for deal in deals]
    for game in games:
        play_out(game)
    return games


def disorder(position):
    rules = position.rules
    waiting = sum(
        len(position.piles[name])
        for kind in (Kind.STOCK, *rules.supply_kinds)
        for name in rules.names(kind)
    )
    rows = sum(bool(position.piles[name]) for name in rules.names(Kind.ROW))
    return waiting, rows, -position.score


@pytest.mark.parametrize(("name", "least"), [("backbone", 5), ("backbone-plus", 3)])
def test_it_wins_most_games(name, least):
    assert sum(game.is_won for game in played(name, range(1, 7))) >= least


def test_whatever_it_does_between_two_draws_is_progress():
    rng, checked = Random(1), 0
    for game in [random_game(rng, "backbone") for _ in range(4)]:
        play_out(game)
        draws = [at for at, move in enumerate(game.moves) if not move.target]
        for last, following in pairwise(draws):
            before, after = game.positions[last + 1], game.positions[following]
            if following > last + 1 and after.round == 1:
                assert disorder(after) < disorder(before)
                checked += 1
    assert checked >= 40
