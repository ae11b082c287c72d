"""All the facts in one file of gzipped JSON, and adding such a file's facts to a database.

A restore is a union. It never chooses between two versions of a game, so neither the order of
restores nor their number matters.
"""

import gzip
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO, Annotated, Any

import msgspec
from msgspec.structs import replace

from backbone.engine import CATALOGUE
from backbone.store import backup_file, entries, log, snapshots
from backbone.store.backup_file import MAX_BYTES, BadBackup
from backbone.store.database import Database, StoreError
from backbone.store.entries import Entry
from backbone.store.facts import (
    HELP,
    REPORT,
    Event,
    HelpKinds,
    MistakeRow,
    PracticeRow,
    Row,
    Sitting,
    Text,
)
from backbone.store.faults import StoreCause
from backbone.store.games import bring_forward
from backbone.store.mistakes import mistakes
from backbone.store.practice import standings
from backbone.store.settings import read_settings, write_settings

__all__ = ["MAX_BYTES", "BadBackup", "Restored", "back_up", "restore"]

_FORMAT = "Backbone backup"
_VERSION = 2
_Settings = Annotated[dict[Text, Text | bool], msgspec.Meta(max_length=100)]
_Names = Annotated[list[Text], msgspec.Meta(max_length=1000)]
# The members that are read item by item, with each item's decoder. Version 2 has the first two.
_LONG_MEMBERS: dict[str, msgspec.json.Decoder[Any]] = {
    "sittings": msgspec.json.Decoder(Sitting),
    "events": msgspec.json.Decoder(Event),
    "games": msgspec.json.Decoder(Row),
    "help": msgspec.json.Decoder(HelpKinds),
    "mistakes": msgspec.json.Decoder(MistakeRow),
    "practice": msgspec.json.Decoder(PracticeRow),
}


@dataclass
class Restored:
    """What a restore changed. The first three count the backup's games."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    wins: int = 0  # among those added
    diverged: int = 0  # among those updated, the ones in `two_ways`
    mistakes: int = 0
    practice: int = 0  # positions that are now solved
    settings: int = 0
    # The name of each game that this version can't play. It is kept, and in no other count.
    unknown: list[str] = field(default_factory=list)
    half_played: list[Entry] = field(default_factory=list)  # those put on the table
    # For each game that the restore shows to have been played in several ways, its entries by id.
    two_ways: list[dict[int, Entry]] = field(default_factory=list)


def back_up(database: Database, file: IO[bytes], newest: int | None = None) -> None:
    """Write all but the token that lets devices join, or only so many of the newest games.

    Raises StoreError if it can't all be held.
    """
    if database.unread and newest is None:
        raise StoreError.because(StoreCause.BACKUP_INCOMPLETE, why=database.unread)
    with database.transaction(), gzip.GzipFile("", "wb", 4, file) as packed:
        for piece in _pieces(database, newest):
            packed.write(piece)
            if packed.tell() > MAX_BYTES:
                raise StoreError.because(StoreCause.TOO_MUCH_TO_BACK_UP)


def restore(database: Database, file: IO[bytes]) -> Restored:
    """Add a backup's facts. Settings that the player has chosen here stay. Raises BadBackup."""
    with database.transaction(write=True) as connection:
        known_mistakes, solved = len(mistakes(database)), _solved(database)
        union = _Union(connection)
        union.read(file)
        restored = union.refresh_entries()
        restored.half_played = union.continue_games()
        chosen = read_settings(database)
        write_settings(database, union.settings | chosen)
        restored.settings = len(read_settings(database)) - len(chosen)
        restored.mistakes = len(mistakes(database)) - known_mistakes
        restored.practice = _solved(database) - solved
    return restored


def _solved(database: Database) -> int:
    return sum(standing.is_solved for standing in standings(database).values())


def _pieces(database: Database, newest: int | None) -> Iterator[bytes]:
    """The JSON, with a fact on each line."""
    settings = {
        name: value
        for name, value in read_settings(database).items()
        if isinstance(name, str) and isinstance(value, str | bool)
    }
    with database.transaction() as connection:
        current = connection.execute(
            "SELECT attempt FROM in_progress JOIN entries USING (id)"
            " WHERE typeof(attempt) = 'text' ORDER BY turn"
        )
        heading = {"format": _FORMAT, "version": _VERSION, "settings": settings}
        heading["in_progress"] = [attempt for (attempt,) in current]
        yield msgspec.json.encode(heading).removesuffix(b"}")
        sittings, events = log.facts_to_back_up(connection, newest)
        yield from _list("sittings", sittings)
        yield from _list("events", events)
        yield b"}\n"


def _list(name: str, facts: Iterable[object]) -> Iterator[bytes]:
    yield f',\n"{name}":['.encode()
    for number, fact in enumerate(facts):
        yield (b",\n" if number else b"\n") + msgspec.json.encode(fact)
    yield b"]"


