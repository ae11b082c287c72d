"""Opening the database, and what happens when it is damaged, too new or can't be written."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self

import platformdirs

from backbone.store import schema

FILE_NAME = "backbone.sqlite3"
_FULL_CHECK_BYTES = 20_000_000  # a larger file would delay the start; its damage is met in use
_WAIT_SECONDS = 5


class StoreError(Exception):
    """Saved games can't be read or written. The message is for the player."""


def data_folder() -> Path:
    home = os.environ.get("BACKBONE_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("backbone", False)


class Database:
    """One connection. `notice` holds anything that the player must be told about it."""

    def __init__(self, folder: Path | None) -> None:
        self.path = folder.absolute() / FILE_NAME if folder else None
        self.notice = ""
        self.generation = 0  # rises when the file is replaced, so that caches can tell
        try:
            self._connection = self._open()
        except (sqlite3.Error, OSError) as error:
            raise StoreError(self._explain(error)) from error

    @classmethod
    def open_or_borrow(cls, folder: Path) -> Self:
        """The player's database or, if it can't be used, one in memory that says so."""
        try:
            return cls(folder)
        except StoreError as error:
            database = cls(None)
            database.notice = f"{error} You can play, but nothing will be saved."
            return database

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield self._connection
        except sqlite3.Error as error:
            raise StoreError(self._recover(error)) from error

    def close(self) -> None:
        self._connection.close()

    def _open(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and not _is_sound(self.path):
                self._set_aside(self.path)
        connection = sqlite3.connect(
            self.path or ":memory:", _WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        connection.row_factory = sqlite3.Row
        schema.migrate(connection)
        _use_write_ahead_log(connection)
        return connection

    def _recover(self, error: sqlite3.Error) -> str:
        if not (self.path and _is_damage(error)):
            return self._explain(error)
        try:
            self._connection.close()
            self._set_aside(self.path)
            self._connection = self._open()
        except (sqlite3.Error, OSError) as second_error:
            return self._explain(second_error)
        return self.notice

    def _set_aside(self, path: Path) -> None:
        folder = tempfile.mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=path.parent)
        for part in path.parent.glob(f"{FILE_NAME}*"):
            if part.name.removeprefix(FILE_NAME) in ("", "-wal", "-shm", "-journal"):
                part.rename(Path(folder, part.name))
        self.generation += 1
        self.notice = (
            f"Your saved games were damaged. They have been set aside in {folder}, "
            "and Backbone has started a new file."
        )

    def _explain(self, error: Exception) -> str:
        folder = self.path.parent if self.path else "memory"
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith("SQLITE_BUSY"):
            return "Another program is holding your saved games. Try again in a moment."
        if name == "SQLITE_FULL":
            return f"The disk is full, so nothing can be saved in {folder}. Free some space."
        cause = getattr(error, "strerror", None) or error
        return f"Backbone can't save in {folder} ({cause}). Is it read-only, or the disk full?"


def _is_damage(error: sqlite3.Error) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or "no such " in str(error)


def _is_sound(path: Path) -> bool:
    """Look without writing. Raises StoreError for a file from a newer version."""
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", _WAIT_SECONDS, uri=True)) as reader:
        try:
            reader.execute("BEGIN")
            version = schema.version(reader)
            if version > len(schema.MIGRATIONS):
                raise StoreError(
                    f"The saved games in {path} come from a newer version of Backbone, "
                    "and have been left untouched. Upgrade to open them."
                )
            if version <= 0:
                return not version and not reader.execute("SELECT 1 FROM sqlite_master").fetchone()
            reader.execute("SELECT 1 FROM games, in_progress, settings LIMIT 1")
            if path.stat().st_size > _FULL_CHECK_BYTES:
                return True
            return bool(reader.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
        except UnicodeDecodeError:  # SQLite's complaint quoted the damaged bytes
            return False
        except sqlite3.Error as error:
            if _is_damage(error):
                return False
            # A reader can't roll back a write that a crash cut short; the next writer will.
            if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_ROLLBACK":
                return True
            raise


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """With it a commit survives a killed process without waiting for the disk."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            return
        except sqlite3.OperationalError as error:
            # SQLite doesn't wait here for another copy that is starting at the same moment.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
