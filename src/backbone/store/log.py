"""Reading and adding facts. These are the only functions that write `sittings` and `events`."""

import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from backbone.store.facts import HELP, Event, Help, Sitting, Timestamp, digest

_LAST_ORDER = 2 * 10**14  # a clock that is far ahead must leave room for later facts
# Text that deflate may refer to, which halves a short game. Stored bodies need it as it is.
_DICTIONARY = (
    b'"snapshot":{"row":{"uid":"","game":"","options":"","deal":"","pack":null,"level":"any",'
    b'"revision":,"updated_at":17,"seconds":0.0,"step":,"move_count":,"score":,"played":1,'
    b'"used_undo":0,"help":0,"last_winnable":null,"first_unwinnable":null,"win_moves":null,'
    b'"win_seconds":null,"win_undo":null,"win_help":null,"steps":"","settled":17,"is_copy":0},'
    b'"zone":0},"migrated":true}{"attempt":"","id":"","after":["","start":{"game":"backbone",'
    b'"when":[17,0,0],"deal":"","score":},"cards":"","what":"draw w-f draw draw w-","time":[17'
    b'],"zone":[],"clock":[0,],"score":[0,0,1,0,0,0,1],"finish":[0,0,0,0'
)
_EVENTS = "SELECT kind, subject, data, time, zone, lead FROM events"
_SITTING = msgspec.json.Decoder(Sitting)


def now(connection: sqlite3.Connection) -> Timestamp:
    """The time for a new fact: after all that are here, whatever any device's clock has said."""
    seconds = time.time()
    milliseconds = round(seconds * 1000)
    ((order,),) = connection.execute(
        "UPDATE clock SET latest = max(?, iif(latest < ?, CAST(latest AS INTEGER) + 1, 0))"
        " RETURNING latest",
        (milliseconds, 2 * _LAST_ORDER),  # any more is damage
    )
    return Timestamp(milliseconds, zone_at(seconds), order - milliseconds)


def local_time() -> float:
    """The time on the device's clock, as `Line.local_time`."""
    seconds = time.time()
    return seconds + zone_at(seconds)


def zone_at(seconds: float) -> int:
    """The device's offset from UTC at a moment."""
    with suppress(OverflowError, OSError):  # past the system's calendar
        return time.localtime(seconds).tm_gmtoff
    return 0


def advance_clock(connection: sqlite3.Connection, order: float) -> None:
    """Make every later fact follow one that came from elsewhere."""
    latest = min(int(order * 1000) + 1, _LAST_ORDER)
    connection.execute("UPDATE clock SET latest = ?1 WHERE latest < ?1", (latest,))


def sitting(connection: sqlite3.Connection, attempt: str, id: str) -> Sitting | None:
    """None if it is missing or damaged."""
    query = "SELECT body FROM sittings WHERE attempt = ? AND id = ?"
    return next(_sittings(connection.execute(query, (attempt, id))), None)


def sittings(connection: sqlite3.Connection, attempt: str) -> dict[str, Sitting]:
    """An attempt's sittings by their ids. A damaged one is left out."""
    found = connection.execute("SELECT body FROM sittings WHERE attempt = ?", (attempt,))
    return {each.id: each for each in _sittings(found) if each.attempt == attempt}


def facts_to_back_up(
    connection: sqlite3.Connection, newest: int | None
) -> tuple[Iterator[Sitting], Iterator[Event]]:
    """All but deals that were put aside without a move, or only so many of the latest attempts.

    With those go the events about them, and all others since the oldest of them was played.
    """
    aside = "listed = 0 AND id NOT IN (SELECT id FROM in_progress)"
    query = f"SELECT last_action FROM entries WHERE NOT ({aside}) ORDER BY 1 DESC LIMIT 1 OFFSET ?"
    since = None if newest is None else connection.execute(query, (newest,)).fetchone()
    kept, happened = f"attempt NOT IN (SELECT attempt FROM entries WHERE {aside})", "1"
    if since:
        recent = f"FROM entries WHERE last_action > ?1 AND NOT ({aside})"
        kept = f"attempt IN (SELECT attempt {recent})"
        subjects = f"SELECT attempt {recent} UNION SELECT cards {recent}"
        happened = f"time + lead > 1000 * ?1 OR subject IN ({subjects})"
    values = tuple(since or ())
    bodies = connection.execute(f"SELECT body FROM sittings WHERE {kept} ORDER BY rowid", values)
    return _sittings(bodies), _events(connection.execute(f"{_EVENTS} WHERE {happened}", values))


