"""Opening the database, and what happens when it is damaged, too new or can't be written."""

import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Self
from urllib.parse import quote

from backbone.engine.errors import FaultError, to_english
from backbone.engine.faults import Fault
from backbone.store import schema
from backbone.store.faults import StoreCause

FILE_NAME = "backbone.sqlite3"
_FULL_CHECK_BYTES = 20_000_000  # a larger file would delay the start; its damage is met in use
_WAIT_SECONDS = 5


class StoreError(FaultError):
    """Saved games can't be read or written."""


def data_folder() -> Path:
    """Where this computer keeps the player's games."""
    import platformdirs  # the site has no use for it

    home = os.environ.get("BACKBONE_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("backbone", False)


class Database:
    """One connection. `trouble` holds anything that the player must be told about it.

    Without `repair` a damaged file is only reported: a running table may have it open.
    """

    def __init__(self, folder: Path | None, *, repair: bool = True) -> None:
        self.path = folder.absolute() / FILE_NAME if folder else None
        self._repair = repair
        self.trouble: Fault | None = None
        self.unread: Fault | None = None  # why it lacks the games in the player's file
        self.generation = 0  # rises when the file may have lost something, so that caches can tell
        try:
            self._connection = self._open()
        except (sqlite3.Error, OSError) as error:
            raise StoreError.from_fault(self._explain(error)) from error

    @classmethod
    def open_or_borrow(cls, folder: Path) -> Self:
        """The player's database or, if it can't be written, a copy in memory that says so."""
        try:
            return cls(folder)
        except StoreError as error:
            database = cls._in_memory(folder, error)
            database.trouble = StoreCause.NOT_SAVING.fault(why=error.fault)
            return database

    @classmethod
    def for_reading(cls, folder: Path) -> Self:
        """The player's database, even on a full disk. None is made, and none is set aside."""
        try:
            return cls(folder if os.path.lexists(folder / FILE_NAME) else None, repair=False)
        except StoreError as error:
            database = cls._in_memory(folder, error)
            if database.unread:
                raise
            return database

    @classmethod
    def _in_memory(cls, folder: Path, error: StoreError) -> Self:
        """A copy of a file that failed to open or, if it can't even be read, an empty database."""
        database, path = cls(None), folder.absolute() / FILE_NAME
        if os.path.lexists(path):
            try:
                database._connection = _copy_in_memory(path)
            except (sqlite3.Error, OSError, StoreError):
                database.unread = error.fault
        return database

    @property
    def notice(self) -> str:
        """The trouble in English, for the command line."""
        return to_english(self.trouble or "")

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing. One that is opened inside another is part of that."""
        if self._connection.in_transaction:
            yield self._connection
            return
        if self._identify_file() != self._file:  # moves must not go to a file that was moved away
            self.reopen()
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield self._connection
        except sqlite3.Error as error:
            self.generation += 1
            raise StoreError.from_fault(self._recover(error)) from error

    def reopen(self) -> None:
        """Forget what has been read, as the file has been changed or replaced from outside."""
        self.generation += 1
        try:
            earlier, self._connection = self._connection, self._open()
        except (sqlite3.Error, OSError) as error:
            raise StoreError.from_fault(self._explain(error)) from error
        earlier.close()

    def close(self) -> None:
        """Close the connection."""
        self._connection.close()

    def _open(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and not _is_sound(self.path):
                self._set_aside(self.path)
        connection = _connect(self.path or ":memory:")
        try:
            # A commit waits for the disk, and on a Mac for the disk's own cache too.
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")
            schema.migrate(connection)
            if sys.platform == "emscripten":  # the site makes each commit last by itself
                connection.execute("PRAGMA journal_mode = MEMORY")
            elif self.path and not _is_on_a_network(self.path):
                _use_write_ahead_log(connection)
        except sqlite3.Error:
            connection.close()
            raise
        self._file = self._identify_file()
        return connection

    def _identify_file(self) -> int | None:
        with suppress(OSError):
            return self.path.stat().st_ino if self.path else None
        return None

    def _recover(self, error: sqlite3.Error) -> Fault:
        if not (self.path and _is_damage(error)):
            return self._explain(error)
        try:
            self._connection.close()
            set_aside = self._set_aside(self.path)
            self._connection = self._open()
        except (sqlite3.Error, OSError) as second_error:
            return self._explain(second_error)
        return set_aside

    def _set_aside(self, path: Path) -> Fault:
        if not self._repair:
            raise StoreError.because(StoreCause.DAMAGED, path=path)
        folder = tempfile.mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=path.parent)
        for part in path.parent.glob(f"{FILE_NAME}*"):
            if part.name.removeprefix(FILE_NAME) in ("", "-wal", "-shm", "-journal"):
                part.rename(Path(folder, part.name))
        self.trouble = StoreCause.SET_ASIDE.fault(folder=folder)
        return self.trouble

    def _explain(self, error: Exception) -> Fault:
        folder = self.path.parent if self.path else "memory"
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith("SQLITE_BUSY"):
            return StoreCause.BUSY.fault()
        if name == "SQLITE_FULL":
            return StoreCause.DISK_FULL.fault(folder=folder)
        detail = getattr(error, "strerror", None) or str(error)
        return StoreCause.UNWRITABLE.fault(folder=folder, detail=detail)


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, _WAIT_SECONDS, isolation_level=None, check_same_thread=False)
    connection.row_factory = sqlite3.Row
    # Bytes that are not text then spoil their own row, and not each query that meets them.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    """Read a file without writing to the disk, and bring the copy up to date."""
    uri, copy = read_only_uri(path), _connect(":memory:")
    # A reader would make an index of the write-ahead log on disk. With the file to itself it
    # keeps that in memory, and with no log it needs none.
    if any(Path(f"{path}{suffix}").exists() for suffix in ("-wal", "-journal")):
        uri += "&vfs=win32-none" if sys.platform == "win32" else "&vfs=unix-none"
    else:
        uri += "&immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as reader:
        reader.execute("PRAGMA locking_mode = EXCLUSIVE")
        reader.backup(copy)
    if not _holds_our_games(copy, path):
        raise StoreError.because(StoreCause.DAMAGED, path=path)
    schema.migrate(copy)
    return copy


def _is_damage(error: sqlite3.Error) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _is_on_a_network(path: Path) -> bool:
    """SQLite's write-ahead log needs shared memory, which a network share can't give."""
    return path.resolve().drive.startswith("\\\\")


def read_only_uri(path: PurePath) -> str:
    """SQLite takes a network share's host only as part of the path."""
    # Not `as_uri`, which from Python 3.14 imports an HTTP client and so delays the site's start.
    return f"file:///{quote(os.fsencode(path.as_posix()), '/:').removeprefix('/')}?mode=ro"


def _is_sound(path: Path) -> bool:
    """Look without writing. Raises StoreError for a file from a newer version."""
    with closing(sqlite3.connect(read_only_uri(path), _WAIT_SECONDS, uri=True)) as reader:
        try:
            reader.execute("BEGIN")
            return _holds_our_games(reader, path)
        except UnicodeDecodeError:  # SQLite's complaint quoted the damaged bytes
            return False
        except sqlite3.Error as error:
            if _is_damage(error):
                return False
            # A reader can't roll back a write that a crash cut short; the next writer will.
            if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_ROLLBACK":
                return True
            raise


def _holds_our_games(connection: sqlite3.Connection, path: Path) -> bool:
    """Whether a database is empty, or ours and undamaged. Raises StoreError for a newer one."""
    version = schema.version(connection)
    if version > len(schema.MIGRATIONS):
        raise StoreError.because(StoreCause.NEWER, path=path)
    if version <= 0:
        return not version and not connection.execute("SELECT 1 FROM sqlite_master").fetchone()
    if not schema.is_whole(connection):
        return False
    if path.stat().st_size > _FULL_CHECK_BYTES:
        return True
    return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """With it a commit waits for the disk once, not twice, and no reader blocks a move."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            # SQLite doesn't wait here for another copy that is starting at the same moment.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
