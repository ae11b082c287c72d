"""Facts from the releases that changed each game's row in place.

A database of schema 3 and a backup of version 1 pass through the same functions here. So one
history gives the same facts by either way and on any device, and is never doubled.
"""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from operator import eq

import msgspec
from msgspec.structs import astuple, replace

from backbone.engine import assist
from backbone.store import log
from backbone.store.facts import (
    HELP,
    Event,
    Help,
    Row,
    Sitting,
    Snapshot,
    Timestamp,
    cards_key,
    dealt,
    digest,
)
from backbone.store.lines import GUIDED

_REPLAYED_ROWS = 50  # a device has one game with no result for each kind, and seldom more


def stored_cards_key(*columns: bytes | None) -> str:
    """`cards_key` for SQL, from a row's game, options, deal and pack."""
    try:
        return cards_key(dealt(*((column or b"").decode() for column in columns)))
    except ValueError:
        return ""


def checked(row: sqlite3.Row) -> Row | None:
    """None for a row that holds something of the wrong kind."""
    try:
        return msgspec.convert(dict(row), Row)
    except msgspec.ValidationError:
        return None


def attempt_of(row: Row) -> str:
    """The attempt's name. Results of the same moment go by it, so it keeps schema 1's order."""
    uid = _uid(row)
    if numbered := re.fullmatch(r"([0-9]{1,8})-.*", uid):
        prefix = f"{int(numbered[1]):07x}"
    else:
        prefix = uid[-7:]
    return prefix + digest(uid, row.game, row.options, row.deal, row.pack, length=10)


def as_sittings(rows: Iterable[Row]) -> Iterator[Sitting]:
    """Convert all the rows of one database or backup."""
    last_move: dict[str, float] = defaultdict(float)
    last_result: dict[str, float] = defaultdict(float)
    undecided = []
    for row in rows:
        if row.played:
            last_move[row.game] = max(last_move[row.game], row.updated_at)
        if row.settled is not None:
            last_result[row.game] = max(last_result[row.game], row.settled)
        if row.settled is None and row.played:
            undecided.append(row)
        else:
            yield _sitting(row)
    undecided.sort(key=lambda row: row.updated_at, reverse=True)
    for number, row in enumerate(undecided):
        order = row.updated_at
        if order == last_move[row.game]:
            order = min(max(order, last_result[row.game] + 0.0005), 1e11)
        finish = _finish(row) if number < _REPLAYED_ROWS else 0
        yield _sitting(row, order, last_move[row.game], finish)


def help_event(cards: str, kinds: int) -> Event:
    """Help from a release that kept no date for it. It marks every move made since."""
    return Event(HELP, cards, Timestamp(0, 0), str(kinds & 15))


def outdated(connection: sqlite3.Connection, sittings: Mapping[str, Sitting]) -> set[str]:
    """The ids of an attempt's snapshots that show only an earlier state of it."""
    continued = {sitting.after[0] for sitting in sittings.values() if sitting.after}

    def rank(sitting: Sitting, snapshot: Snapshot) -> tuple[object, ...]:
        row = snapshot.row
        state = (row.revision, row.updated_at, row.settled or 0, row.seconds, snapshot.open_until)
        is_won = row.win_moves is not None
        # Of copies converted in several time zones, the westernmost takes no star away.
        return is_won, sitting.id in continued, state, -snapshot.zone, sitting.id

    found = [(it, it.snapshot) for it in sittings.values() if it.snapshot]
    found.sort(key=lambda pair: rank(*pair), reverse=True)
    rows = [snapshot.row for _, snapshot in found]
    migrated = {snapshot.row for sitting, snapshot in found if sitting.migrated}
    return {
        sitting.id
        for place, (sitting, snapshot) in enumerate(found[1:], 1)
        if _is_listed_apart(connection, snapshot.row)
        or any(_follows(later, snapshot.row, snapshot.row in migrated) for later in rows[:place])
    }


def _uid(row: Row) -> str:
    """Rows that another program put in the database have none."""
    return row.uid or digest(row.game, row.deal, row.updated_at, row.steps, length=32)


def _sitting(row: Row, order: float = 0, open_until: float = 0, finish: int = 0) -> Sitting:
    row, zone = replace(row, uid=_uid(row)), log.zone_at(row.updated_at)
    id = digest(astuple(row), zone, order, open_until, finish)
    return Sitting(attempt_of(row), id, snapshot=Snapshot(row, zone, order, open_until, finish))


def _finish(row: Row) -> int:
    """The number of moves that Finish would make, or 0."""
    with suppress(ValueError):
        game = dealt(row.game, row.options, row.deal, row.pack)
        for step in row.steps.split()[: row.step]:
            game.play(*step.split("+"))
        return len(assist.finishing_moves(game.position))
    return 0


def _is_listed_apart(connection: sqlite3.Connection, row: Row) -> bool:
    """Whether a restore by an earlier release has made this state a game of its own."""
    apart = replace(row, uid=digest(row.uid, row.steps, length=32))
    return log.has_attempt(connection, attempt_of(apart))


def _follows(later: Row, row: Row, is_migrated: bool) -> bool:
    """Whether one state holds all of another's moves, or was reached by undoing some of them."""
    if later.is_copy and not row.is_copy:
        return False
    moves, later_moves = (each.steps.replace("+", " ").split() for each in (row, later))
    if later_moves[: len(moves)] == moves:
        return row.win_moves is None or later.win_moves is not None
    # A device's own last state may be a second way of playing, and must stay within reach.
    if is_migrated or row.win_moves is not None or not later.used_undo:
        return False
    if later.updated_at < row.updated_at or later.seconds < row.seconds:
        return False
    # The revision rose with each undo and each step, so there must be room for all of them.
    later_steps = later.steps.split()
    shared = sum(takewhile(bool, map(eq, row.steps.split(), later_steps[:-1])))
    needed = max(row.step - shared, 0) + len(later_steps) - shared
    if later.help & Help.RESCUE or row.level == GUIDED:  # these undo many steps at once
        needed = 1
    return later.revision - row.revision >= needed
