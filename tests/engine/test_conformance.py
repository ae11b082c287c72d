import pytest

from backbone import Game
from tests.support.conformance import pysolfc_games, verdicts
from tests.support.pinned import FIRST_GAMES


def piles_as_text(game):
    return {name: " ".join(map(str, cards)) for name, cards in game.position.piles.items()}


def test_every_position_agrees_with_pysolfc():
    for recorded in pysolfc_games():
        game = Game.deal(recorded["game"], recorded["deal"], **recorded["options"])
        for step, (moves, legal) in enumerate(recorded["steps"]):
            game.play(*moves.split())
            assert sorted(map(str, game.legal_moves())) == legal.split(), game.to_record()
            if step == 0:
                assert piles_as_text(game) == recorded["after_first_draw"]
        assert piles_as_text(game) == recorded["final"]
        assert game.is_won == recorded["won"]


@pytest.mark.parametrize("count", [10, pytest.param(None, marks=pytest.mark.slow, id="all")])
@pytest.mark.parametrize("game_id", FIRST_GAMES)
def test_every_known_win_replays_and_is_never_stuck(game_id, count):
    wins = [row for row in verdicts() if row["game"] == game_id and row["verdict"] == "won"]
    assert wins
    for row in wins[:count]:
        game = Game.deal(game_id, row["deal"])
        for move in row["moves"].split():
            assert game.position.piles["s"] or not game.is_stuck
            game.play(move)
        assert game.is_won
