"""Starting the figures afresh. It is a fact, and so is undoing it: no game is touched."""

import sqlite3

from backbone.store import log
from backbone.store.database import Database
from backbone.store.facts import AFRESH, Event, Timestamp

_LAST_SECOND = 1e11  # a later time is damage, and has no date


def start_afresh(database: Database) -> None:
    """Leave every result so far out of the figures."""
    with database.transaction(write=True) as connection:
        query = "SELECT 1 FROM entries WHERE counts AND result_order > ?"
        # A repeated request adds nothing, so that one undo is enough.
        if connection.execute(query, (counted_from(connection),)).fetchone():
            log.add_event(connection, Event(AFRESH, "", log.now(connection), ""))


def undo(database: Database, started_at: float) -> None:
    """Take back the fresh start that `started_afresh` gave, if it is still the latest."""
    with database.transaction(write=True) as connection:
        if (latest := _latest(connection)) and _seconds(latest) == started_at:
            log.add_event(connection, Event(AFRESH, "", log.now(connection), _name(latest)))


def started_afresh(database: Database) -> float | None:
    """When the latest fresh start that stands was made, by its device's clock."""
    with database.transaction() as connection:
        return _seconds(latest) if (latest := _latest(connection)) else None


def counted_from(connection: sqlite3.Connection) -> float:
    """The `result_order` after which results are in the figures."""
    return latest.order if (latest := _latest(connection)) else float("-inf")


def _latest(connection: sqlite3.Connection) -> Timestamp | None:
    events = list(log.events(connection, AFRESH))
    undone = {it.data for it in events}
    standing = (it.when for it in events if not it.data and _name(it.when) not in undone)
    return max(standing, key=lambda when: (when.order, when), default=None)


def _name(when: Timestamp) -> str:
    return f"{when.order:.3f}"


def _seconds(when: Timestamp) -> float:
    return min(when.time / 1000, _LAST_SECOND)
