"""One won game of each kind."""

from pathlib import Path

from backbone import Game

WINS = Path(__file__).with_name("won_games")


def won_game(game_id: str) -> Game:
    return Game.from_record((WINS / f"{game_id}.txt").read_bytes())
