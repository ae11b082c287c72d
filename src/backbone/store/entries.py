"""The cache of what the facts mean: an entry for each line, from which every figure is read.

An entry is a function of its attempt's sittings and reports, and of the help given with its cards.
Only its id, its revision and what the solver has proved about it belong to this device.
"""

import sqlite3
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec.structs import astuple, replace

from backbone.store import lines, log, reports, snapshots
from backbone.store.facts import WON, Count, Flag, Help, HelpKinds, Text, line_key
from backbone.store.lines import Line

_Number = Annotated[float, msgspec.Meta(ge=-1e13, le=1e13)]
_FOR_EVER = 1e13


class Entry(msgspec.Struct, frozen=True):
    """A line in brief. That of a win has the figures of the win. See `Line` for the times."""

    attempt: Text
    sitting: Text  # the last of the line
    length: Count  # of that sitting
    branches: Flag  # whether the attempt's sittings have several ends, listed or not
    game: Text
    options: Text
    deal: Text | None
    cards: Text
    listed: Flag
    played: Flag
    other_line: Flag  # another line of the attempt is the one that counts
    counts: Flag  # whether it is among the games played
    won: Flag
    can_finish: Flag
    used_undo: Flag
    help: HelpKinds
    move_count: Count
    score: Count
    seconds: _Number
    time: _Number
    local_time: _Number
    last_action: _Number
    last_move: _Number
    result_order: _Number
    open_until: _Number
    level: Text
    judged: Flag  # whether it has a report
    accuracy: _Number | None  # that of its report, if that rests on enough choices

    @property
    def line_key(self) -> str:
        """What its report is kept under."""
        return line_key(self.attempt, self.sitting, self.length)


_COLUMNS = ", ".join(Entry.__struct_fields__)
_VALUES = ", ".join("?" * len(Entry.__struct_fields__))

# For SQL: the last move that can have ended a game of the kind `:game`.
LAST_MOVE = """(SELECT coalesce(max(last_move), 0) FROM entries INDEXED BY last_moves
    WHERE game = :game AND counts AND last_move < 1e13)"""


def checked(row: sqlite3.Row) -> Entry | None:
    """None for a row that holds something of the wrong kind."""
    try:
        return msgspec.convert(dict(row), Entry)
    except msgspec.ValidationError:
        return None


def summary(
    connection: sqlite3.Connection, attempt: str, line: Line, others: list[Line] | None = None
) -> Entry:
    """The entry of a line. `others` are the attempt's other lines, if its sittings branch."""
    start, played = line.start, [line, *(it for it in others or () if it.played)]
    to_finish = max(line.finish, 0) if line.is_won else 0
    help = log.help_before(connection, line.cards, line.last_move) if line.cards else 0
    report = reports.read(connection, line_key(attempt, line.path[-1], line.length))
    entry = Entry(
        attempt=attempt,
        sitting=line.path[-1],
        length=line.length,
        branches=others is not None,
        game=start.game,
        options=start.options,
        deal=start.deal,
        cards=line.cards,
        listed=line.is_listed,
        played=line.played,
        other_line=False,
        counts=line.played and start.counts,
        won=line.is_won,
        can_finish=line.played and line.finish not in (0, WON),
        used_undo=line.used_undo,
        help=start.help | int(help),
        move_count=line.history.move_count + to_finish,
        score=line.score + to_finish,
        seconds=line.seconds,
        time=line.time,
        local_time=line.local_time,
        last_action=line.last_action,
        last_move=max(it.last_move for it in played),
        result_order=line.order if line.is_won else max(it.order for it in played),
        open_until=min(max(it.open_until for it in played), _FOR_EVER),
        level=line.level,
        judged=report is not None,
        accuracy=report.accuracy if report and report.has_enough_choices else None,
    )
    if not line.snapshot:
        return entry
    row = line.snapshot.row
    if row.win_moves is None:
        return replace(entry, move_count=row.move_count)
    return replace(
        entry,
        move_count=row.win_moves,
        seconds=row.win_seconds or 0,
        used_undo=row.win_undo or 0,
        help=(row.win_help or 0) | row.help & int(Help.IMPORTED),
    )


