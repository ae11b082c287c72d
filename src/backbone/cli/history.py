"""backbone history"""

from collections.abc import Iterator
from contextlib import closing, suppress

from backbone.cli.common import AsJson, game_fields, game_title, print_json
from backbone.cli.streams import printable
from backbone.engine import Game, assist
from backbone.store import Database, Games, Stale, Unreadable, data_folder, results


def history(as_json: AsJson = False) -> None:
    """List your games, the newest first."""
    with closing(Database.for_reading(data_folder())) as database:
        if as_json:
            print_json([_fields(game) for game in _games(database)])
            return
        lines = [f"{game_title(game)}: {_outcome(game)}" for game in _games(database)]
    print("\n".join(map(printable, lines)) or "You have not played a game yet.")


def _games(database: Database) -> Iterator[Game]:
    games = Games(database)
    for id, entry in results.history(database, 0, -1):
        with suppress(Stale, Unreadable):
            game = games.get(id).game
            if entry and entry.won:  # it may have been left with Finish showing
                for move in assist.finishing_moves(game.position):
                    game.play(move)
            yield game


def _fields(game: Game) -> dict[str, object]:
    return game_fields(game) | {"won": game.is_won, "record": game.to_record()}


def _outcome(game: Game) -> str:
    return f"{'won' if game.is_won else f'score {game.score}'}, {game.move_count} moves"