class _Union:
    """One restore, inside its transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.settings: dict[str, str | bool] = {}
        self._connection = connection
        self._heading: dict[str, object] = {}
        self._in_progress: list[str] = []  # the one that was last on the table last
        self._attempts: dict[str, bool] = {}  # each in the file, and whether it brought news
        self._attempts_by_uid: dict[str | None, str] = {}
        self._helped_cards: set[str] = set()
        self._reported: set[str] = set()  # attempts

    def read(self, file: IO[bytes]) -> None:
        """Add all the file's facts."""
        try:
            for sitting in snapshots.as_sittings(self._rows_of_version_1(file)):
                self._add_sitting(sitting)
            if self._heading.keys() != {"format", "version", "in_progress"}:
                raise ValueError("The heading is missing.")
        except BadBackup:
            raise
        except (ValueError, msgspec.DecodeError):
            cause = StoreCause.BACKUP_DAMAGED
            if "format" not in self._heading and not self._attempts:
                cause = StoreCause.NOT_A_BACKUP
            raise BadBackup.because(cause) from None

    def refresh_entries(self) -> Restored:
        """Derive what the new facts mean, and count the games."""
        restored = Restored()
        for attempt, has_news in self._attempts.items():
            before = after = self._listed(attempt)
            if has_news:
                entries.refresh(self._connection, attempt)
                after = self._listed(attempt)
                self._attempts[attempt] = not after or _shown(after) != _shown(before)
            if not after:
                continue
            if (name := next(iter(after.values())).game) not in CATALOGUE:
                restored.unknown.append(name)
                continue
            if not self._attempts[attempt]:
                restored.unchanged += 1
                continue
            restored.updated += bool(before)
            restored.added += not before
            restored.wins += not before and any(it.won and it.counts for it in after.values())
            if len(after) > 1:
                restored.diverged += bool(before)
                restored.two_ways.append(after)
        # New help marks other attempts, and a new game may be the line that another one held.
        others = self._connection.execute("SELECT attempt, cards, branches FROM entries")
        changed = {it for it, cards, more in others if more or cards in self._helped_cards}
        for attempt in changed | {it for it in self._reported if not self._attempts.get(it)}:
            entries.refresh(self._connection, attempt)
        return restored

    def continue_games(self) -> list[Entry]:
        """Put the other device's games in progress on the table, but never over newer play.

        An untouched deal goes only onto an empty table. Returns those that are half played.
        """
        front = self._on_table(None)
        latest, half_played = 0.0, []
        for name in self._in_progress:
            attempt = self._attempts_by_uid.get(name, name)
            theirs = self._entry("attempt = ? AND NOT other_line", attempt)
            if not (self._attempts.get(attempt) and theirs and theirs[1].game in CATALOGUE):
                continue
            id, entry = theirs
            own_id, own = self._on_table(entry.game) or theirs
            if own.attempt == attempt:  # where it was played two ways, our own line stays
                id, entry = own_id, own
            elif own.listed and own.last_action >= entry.last_action:
                continue
            if entry.listed or entry.move_count or not front:
                bring_forward(self._connection, entry.game, id)
                latest = max(latest, entry.last_action)
                if entry.counts and not entry.won and len(self._listed(attempt)) == 1:
                    half_played.append(entry)
        if front and front[1].listed and front[1].last_action > latest > 0:
            bring_forward(self._connection, front[1].game, front[0])
        return half_played

    def _rows_of_version_1(self, file: IO[bytes]) -> Iterator[Row]:
        """Take in all else on the way, as these rows are converted together."""
        for name, key, text in backup_file.members(file, _LONG_MEMBERS):
            if name not in _LONG_MEMBERS:
                self._read_heading(name, text)
                continue
            match _LONG_MEMBERS[name].decode(text):
                case Sitting() as sitting:
                    self._add_sitting(sitting)
                case Event() as event:
                    self._add_event(event)
                case Row() as row:
                    yield row
                case MistakeRow() | PracticeRow() as found:
                    self._add_event(found.as_event())
                case int() as kinds:
                    self._add_event(snapshots.help_event(msgspec.convert(key, Text), kinds))

    def _read_heading(self, name: str, text: str) -> None:
        if name == "format":
            if msgspec.json.decode(text) != _FORMAT:
                raise BadBackup.because(StoreCause.NOT_A_BACKUP)
            self._heading[name] = _FORMAT
        elif name == "version":
            self._heading[name] = msgspec.json.decode(text, type=int)
        elif name == "in_progress":
            self._heading[name] = self._in_progress = msgspec.json.decode(text, type=_Names)
        elif name == "settings":
            self.settings = msgspec.json.decode(text, type=_Settings)
        version = self._heading.get("version")
        if "format" in self._heading and isinstance(version, int) and version > _VERSION:
            raise BadBackup.because(StoreCause.BACKUP_NEWER)

    def _add_sitting(self, sitting: Sitting) -> None:
        is_new = log.unite_sitting(self._connection, sitting)
        self._attempts[sitting.attempt] = is_new or self._attempts.get(sitting.attempt, False)
        if sitting.snapshot:
            self._attempts_by_uid[sitting.snapshot.row.uid] = sitting.attempt

    def _add_event(self, event: Event) -> None:
        if log.add_event(self._connection, event):
            log.advance_clock(self._connection, event.when.order)
            if event.kind == HELP:
                self._helped_cards.add(event.subject)
            elif event.kind == REPORT:
                self._reported.add(event.subject.partition("/")[0])

    def _listed(self, attempt: str) -> dict[int, Entry]:
        found = self._connection.execute(
            "SELECT * FROM entries WHERE attempt = ? AND listed ORDER BY other_line, sitting",
            (attempt,),
        )
        return {row["id"]: entry for row in found if (entry := entries.checked(row))}

    def _on_table(self, game_id: str | None) -> tuple[int, Entry] | None:
        return self._entry(
            "id = (SELECT id FROM in_progress WHERE game = coalesce(?, game) ORDER BY turn DESC)",
            game_id,
        )

    def _entry(self, condition: str, value: str | None) -> tuple[int, Entry] | None:
        found = self._connection.execute(f"SELECT * FROM entries WHERE {condition}", (value,))
        return next(((row["id"], it) for row in found if (it := entries.checked(row))), None)


def _shown(lines: dict[int, Entry]) -> set[Entry]:
    """Entries, less all that only says which facts they came from."""
    hidden = {"sitting": "", "length": 0, "branches": 0, "open_until": 0, "local_time": 0}
    hidden |= {"judged": 0, "accuracy": 0}
    return {replace(entry, **hidden) for entry in lines.values()}
