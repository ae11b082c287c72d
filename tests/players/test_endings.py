"""With one pass and few cards unseen, the fair player solves each order of them."""

import pytest

from backbone import Game, Move, analyse, fair_move
from backbone.players.fair.endings import orders
from backbone.players.fair.knowledge import on_the_table
from backbone.players.fair.player import play_out
from tests.support.pinned import recorded_game


def test_each_order_of_three_unseen_cards_is_listed_once():
    position = recorded_game("casket-dead-end").position
    possible = orders(on_the_table(position))
    assert len({it.key() for it in possible}) == len(possible) == 6
    assert position.key() in {it.key() for it in possible}
    assert orders(position) == orders(on_the_table(Game.deal("casket", 1).position)) == []


@pytest.mark.parametrize(
    ("name", "fatal"), [("casket-dead-end", "r1-t3"), ("one-pass-three-in-stock", "draw")]
)
def test_a_move_that_loses_in_most_orders_is_not_made(name, fatal):
    assert fair_move(recorded_game(name)) != Move.parse(fatal)


def test_a_dead_end_has_no_chance_and_a_win_in_every_order_is_not_called_proved():
    game = recorded_game("casket-dead-end")
    chances = dict(analyse(game))
    assert chances[Move.parse("r1-t3")] == 0
    assert 0.99 < max(chances.values()) < 1
    assert play_out(game)
