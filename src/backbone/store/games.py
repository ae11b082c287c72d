"""Loading and saving games. What starts, replaces or ends one is for the service to say."""

import sqlite3
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from backbone.engine import Game
from backbone.engine.options import format_options
from backbone.store import rows
from backbone.store.database import Database, StoreError
from backbone.store.faults import StoreCause
from backbone.store.saved_game import Help, SavedGame, Win

_CACHED_GAMES = 8
_UNTOUCHED_KEPT = 50  # they are in no history, but a window may show one, or go back to it
ADD_HELP = "INSERT INTO help VALUES (?, ?) ON CONFLICT DO UPDATE SET kinds = kinds | excluded.kinds"


class Stale(Exception):
    """The game has changed, or gone, since the caller last saw it."""


class Unreadable(StoreError):
    """One stored game no longer replays. It is left as it is."""


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Replaying a long game on every move would be slow; the revision says when to.
        self._cache: dict[tuple[int, int], SavedGame] = {}
        self._edited: set[int] = set()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """All that is added or saved inside is committed together, or not at all."""
        self._edited.clear()
        try:
            with self._database.transaction(write=True):
                yield
        except BaseException:
            for id in self._edited:  # these copies in memory are ahead of the file
                self._cache.pop((self._database.generation, id), None)
            raise

    def get(self, id: int, revision: int | None = None) -> SavedGame:
        """Raises Stale if the game has gone, or is not at the revision given."""
        found = self._query("SELECT * FROM games WHERE id = ?", id)
        if not found or revision not in (None, found[0]["revision"]):
            raise Stale
        row = rows.checked(found[0])
        if row is None:
            raise Unreadable.because(StoreCause.GAME_DAMAGED)
        saved = self._cache.get((self._database.generation, id))
        if saved is None or saved.revision != row.revision:
            saved = _replayed(id, row)
        saved.seconds, saved.settled = row.seconds, row.settled
        saved.last_winnable, saved.first_unwinnable = row.last_winnable, row.first_unwinnable
        return self._remember(saved)

    def add(self, saved: SavedGame) -> SavedGame:
        game = saved.game
        pack = None if game.deal_number else " ".join(map(str, game.pack))
        identity = (uuid.uuid4().hex, game.id, format_options(game.options), game.deal_number, pack)
        ((saved.id,),) = self._query(
            "INSERT INTO games (uid, game, options, deal, pack, level, updated_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
            *(*identity, saved.level, time.time()),
        )
        self.save(saved)
        self._query(
            "DELETE FROM games WHERE id IN (SELECT id FROM games INDEXED BY untouched"
            " WHERE steps = '' OR is_copy ORDER BY id DESC LIMIT -1 OFFSET ?)"
            " AND id NOT IN (SELECT id FROM in_progress)",
            _UNTOUCHED_KEPT,
        )
        return self._remember(saved)

    def save(self, saved: SavedGame, *, moved: bool = False) -> None:
        """Only a game that has `moved` gets a new date, and makes other copies of it stale."""
        self._edited.add(saved.id)
        saved.revision += moved
        columns: dict[str, object] = {
            "revision": saved.revision,
            "level": saved.level,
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
            "settled": saved.settled,
            "is_copy": saved.is_copy,
        }
        if saved.win:
            columns |= {f"win_{name}": value for name, value in saved.win._asdict().items()}
        if moved:
            columns["updated_at"] = time.time()
        assignments = ", ".join(f"{name} = ?" for name in columns)
        self._query(f"UPDATE games SET {assignments} WHERE id = ?", *columns.values(), saved.id)

    def learn(
        self, saved: SavedGame, last_winnable: int | None, first_unwinnable: int | None
    ) -> None:
        """Keep what the solver has proved about a game's moves."""
        saved.learn(last_winnable, first_unwinnable)
        self.save(saved)

    def in_progress(self, game_id: str | None = None) -> int | None:
        """This game's deal that was last on the table or, with no id, the last of any game."""
        return self._value(
            "SELECT id FROM in_progress JOIN games USING (id)"
            " WHERE in_progress.game = coalesce(?, in_progress.game) ORDER BY turn DESC",
            game_id,
        )

    def bring_forward(self, saved: SavedGame) -> None:
        self._query(
            "INSERT OR REPLACE INTO in_progress"
            " VALUES (?, ?, (SELECT coalesce(max(turn), 0) + 1 FROM in_progress))",
            saved.game.id,
            saved.id,
        )

    def unsettled(self, game_id: str) -> list[int]:
        """The deals of a game that have been played but have no result yet, the latest first."""
        found = self._query(
            "SELECT id FROM games INDEXED BY settlements WHERE game = ? AND settled IS NULL"
            " AND win_moves IS NULL AND played = 1 ORDER BY updated_at DESC",
            game_id,
        )
        return [id for (id,) in found]

    def latest_attempt(self, game: Game) -> int | None:
        """The last game of this name, options and deal number in which a card has moved."""
        return self._value(
            "SELECT id FROM games INDEXED BY deals WHERE game = ? AND deal = ? AND options = ?"
            " AND steps != '' AND NOT is_copy ORDER BY updated_at DESC, id DESC",
            *(game.id, game.deal_number, format_options(game.options)),
        )

    def settle(self, id: int, game_id: str) -> None:
        """Put a game's result after all the others, even if the clock has been set back."""
        self._query(
            "UPDATE games SET settled = max(?, 0.001 + coalesce((SELECT max(settled) FROM games"
            " WHERE game = ? AND settled < 1e11), 0)) WHERE id = ?",
            *(time.time(), game_id, id),
        )

    def has_win_since(self, saved: SavedGame) -> bool:
        return bool(
            self._value(
                "SELECT 1 FROM games INDEXED BY settlements"
                " WHERE game = ? AND settled >= ? AND win_moves IS NOT NULL LIMIT 1",
                *(saved.game.id, saved.settled),
            )
        )

    def help_given(self, saved: SavedGame) -> Help:
        """The help that the player has ever had with these cards."""
        return Help(self._value("SELECT kinds & 15 FROM help WHERE cards = ?", saved.cards) or 0)

    def give_help(self, saved: SavedGame, help: Help) -> None:
        if help not in self.help_given(saved):
            self._query(ADD_HELP, saved.cards, int(help))

    def _query(self, statement: str, *values: object) -> list[sqlite3.Row]:
        with self._database.transaction(write=not statement.startswith("SELECT")) as connection:
            return connection.execute(statement, values).fetchall()

    def _value(self, statement: str, *values: object) -> int | None:
        found = self._query(statement, *values)
        return int(found[0][0]) if found else None

    def _remember(self, saved: SavedGame) -> SavedGame:
        key = (self._database.generation, saved.id)
        self._cache.pop(key, None)
        self._cache[key] = saved
        if len(self._cache) > _CACHED_GAMES:
            del self._cache[next(iter(self._cache))]
        return saved


def _replayed(id: int, row: rows.Row) -> SavedGame:
    try:
        game = rows.dealt(row.game, row.options, row.deal, row.pack)
        saved = SavedGame(game, id, row.revision, row.level, row.steps.split())
        saved.replay_from(0, min(row.step, len(saved.steps)))
    except ValueError as error:
        raise Unreadable.because(StoreCause.GAME_DAMAGED) from error
    saved.played, saved.used_undo = bool(row.played), bool(row.used_undo)
    saved.help, saved.is_copy = Help(row.help), bool(row.is_copy)
    if row.win_moves is not None:
        saved.win = Win(row.win_moves, row.win_seconds or 0, bool(row.win_undo), row.win_help or 0)
    return saved