def write(connection: sqlite3.Connection, id: int | None, entry: Entry) -> int:
    """Store an entry under an id, or a new one. A line that has changed gets a new revision."""
    values = astuple(entry)
    changed = connection.execute(
        "UPDATE entries SET revision = revision + ((sitting, length) != (?, ?)),"
        f" ({_COLUMNS}) = ({_VALUES}) WHERE id = ?",
        (entry.sitting, entry.length, *values, id),
    )
    if id and changed.rowcount:
        return id
    insert = f"INSERT INTO entries (id, {_COLUMNS}) VALUES (?, {_VALUES})"
    return connection.execute(insert, (id, *values)).lastrowid or 0


def refresh(connection: sqlite3.Connection, attempt: str, new_id: int | None = None) -> None:
    """Derive an attempt's entries afresh. Each keeps its id as far as its line goes on."""
    derived = _derive(connection, attempt)
    if not derived:
        return
    found = connection.execute(
        "SELECT id, sitting, length FROM entries WHERE attempt = ? ORDER BY id", (attempt,)
    )
    earlier = {id: (sitting, length) for id, sitting, length in found}
    ids = _matched([line for line, _ in derived], {id: end for id, (end, _) in earlier.items()})
    for place, (line, entry) in enumerate(derived):
        id = ids[place] = write(connection, ids[place] or (None if place else new_id), entry)
        if earlier.pop(id, None) != (entry.sitting, entry.length):
            row = line.snapshot.row if line.snapshot else None
            proofs = (row.last_winnable, row.first_unwinnable) if row else (None, None)
            keep_proofs(connection, id, *proofs)
    for id in earlier:
        connection.execute("UPDATE in_progress SET id = ? WHERE id = ?", (ids[0], id))
        connection.execute("DELETE FROM entries WHERE id = ?", (id,))
    log.advance_clock(connection, max(max(it.order, it.last_action) for it, _ in derived))


def keep_proofs(
    connection: sqlite3.Connection, id: int, last_winnable: int | None, first_unwinnable: int | None
) -> None:
    """Store what the solver has proved about a line, as counts of moves."""
    connection.execute(
        "UPDATE entries SET last_winnable = ?, first_unwinnable = ? WHERE id = ?",
        (last_winnable, first_unwinnable, id),
    )


def _derive(connection: sqlite3.Connection, attempt: str) -> list[tuple[Line, Entry]]:
    sittings = log.sittings(connection, attempt)
    ends = lines.ends(sittings)
    outdated = snapshots.outdated(connection, sittings) if len(ends) > 1 else set()
    readable = []
    for end in ends:
        if end not in outdated:
            with suppress(ValueError):
                readable.append(lines.follow(sittings, end))
    if not readable:
        return []
    main, *others = lines.distinct(readable)
    derived = [(main, summary(connection, attempt, main, others if len(ends) > 1 else None))]
    for line in others:
        entry = summary(connection, attempt, line, [])
        derived.append((line, replace(entry, other_line=1, counts=0, can_finish=0)))
    return derived


def _matched(new: list[Line], earlier: dict[int, str]) -> list[int | None]:
    """For each line an earlier entry's id: one that ended where it does, or on its way, or any."""
    ids: list[int | None] = [None] * len(new)
    same_end, on_the_way = [it.path[-1:] for it in new], [it.path for it in new]
    for fitting_ends in (same_end, on_the_way, [[*earlier.values()]] * len(new)):
        for place, ends in enumerate(fitting_ends):
            free = (id for id, end in earlier.items() if end in ends and id not in ids)
            ids[place] = ids[place] or next(free, None)
    return ids
