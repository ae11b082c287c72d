"""backbone history"""

from collections.abc import Iterator
from contextlib import suppress

from backbone.cli.common import AsJson, game_fields, game_title, print_json, saved_games
from backbone.cli.streams import printable
from backbone.engine import Game
from backbone.store import Database, Games, Unreadable, results


def history(as_json: AsJson = False) -> None:
    """List your games, the newest first."""
    with saved_games() as database:
        if as_json:
            print_json([_fields(game) for game in _games(database)])
            return
        lines = [f"{game_title(game)}: {_outcome(game)}" for game in _games(database)]
    print("\n".join(map(printable, lines)) or "You have not played a game yet.")


def _games(database: Database) -> Iterator[Game]:
    games = Games(database)
    for id, _row in results.history(database, 0, -1):
        with suppress(Unreadable):
            yield games.get(id).game


def _fields(game: Game) -> dict[str, object]:
    return game_fields(game) | {"won": game.is_won, "record": game.to_record()}


def _outcome(game: Game) -> str:
    return f"{'won' if game.is_won else f'score {game.score}'}, {game.move_count} moves"