def has_attempt(connection: sqlite3.Connection, attempt: str) -> bool:
    """Whether any sitting of this attempt is stored."""
    query = "SELECT 1 FROM sittings WHERE attempt = ?"
    return connection.execute(query, (attempt,)).fetchone() is not None


def write_sitting(connection: sqlite3.Connection, sitting: Sitting) -> None:
    """Store a new sitting, or one that has grown."""
    deflater = zlib.compressobj(4, zdict=_DICTIONARY)
    body = deflater.compress(msgspec.json.encode(sitting)) + deflater.flush()
    connection.execute(
        "INSERT INTO sittings VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
        (sitting.attempt, sitting.id, body),
    )


def unite_sitting(connection: sqlite3.Connection, theirs: Sitting) -> bool:
    """Add whatever another copy of a sitting has beyond ours. Says whether that is anything."""
    united = theirs
    if ours := sitting(connection, theirs.attempt, theirs.id):
        if ours == theirs:
            return False
        shorter, longer = sorted((ours, theirs), key=lambda copy: copy.length)
        if any(one != other for one, other in zip(shorter.actions, longer.actions, strict=False)):
            # Only a cloned process or an edited file can do this. Both are kept.
            return unite_sitting(connection, replace(theirs, id=digest(*theirs.actions)))
        seconds, migrated = max(ours.seconds, theirs.seconds), ours.migrated or theirs.migrated
        united = replace(longer, seconds=seconds, migrated=migrated)
    if united != ours:
        write_sitting(connection, united)
    return united != ours


def forget_untouched(connection: sqlite3.Connection, attempt: str) -> None:
    """Drop a deal in which nothing was ever played."""
    connection.execute("DELETE FROM sittings WHERE attempt = ?", (attempt,))


def events(
    connection: sqlite3.Connection, kind: str | None = None, subject: str | None = None
) -> Iterator[Event]:
    """The events of a kind and about a subject, or all. A damaged one is left out."""
    wanted = {name: it for name, it in {"kind": kind, "subject": subject}.items() if it is not None}
    which = "".join(f" AND {name} = :{name}" for name in wanted)
    return _events(connection.execute(f"{_EVENTS} WHERE 1{which}", wanted))


def _events(found: Iterable[sqlite3.Row]) -> Iterator[Event]:
    for row in found:
        with suppress(msgspec.ValidationError):
            yield msgspec.convert({**row, "when": row[3:]}, Event)


def add_event(connection: sqlite3.Connection, event: Event) -> bool:
    """Store an event unless it is here already. Says whether it was new."""
    values = "?1, ?2, ?3, ?4, ?5, ?6"
    added = connection.execute(
        f"INSERT INTO events SELECT {values} WHERE NOT EXISTS (SELECT 1 FROM events"
        f" WHERE (kind, subject, time, zone, lead, data) = ({values}))",
        (event.kind, event.subject, *event.when, event.data),
    )
    return added.rowcount > 0


def help_before(connection: sqlite3.Connection, cards: str, order: float) -> Help:
    """The kinds of help that the player had been given with these cards by a certain point."""
    kinds = 0
    for event in events(connection, HELP, cards):
        if event.when.order < order:
            with suppress(ValueError):
                kinds |= int(event.data)
    return Help(kinds & 15)


def _sittings(found: Iterable[sqlite3.Row]) -> Iterator[Sitting]:
    for (body,) in found:
        with suppress(TypeError, ValueError, zlib.error, msgspec.DecodeError):
            inflater = zlib.decompressobj(zdict=_DICTIONARY)
            text = inflater.decompress(body)
            if inflater.eof:  # and so its checksum is right
                yield _SITTING.decode(text)
