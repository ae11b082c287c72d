"""The coach follows a game from record to record, and replays only what is new."""

from random import Random
from unittest.mock import Mock

import pytest

from backbone import Game, Position, RecordError
from backbone.coach.worker.replayer import Replayer
from tests.support.strategies import random_game
from tools.harness.careless import careless_move


def test_it_gives_each_records_game_through_moves_undos_and_new_deals():
    rng, replay = Random(1), Replayer()
    for _ in range(5):
        game = random_game(rng)
        for _ in range(30):
            for _ in range(rng.choice([0, 0, 1, 5])):
                game.undo()
            for _ in range(rng.choice([0, 1, 5])):
                game.play(careless_move(rng, game.position))
            assert replay(game.to_record()).positions == game.positions


def test_one_more_move_costs_one_move(monkeypatch):
    game, replay = Game.deal("fort", 1), Replayer()
    game.play(*["draw"] * 40)
    replay(game.to_record())
    game.play("draw")
    play = Mock(wraps=Position.play)
    monkeypatch.setattr(Position, "play", lambda *arguments: play(*arguments))
    assert replay(game.to_record()).move_count == 41
    assert play.call_count == 1


def test_a_record_typed_by_hand_or_with_an_illegal_move_is_read_as_ever():
    replay, start = Replayer(), "game: fort\ndeal: 1\nmoves:\n"
    for moves, count in (("draw", 1), ("1. draw, 2. draw", 2), ("draw draw draw", 3)):
        assert replay(start + moves).move_count == count
    with pytest.raises(RecordError, match="Move 2"):
        replay(start + "draw redeal")
    assert replay(start + "draw draw").move_count == 2
