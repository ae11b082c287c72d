"""The mistakes that reviews have found, and how practising went. Both belong to the cards."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, TypeVar

import msgspec
from msgspec.structs import astuple

from backbone.store.database import Database
from backbone.store.rows import Count, Flag, Seconds, Text

LongText = Annotated[str, msgspec.Meta(max_length=1_000_000)]


class MistakeRow(msgspec.Struct):
    key: Text
    cards: Text  # as `SavedGame.cards`
    record: LongText  # up to the move before
    finding: LongText  # JSON
    certainty: Count  # a finding replaces only one that is less certain
    found_at: Seconds


class PracticeRow(msgspec.Struct):
    key: Text  # of a mistake, or of a shipped position
    tried_at: Seconds
    solved: Flag


_Row = TypeVar("_Row", MistakeRow, PracticeRow)


def mistakes(database: Database, *, cards: str | None = None) -> list[MistakeRow]:
    """Those made with these cards, or else all, the latest first."""
    which, values = ("", ()) if cards is None else ("WHERE cards = ?", (cards,))
    with database.transaction() as connection:
        found = connection.execute(f"SELECT * FROM mistakes {which} ORDER BY found_at DESC", values)
        return _sound(found, MistakeRow)


def practice(database: Database) -> list[PracticeRow]:
    with database.transaction() as connection:
        return _sound(connection.execute("SELECT * FROM practice"), PracticeRow)


def add_mistakes(database: Database, rows: Iterable[MistakeRow]) -> None:
    with database.transaction(write=True) as connection:
        connection.executemany(
            "INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET finding = excluded.finding, certainty = excluded.certainty"
            " WHERE excluded.certainty > certainty",
            map(astuple, rows),
        )


def add_practice(database: Database, rows: Iterable[PracticeRow]) -> None:
    """What has once been solved stays so."""
    with database.transaction(write=True) as connection:
        connection.executemany(
            "INSERT INTO practice VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET"
            " tried_at = max(tried_at, excluded.tried_at), solved = max(solved, excluded.solved)",
            map(astuple, rows),
        )


def _sound(found: Iterable[sqlite3.Row], kind: type[_Row]) -> list[_Row]:
    """A damaged row is left out."""
    rows = []
    for row in found:
        with suppress(msgspec.ValidationError):
            rows.append(msgspec.convert(dict(row), kind))
    return rows
