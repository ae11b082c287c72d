"""Loading and saving games. A save from a stale copy is refused."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager

from backbone.engine import Game
from backbone.engine.options import format_options, split_options
from backbone.store.database import Database, StoreError
from backbone.store.saved_game import Help, SavedGame, Win

_CACHED_GAMES = 8


class Stale(Exception):
    """The game has changed, or gone, since the caller last saw it."""


class Unreadable(StoreError):
    """One stored game no longer replays. It is left as it is."""


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Replaying a long game on every move would be slow; the revision says when to.
        self._cache: dict[tuple[int, int], SavedGame] = {}

    def add(self, game: Game, level: str = "any", help: Help | None = None) -> SavedGame:
        """Store a new game, and make it the one in progress."""
        steps = [str(move) for move in game.moves]
        saved = SavedGame(game, level=level, steps=steps, step=len(steps), help=help or Help(0))
        pack = None if game.deal_number else " ".join(map(str, game.pack))
        with self._database.transaction(write=True) as connection:
            (saved.id,) = connection.execute(
                "INSERT INTO games (game, options, deal, pack, level, updated_at)"
                " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
                (game.id, format_options(game.options), game.deal_number, pack, level, time.time()),
            ).fetchone()
            _write(connection, saved)
            _bring_forward(connection, saved)
        return self._remember(saved)

    def get(self, id: int) -> SavedGame:
        with self._database.transaction() as connection:
            return self._load(connection, id)

    def in_progress(self, game_id: str | None = None) -> SavedGame | None:
        """This game's deal in progress or, with no id, the last one played."""
        with self._database.transaction() as connection:
            row = connection.execute(
                "SELECT id FROM in_progress JOIN games USING (id)"
                " WHERE in_progress.game = coalesce(?, in_progress.game) ORDER BY turn DESC",
                (game_id,),
            ).fetchone()
            return self._load(connection, row["id"]) if row else None

    def resume(self, id: int) -> SavedGame:
        with self._database.transaction(write=True) as connection:
            saved = self._load(connection, id)
            _bring_forward(connection, saved)
        return saved

    @contextmanager
    def change(self, id: int, revision: int) -> Iterator[SavedGame]:
        """Make moves in a game that is still at `revision`, and commit them."""
        with self.annotate(id, revision, bring_forward=True) as saved:
            yield saved
            saved.revision += 1

    @contextmanager
    def annotate(
        self, id: int, revision: int | None = None, *, bring_forward: bool = False
    ) -> Iterator[SavedGame]:
        """Update a game's clock, help or outlook, which makes nobody's copy stale."""
        try:
            with self._database.transaction(write=True) as connection:
                saved = self._load(connection, id)
                if revision not in (None, saved.revision):
                    raise Stale
                yield saved
                _write(connection, saved)
                if bring_forward:
                    _bring_forward(connection, saved)
        except StoreError:
            self._cache.clear()  # the copy in memory is ahead of the file
            raise

    def _load(self, connection: sqlite3.Connection, id: int) -> SavedGame:
        row = connection.execute("SELECT * FROM games WHERE id = ?", (id,)).fetchone()
        if row is None:
            raise Stale
        saved = self._cache.get((self._database.generation, id))
        if saved is None or saved.revision != row["revision"]:
            saved = _replayed(row)
        saved.seconds, saved.help = row["seconds"], Help(row["help"])
        saved.last_winnable, saved.first_unwinnable = row["last_winnable"], row["first_unwinnable"]
        return self._remember(saved)

    def _remember(self, saved: SavedGame) -> SavedGame:
        key = (self._database.generation, saved.id)
        self._cache.pop(key, None)
        self._cache[key] = saved
        if len(self._cache) > _CACHED_GAMES:
            del self._cache[next(iter(self._cache))]
        return saved


def _replayed(row: sqlite3.Row) -> SavedGame:
    try:
        options = split_options(row["options"].split())
        if row["deal"]:
            game = Game.deal(row["game"], row["deal"], **options)
        else:
            game = Game.from_pack(row["game"], row["pack"], **options)
        saved = SavedGame(game, row["id"], row["revision"], row["level"], row["steps"].split())
        saved.replay_from(0, row["step"])
    except (ValueError, TypeError) as error:
        raise Unreadable(f"A saved game is damaged and can't be opened. {error}") from error
    saved.played, saved.used_undo = bool(row["played"]), bool(row["used_undo"])
    if row["win_moves"] is not None:
        saved.win = Win(*(row[f"win_{name}"] for name in Win._fields))
    return saved


def _write(connection: sqlite3.Connection, saved: SavedGame) -> None:
    columns: dict[str, object] = {
        "revision": saved.revision,
        "seconds": saved.seconds,
        "step": saved.step,
        "move_count": saved.game.move_count,
        "score": saved.game.score,
        "played": saved.played,
        "used_undo": saved.used_undo,
        "help": int(saved.help),
        "last_winnable": saved.last_winnable,
        "first_unwinnable": saved.first_unwinnable,
        "steps": " ".join(saved.steps),
    }
    if saved.win:
        columns |= {f"win_{name}": value for name, value in saved.win._asdict().items()}
    assignments = ", ".join(f"{name} = :{name}" for name in columns)
    connection.execute(
        f"UPDATE games SET {assignments} WHERE id = :id", {**columns, "id": saved.id}
    )


def _bring_forward(connection: sqlite3.Connection, saved: SavedGame) -> None:
    """Make a game the one in progress. The one that it displaces is kept, unless untouched."""
    names = {"game": saved.game.id, "id": saved.id, "now": time.time()}
    connection.execute("UPDATE games SET updated_at = :now WHERE id = :id", names)
    connection.execute(
        "DELETE FROM games WHERE id = (SELECT id FROM in_progress WHERE game = :game)"
        " AND id != :id AND steps = ''",
        names,
    )
    connection.execute(
        "INSERT OR REPLACE INTO in_progress"
        " VALUES (:game, :id, (SELECT coalesce(max(turn), 0) + 1 FROM in_progress))",
        names,
    )
