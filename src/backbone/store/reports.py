"""What the coach made of past games: a report on each line, and its own score with each deal.

Two devices may each work one out. Both are kept, and the earlier holds on every device.
"""

import sqlite3
from contextlib import suppress
from typing import TypeVar

import msgspec

from backbone.coach.report.assessment import Assessment
from backbone.store import log
from backbone.store.facts import COACH_SCORE, REPORT, Count, Event

_Value = TypeVar("_Value")


def read(connection: sqlite3.Connection, line: str) -> Assessment | None:
    """The report on the line with this `line_key`, if it has one."""
    return _earliest(connection, REPORT, line, Assessment)


def add(connection: sqlite3.Connection, line: str, report: Assessment) -> None:
    """Keep a line's first report. Its attempt's entries must then be refreshed."""
    if read(connection, line) is None:
        data = msgspec.json.encode(report).decode()
        log.add_event(connection, Event(REPORT, line, log.now(connection), data))


def coach_score(connection: sqlite3.Connection, cards: str) -> int | None:
    """What the coach scored with these cards, if it has played them."""
    return _earliest(connection, COACH_SCORE, cards, Count)


def add_coach_score(connection: sqlite3.Connection, cards: str, score: int) -> None:
    """Keep the coach's first score with these cards."""
    if coach_score(connection, cards) is None:
        log.add_event(connection, Event(COACH_SCORE, cards, log.now(connection), str(score)))


def _earliest(
    connection: sqlite3.Connection, kind: str, subject: str, type: type[_Value]
) -> _Value | None:
    """A damaged event is passed over."""
    events = log.events(connection, kind, subject)
    for event in sorted(events, key=lambda event: (event.when.order, event.data)):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(event.data, type=type)
    return None
