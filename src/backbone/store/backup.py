"""Everything in one file, and merging such a file into a database.

A backup is gzipped JSON. Restoring only ever adds: twice is as once, and either order gives the
same results.
"""

import gzip
import hashlib
import sqlite3
import zlib
from io import BytesIO
from typing import Annotated

import msgspec
from msgspec.structs import astuple, replace

from backbone.engine.errors import InputError
from backbone.store.database import Database
from backbone.store.faults import StoreCause
from backbone.store.games import ADD_HELP
from backbone.store.mistakes import (
    MistakeRow,
    PracticeRow,
    add_mistakes,
    add_practice,
    mistakes,
    practice,
)
from backbone.store.rows import HelpKinds, Row, Text, checked
from backbone.store.settings import read_settings, write_settings

MAX_BYTES = 64_000_000
_MAX_UNPACKED_BYTES = 400_000_000
_FORMAT = "Backbone backup"
_VERSION = 1
_COLUMNS = ", ".join(Row.__struct_fields__)
_VALUES = ", ".join("?" * len(Row.__struct_fields__))


class BadBackup(InputError):
    """A file that can't be restored, and of which nothing has been."""


class Restored(msgspec.Struct):
    added: int
    updated: int
    unchanged: int


class _Heading(msgspec.Struct):
    format: str
    version: int


class _Backup(_Heading):
    settings: Annotated[dict[Text, Text | bool], msgspec.Meta(max_length=100)]
    help: dict[Text, HelpKinds]
    in_progress: list[Text]  # uids, the one that was last on the table last
    games: list[Row]
    # An earlier release wrote neither, and passes over both.
    mistakes: list[MistakeRow] = []
    practice: list[PracticeRow] = []


def back_up(database: Database) -> bytes:
    """All but the token that lets devices join, and games too damaged to be read."""
    with database.transaction() as connection:
        found = connection.execute(
            "SELECT * FROM games WHERE steps != '' AND NOT is_copy"
            " OR id IN (SELECT id FROM in_progress) ORDER BY id"
        )
        games = [replace(row, uid=_uid(row)) for row in map(checked, found) if row]
        help = connection.execute(
            "SELECT cards, kinds & 15 FROM help WHERE typeof(cards) = 'text' AND kinds & 15"
        )
        current = connection.execute(
            "SELECT uid FROM in_progress JOIN games USING (id)"
            " WHERE typeof(uid) = 'text' ORDER BY turn"
        )
        settings = {
            name: value
            for name, value in read_settings(database).items()
            if isinstance(name, str) and isinstance(value, str | bool)
        }
        uids = [uid for (uid,) in current]
        backup = _Backup(_FORMAT, _VERSION, settings, dict(map(tuple, help)), uids, games)
        backup.mistakes, backup.practice = mistakes(database), practice(database)
    return gzip.compress(msgspec.json.encode(backup), 6)


def restore(database: Database, file: bytes) -> Restored:
    """Merge a backup in. Settings that the player has chosen here stay. Raises BadBackup."""
    backup = _read(file)
    with database.transaction(write=True) as connection:
        outcomes = [_merge(connection, replace(row, uid=_uid(row))) for row in backup.games]
        connection.executemany(ADD_HELP, backup.help.items())
        add_mistakes(database, backup.mistakes)
        add_practice(database, backup.practice)
        for uid in backup.in_progress:
            _bring_forward(connection, uid)
        chosen = read_settings(database)
        fresh = {name: value for name, value in backup.settings.items() if name not in chosen}
        write_settings(database, fresh)
    return Restored(*map(outcomes.count, Restored.__struct_fields__))


def _read(file: bytes) -> _Backup:
    if len(file) > MAX_BYTES:
        raise BadBackup.because(StoreCause.BACKUP_TOO_LARGE)
    if file.startswith(b"\x1f\x8b"):  # some browsers unpack what they download
        try:
            file = gzip.GzipFile(fileobj=BytesIO(file)).read(_MAX_UNPACKED_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise BadBackup.because(StoreCause.BACKUP_DAMAGED) from None
        if len(file) > _MAX_UNPACKED_BYTES:
            raise BadBackup.because(StoreCause.BACKUP_TOO_LARGE)
    try:
        heading = msgspec.json.decode(file, type=_Heading)
        if heading.format == _FORMAT and heading.version <= _VERSION:
            return msgspec.json.decode(file, type=_Backup)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        is_ours, cause = _FORMAT.encode() in file[:100], StoreCause.BACKUP_DAMAGED
    else:
        is_ours, cause = heading.format == _FORMAT, StoreCause.BACKUP_NEWER
    raise BadBackup.because(cause if is_ours else StoreCause.NOT_A_BACKUP)


def _uid(row: Row) -> str:
    """Rows that another program put in the database have none."""
    return row.uid or _digest(row.game, row.deal, row.updated_at, row.steps)


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def _merge(connection: sqlite3.Connection, theirs: Row) -> str:
    found = connection.execute("SELECT * FROM games WHERE uid = ?", (theirs.uid,)).fetchone()
    if not found:
        connection.execute(f"INSERT INTO games ({_COLUMNS}) VALUES ({_VALUES})", astuple(theirs))
        return "added"
    ours = checked(found)
    kept = theirs
    if ours:
        other, kept = sorted((ours, theirs), key=lambda row: _standing(row, (ours, theirs)))
        # Moves that the two don't share stay in the history, but only a win counts a second time.
        if not (other.is_copy or _continues(kept, other)):
            if other.win_moves is None:
                other = replace(other, played=0, settled=other.updated_at)
            _merge(connection, replace(other, uid=_digest(other.uid, other.steps)))
        if replace(kept, revision=ours.revision) == ours:
            return "unchanged"
    kept = replace(kept, revision=max(theirs.revision, ours.revision if ours else 0) + 1)
    connection.execute(
        f"UPDATE games SET ({_COLUMNS}) = ({_VALUES}) WHERE id = ?", (*astuple(kept), found["id"])
    )
    return "updated"


def _continues(row: Row, other: Row) -> bool:
    moves, earlier = (each.steps.replace("+", " ").split() for each in (row, other))
    return moves[: len(earlier)] == earlier


def _standing(row: Row, both: tuple[Row, Row]) -> tuple[float, ...]:
    """Of two states of one game a win stands, then the one played on, then the later."""
    is_played_on = all(_continues(row, other) for other in both)
    return (row.win_moves is not None, is_played_on, row.updated_at, row.settled or 0, row.seconds)


def _bring_forward(connection: sqlite3.Connection, uid: str) -> None:
    """Continue the other device's game, unless one of its kind was played here more lately."""
    connection.execute(
        """INSERT OR REPLACE INTO in_progress
        SELECT game, id, (SELECT coalesce(max(turn), 0) + 1 FROM in_progress) FROM games AS theirs
        WHERE uid = ? AND steps != '' AND NOT EXISTS (
            SELECT 1 FROM in_progress JOIN games USING (id) WHERE in_progress.game = theirs.game
            AND steps != '' AND updated_at >= theirs.updated_at
        )""",
        (uid,),
    )
