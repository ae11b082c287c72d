"""The database's schema, as the migrations that build it.

`PRAGMA user_version` counts the migrations applied. A released migration is never edited:
a change is a new one at the end.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress

from backbone.store.conversion import convert_rows
from backbone.store.snapshots import stored_cards_key

MIGRATIONS: list[list[str | Callable[[sqlite3.Connection], None]]] = [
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
    [
        *(f"DROP INDEX {name}" for name in ("results", "recent", "settlements", "deals")),
        *(f"DROP INDEX {name}" for name in ("untouched", "uids")),
        # The facts. A body is a `Sitting` as deflated JSON.
        """CREATE TABLE sittings (
            attempt TEXT NOT NULL, id TEXT NOT NULL, body BLOB NOT NULL, UNIQUE (attempt, id)
        )""",
        """CREATE TABLE events (
            kind TEXT NOT NULL, subject TEXT NOT NULL,
            time INTEGER NOT NULL, zone INTEGER NOT NULL, lead INTEGER NOT NULL, data TEXT NOT NULL
        )""",
        "CREATE INDEX subjects ON events (kind, subject, time)",
        # The order of the latest fact, in milliseconds.
        "CREATE TABLE clock (latest INTEGER NOT NULL)",
        "INSERT INTO clock VALUES (0)",
        # The cache. `Entry` describes the columns after the first four.
        """CREATE TABLE entries (
            id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL DEFAULT 0,
            last_winnable INTEGER, first_unwinnable INTEGER,
            attempt TEXT, sitting TEXT, length INTEGER, branches INTEGER,
            game TEXT, options TEXT, deal TEXT, cards TEXT,
            listed INTEGER, played INTEGER, other_line INTEGER, counts INTEGER, won INTEGER,
            can_finish INTEGER, used_undo INTEGER, help INTEGER, move_count INTEGER, score INTEGER,
            seconds REAL, time REAL, local_time REAL,
            last_action REAL, last_move REAL, result_order REAL, open_until REAL,
            level TEXT, judged INTEGER, accuracy REAL
        )""",
        """CREATE INDEX results ON entries (
            game, options, result_order, attempt,
            won, help, used_undo, seconds, move_count, open_until, counts
        ) WHERE counts""",
        "CREATE INDEX attempts ON entries (attempt)",
        "CREATE INDEX recent ON entries (last_action)",
        "CREATE INDEX deals ON entries (game, deal)",
        "CREATE INDEX last_moves ON entries (game, last_move) WHERE counts",
        "CREATE INDEX wins ON entries (game, result_order) WHERE counts AND won",
        "CREATE INDEX undecided ON entries (game, open_until) WHERE counts AND NOT won",
        "CREATE INDEX finishable ON entries (game) WHERE can_finish",
        "CREATE INDEX untouched ON entries (id) WHERE listed = 0",
        # The states of the table of real cards. The highest revision is the present one.
        "CREATE TABLE real_table (step INTEGER PRIMARY KEY, revision INTEGER UNIQUE, state TEXT)",
        # It is left with only the rows that are too damaged to convert.
        "ALTER TABLE games RENAME TO unconverted_games",
        convert_rows,
        *(f"DROP TABLE {name}" for name in ("help", "mistakes", "practice")),
    ],
]


def version(connection: sqlite3.Connection) -> int:
    """The number of migrations that a database has had."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the schema up to date, wholly or not at all."""
    found = version(connection)
    if found == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        _apply(connection, range(version(connection), len(MIGRATIONS)))
    if found:
        with suppress(sqlite3.OperationalError):  # it only gives back space, and needs some to
            connection.execute("VACUUM")


def is_whole(connection: sqlite3.Connection) -> bool:
    """Whether a database has every table and column of the version that it claims."""
    with closing(sqlite3.connect(":memory:")) as model:
        _apply(model, range(version(connection)))
        return _columns(model) <= _columns(connection)


def _apply(connection: sqlite3.Connection, numbers: range) -> None:
    connection.create_function("cards_key", 4, stored_cards_key)
    for number in numbers:
        for step in MIGRATIONS[number]:
            if isinstance(step, str):
                connection.execute(step)
            else:
                step(connection)
        connection.execute(f"PRAGMA user_version = {number + 1}")


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    found = connection.execute(
        "SELECT each.name, columns.name FROM sqlite_master AS each,"
        " pragma_table_info(each.name) AS columns WHERE each.type = 'table'"
    )
    return {(table, column) for table, column in found}
