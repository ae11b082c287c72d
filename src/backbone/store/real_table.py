"""The one table of real cards, as a list of states to undo through.

It belongs to the device. It is no fact, so it is in no result and no backup.
"""

from backbone.store.database import Database
from backbone.store.games import bring_forward

ID = 2**53 - 1
"""What stands for it wherever an entry's id would."""

_KEPT_STEPS = 2000
_CURRENT = "(SELECT step FROM real_table ORDER BY revision DESC LIMIT 1)"
_NEXT_REVISION = "(SELECT coalesce(max(revision), 0) + 1 FROM real_table)"


def current(database: Database) -> tuple[int, str] | None:
    """The revision and the state, if a table has been begun."""
    with database.transaction() as connection:
        query = f"SELECT revision, state FROM real_table WHERE step = {_CURRENT}"
        row = connection.execute(query).fetchone()
    return row and (row["revision"], row["state"])


def write(database: Database, state: str, *, is_step: bool = True) -> None:
    """Make this the state, and forget what redo would bring back. Undo passes over a non-step."""
    with database.transaction(write=True) as connection:
        query = f"SELECT coalesce({_CURRENT}, 0) + ?, {_NEXT_REVISION}"
        step, revision = connection.execute(query, (is_step,)).fetchone()
        connection.execute(
            "DELETE FROM real_table WHERE step >= ? OR step <= ?", (step, step - _KEPT_STEPS)
        )
        connection.execute("INSERT INTO real_table VALUES (?, ?, ?)", (step, revision, state))


def can_step(database: Database, by: int) -> bool:
    """Whether there is a state to undo (-1) or redo (1) to."""
    with database.transaction() as connection:
        query = f"SELECT 1 FROM real_table WHERE step = {_CURRENT} + ?"
        return bool(connection.execute(query, (by,)).fetchone())


def step(database: Database, by: int) -> None:
    """Undo (-1) or redo (1), if that can be done."""
    with database.transaction(write=True) as connection:
        query = f"UPDATE real_table SET revision = {_NEXT_REVISION} WHERE step = {_CURRENT} + ?"
        connection.execute(query, (by,))


def put_in_front(database: Database) -> None:
    """Make it what opens next time, until a game is played."""
    with database.transaction(write=True) as connection:
        bring_forward(connection, "real table", ID)


def is_in_front(database: Database) -> bool:
    """Whether it was on the table after every game."""
    with database.transaction() as connection:
        row = connection.execute("SELECT id FROM in_progress ORDER BY turn DESC LIMIT 1").fetchone()
    return bool(row and row["id"] == ID)
