"""The step of migration 4 that turns the rows of schema 3 into facts."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from backbone.store import entries, log, snapshots
from backbone.store.facts import Event, MistakeRow, PracticeRow, Row


def convert_rows(connection: sqlite3.Connection) -> None:
    """Each game keeps its id, as a window that is open may hold it."""
    ids: dict[str, int] = {}

    def sound_rows() -> Iterator[Row]:
        for found in connection.execute("SELECT * FROM unconverted_games ORDER BY id"):
            if row := snapshots.checked(found):
                ids.setdefault(snapshots.attempt_of(row), found["id"])
                yield row

    for sitting in snapshots.as_sittings(sound_rows()):
        sitting.migrated = True
        log.write_sitting(connection, sitting)
        entries.refresh(connection, sitting.attempt, ids[sitting.attempt])
    connection.execute("DELETE FROM unconverted_games WHERE id IN (SELECT id FROM entries)")
    connection.execute("DELETE FROM in_progress WHERE id NOT IN (SELECT id FROM entries)")
    for event in _events(connection):
        log.add_event(connection, event)
        log.advance_clock(connection, event.when.order)


def _events(connection: sqlite3.Connection) -> Iterator[Event]:
    help = "SELECT cards, kinds & 15 FROM help WHERE typeof(cards) = 'text' AND kinds & 15"
    for cards, kinds in connection.execute(help):
        yield snapshots.help_event(cards, kinds)
    for row in connection.execute("SELECT * FROM mistakes"):
        with suppress(msgspec.ValidationError):
            yield msgspec.convert(dict(row), MistakeRow).as_event()
    for row in connection.execute("SELECT * FROM practice"):
        with suppress(msgspec.ValidationError):
            yield msgspec.convert(dict(row), PracticeRow).as_event()
