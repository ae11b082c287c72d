"""Which of a game's moves were not the player's own, and so count in no accuracy.

Help about one position covers the moves from there until a card is turned, as a hint's plan does.
A shown win, or a verdict after every move, covers all the moves that are made after it.
"""

import sqlite3
from contextlib import suppress
from itertools import islice
from math import inf

import msgspec

from backbone.engine import Position
from backbone.store import log
from backbone.store.database import Database
from backbone.store.facts import HELP, HELPED, MISTAKE, Event, Help, MistakeRow, position_key
from backbone.store.lines import UndoHistory
from backbone.store.saved_game import SavedGame
from backbone.store.settings import read_settings

_KEY_LENGTH = 8  # enough to tell apart the positions of one deal
_EVERYWHERE = ""
_TAKEN_OVER = -1


def note(database: Database, saved: SavedGame, help: Help, position: Position) -> None:
    """Keep where help was given, unless earlier help covers that position."""
    is_standing = help is Help.OUTLOOK and read_settings(database).get("outlook")
    place = _EVERYWHERE if is_standing or help is Help.SHOWN_LINE else _place(position)
    with database.transaction(write=True) as connection:
        if not {place, _EVERYWHERE} & {
            it.data for it in log.events(connection, HELPED, saved.cards)
        }:
            log.add_event(connection, Event(HELPED, saved.cards, log.now(connection), place))


def helped_moves(database: Database, saved: SavedGame) -> list[int]:
    """List the moves, counted from 0, that were made with help or taken over from elsewhere."""
    with database.transaction() as connection:
        places, orders = _places(connection, saved.cards), _move_orders(connection, saved)
    everywhere, positions = places.pop(_EVERYWHERE, inf), saved.game.positions
    found, is_helped = [], False
    for count, (move, order) in enumerate(zip(saved.game.moves, orders, strict=False)):
        before, after = positions[count : count + 2]
        is_helped = is_helped or bool(places and places.get(_place(before), inf) < order)
        if is_helped or order < 0 or everywhere < order:
            found.append(count)
        is_helped = is_helped and bool(move.target) and _hidden(before) == _hidden(after)
    return found


def _place(position: Position) -> str:
    return position_key(position)[:_KEY_LENGTH]


def _hidden(position: Position) -> int:
    return sum(map(position.hidden_count, position.piles))


def _places(connection: sqlite3.Connection, cards: str) -> dict[str, float]:
    """When help was first given at each position. A review's findings are help at theirs."""
    placed = [(it.when.order, it.data) for it in log.events(connection, HELPED, cards)]
    # Help that has no position, as from an earlier release, could have been about any.
    first = min((order for order, _ in placed), default=inf)
    orders = (it.when.order for it in log.events(connection, HELP, cards))
    placed += [(order, _EVERYWHERE) for order in orders if order < first]
    for event in log.events(connection, MISTAKE, cards):
        with suppress(msgspec.DecodeError):
            key = msgspec.json.decode(event.data, type=MistakeRow).key
            placed.append((event.when.order, key[:_KEY_LENGTH]))
    return {place: order for order, place in sorted(placed, reverse=True)}


def _move_orders(connection: sqlite3.Connection, saved: SavedGame) -> list[float]:
    """When each move was made, as `Timestamp.order`. That of a move taken over is below 0."""
    line, sittings = saved.line, log.sittings(connection, saved.entry.attempt)
    if not line.played:  # such a game is no result, and all of it is judged
        return [inf] * saved.game.move_count
    path, steps = [sittings[id] for id in line.path], line.start.steps.split()
    first, step = _TAKEN_OVER, line.start.step
    if snapshot := path[0].snapshot:
        row, step = snapshot.row, snapshot.row.step
        help = row.help if row.win_moves is None else row.win_help or row.help & Help.IMPORTED
        first = _TAKEN_OVER if help or not row.played else 0
    # The history is folded again, with each step's order in milliseconds in place of its clock.
    history = UndoHistory(steps, [first] * len(steps), min(step, len(steps)))
    lengths = [*(it.after[1] for it in path if it.after), line.length]
    for sitting, length in zip(path, lengths, strict=True):
        for action in islice(sitting.actions, length):
            history.apply(action.what, action.time + action.lead)
    pairs = zip(history.steps, history.clocks, strict=True)
    return [order / 1000 for step, order in pairs for _ in step.split("+")]
