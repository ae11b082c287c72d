"""The database's schema, as the migrations that build it.

`PRAGMA user_version` counts the migrations applied. A released migration is never edited:
a change is a new one at the end.
"""

import sqlite3
from contextlib import closing
from itertools import chain

from backbone.store.rows import stored_cards_key

MIGRATIONS: list[list[str]] = [
    [
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            options TEXT NOT NULL,  -- those that differ from the standard rules
            deal TEXT,
            pack TEXT,
            level TEXT NOT NULL,
            revision INTEGER NOT NULL DEFAULT 0,
            updated_at REAL NOT NULL,
            seconds REAL NOT NULL DEFAULT 0,
            step INTEGER NOT NULL DEFAULT 0,  -- how many steps are played; redo has the rest
            move_count INTEGER NOT NULL DEFAULT 0,
            score INTEGER NOT NULL DEFAULT 0,
            played INTEGER NOT NULL DEFAULT 0,
            used_undo INTEGER NOT NULL DEFAULT 0,
            help INTEGER NOT NULL DEFAULT 0,
            last_winnable INTEGER,
            first_unwinnable INTEGER,
            win_moves INTEGER,  -- the four win_ columns are set by the first win, for good
            win_seconds REAL,
            win_undo INTEGER,
            win_help INTEGER,
            steps TEXT NOT NULL DEFAULT ''  -- "draw w-t3+c-f1": moves joined by + undo together
        )""",
        """CREATE INDEX results ON games
            (game, options, id, win_moves, win_seconds, win_undo, win_help, played)""",
        "CREATE INDEX recent ON games (updated_at)",
        """CREATE TABLE in_progress (
            game TEXT PRIMARY KEY, id INTEGER NOT NULL, turn INTEGER NOT NULL
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ],
    [
        # Names a game in every backup and on every device.
        "ALTER TABLE games ADD COLUMN uid TEXT",
        # When the game was won, or given up for another. Results are ordered by it.
        "ALTER TABLE games ADD COLUMN settled REAL",
        # A new attempt that so far only repeats the moves of an earlier one.
        "ALTER TABLE games ADD COLUMN is_copy INTEGER NOT NULL DEFAULT 0",
        "DROP INDEX results",
        # Schema 1 ordered its results by id, and these times keep that order.
        """UPDATE games SET uid = printf('%d-%s-%s', id, game, deal), settled = CASE
            WHEN win_moves IS NOT NULL OR played AND id NOT IN (SELECT id FROM in_progress)
            THEN later.earliest END
            FROM (SELECT id AS own, min(updated_at) OVER (ORDER BY id DESC) AS earliest FROM games)
            AS later WHERE id = later.own""",
        """CREATE INDEX results ON games
            (game, options, settled, id, win_moves, win_seconds, win_undo, win_help, played)
            WHERE played""",
        "CREATE INDEX settlements ON games (game, settled, win_moves, played)",
        "CREATE INDEX deals ON games (game, deal)",
        "CREATE INDEX untouched ON games (id) WHERE steps = '' OR is_copy",
        "CREATE UNIQUE INDEX uids ON games (uid)",
        "CREATE TABLE help (cards TEXT PRIMARY KEY, kinds INTEGER NOT NULL) WITHOUT ROWID",
        """INSERT INTO help SELECT cards_key(CAST(game AS BLOB), CAST(options AS BLOB),
            CAST(deal AS BLOB), CAST(pack AS BLOB)), help & 15 FROM games WHERE help & 15
            ON CONFLICT DO UPDATE SET kinds = kinds | excluded.kinds""",
    ],
    [
        """CREATE TABLE mistakes (
            key TEXT PRIMARY KEY,
            cards TEXT NOT NULL,
            record TEXT NOT NULL,
            finding TEXT NOT NULL,
            certainty INTEGER NOT NULL,
            found_at REAL NOT NULL
        )""",
        "CREATE INDEX mistakes_by_cards ON mistakes (cards)",
        """CREATE TABLE practice (
            key TEXT PRIMARY KEY, tried_at REAL NOT NULL, solved INTEGER NOT NULL
        ) WITHOUT ROWID""",
    ],
]


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the schema up to date, wholly or not at all."""
    if version(connection) == len(MIGRATIONS):
        return
    connection.create_function("cards_key", 4, stored_cards_key)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for number in range(version(connection), len(MIGRATIONS)):
            for statement in MIGRATIONS[number]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {number + 1}")


def is_whole(connection: sqlite3.Connection) -> bool:
    """Whether a database has every table and column of the version that it claims."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.create_function("cards_key", 4, stored_cards_key)
        for statement in chain(*MIGRATIONS[: version(connection)]):
            model.execute(statement)
        return _columns(model) <= _columns(connection)


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        connection.execute(
            "SELECT each.name, columns.name FROM sqlite_master AS each,"
            " pragma_table_info(each.name) AS columns WHERE each.type = 'table'"
        )
    )
