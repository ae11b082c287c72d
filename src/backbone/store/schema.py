"""The database's schema, as the migrations that build it.

`PRAGMA user_version` counts the migrations applied. A released migration is never edited:
a change is a new one at the end.
"""

import sqlite3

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
]


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the schema up to date, wholly or not at all."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for number in range(version(connection), len(MIGRATIONS)):
            for statement in MIGRATIONS[number]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {number + 1}")
