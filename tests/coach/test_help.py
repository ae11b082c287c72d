"""Safe moves and the deal of the day."""

import zlib
from datetime import date, timedelta
from random import Random

import pytest

from backbone import Game, solve
from backbone.coach.deals import daily
from backbone.engine import CATALOGUE
from backbone.engine.assist import safe_moves
from tests.support.pinned import FIRST_GAMES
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


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_the_deal_of_the_day_can_be_won(game_id):
    days = [daily.FIRST_DAY + timedelta(number) for number in range(daily.CYCLE_DAYS)]
    deals = [daily.daily_deal(game_id, day) for day in days]
    assert len(set(deals)) == daily.CYCLE_DAYS
    for deal in deals[::50]:
        assert solve(Game.deal(game_id, deal).position, nodes=2_000_000).verdict == "winnable"


def test_a_day_keeps_its_deal_in_every_release():
    days = [date(2020, 1, 1) + timedelta(number) for number in range(4000)]
    text = " ".join(daily.daily_deal(game_id, day) for game_id in FIRST_GAMES for day in days)
    assert zlib.crc32(text.encode()) == 238974469
