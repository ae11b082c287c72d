"""Loading games, and adding what the player does to the facts."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy

from msgspec.structs import replace

from backbone.engine import Game, Position
from backbone.store import entries, helped_moves, lines, log, practice
from backbone.store.database import Database, StoreError
from backbone.store.entries import LAST_MOVE, Entry
from backbone.store.facts import HELP, Event, Help, Sitting, Start, cards_key, identity, new_id
from backbone.store.faults import StoreCause
from backbone.store.lines import GUIDED, Line, UndoHistory
from backbone.store.saved_game import SavedGame, replayed

_CACHED_GAMES = 8
_UNTOUCHED_KEPT = 50  # they are in no history, but a window may show one, or go back to it
_LEFT_AFTER_SECONDS = 600
_FULL_SITTING = 2000  # characters of actions; each action rewrites its sitting


class Stale(Exception):
    """The game has changed, or gone, since the caller last saw it."""


class Unreadable(StoreError):
    """One stored game no longer replays. It is left as it is."""


class Games:
    """The games in a database. Call whatever changes one inside `changing`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # Replaying a long game on every move would be slow; the revision says when to.
        self._cache: dict[tuple[int, int], SavedGame] = {}
        self._own_sittings: dict[str, int] = {}  # those begun here, with their lengths

    @contextmanager
    def changing(self) -> Iterator[None]:
        """All that is added inside is committed together, or not at all."""
        with self._database.transaction(write=True):
            yield

    def get(self, id: int, revision: int | None = None) -> SavedGame:
        """Raises Stale if the game has gone or is not at the revision given, or Unreadable."""
        with self._database.transaction() as connection:
            row = connection.execute("SELECT * FROM entries WHERE id = ?", (id,)).fetchone()
            if not row or revision not in (None, row["revision"]):
                raise Stale
            entry = entries.checked(row)
            if entry is None or not isinstance(row["revision"], int):
                raise Unreadable.because(StoreCause.GAME_DAMAGED)
            saved = self._cache.get((self._database.generation, id))
            if not (saved and _shows(saved.line, entry)):
                saved = _loaded(connection, id, entry)
            saved.revision, saved.entry = row["revision"], entry
            saved.is_under_way, saved.is_past = _standing(connection, saved)
        proofs = (row["last_winnable"], row["first_unwinnable"])
        saved.last_winnable, saved.first_unwinnable = (
            count if isinstance(count, int) and count >= 0 else None for count in proofs
        )
        if saved.level != "any":  # a deal that was asked for as winnable
            saved.learn(0, None)
        return self._remember(saved)

    def deal(self, game: Game, level: str = "any") -> SavedGame:
        """Start an attempt at a game's deal."""
        fresh = game.up_to(0)
        with self.changing():
            return self._add(fresh, self._start(fresh, level))

    def add_imported(self, game: Game, attempt: str) -> SavedGame:
        """List a game that was played elsewhere. It counts only from a move made here."""
        return self._add(game, replace(self._start(game), help=int(Help.IMPORTED)), attempt)

    def add_exercise(self, game: Game, key: str) -> SavedGame:
        """Store a practice position, which is help with its cards and never a result."""
        start = replace(self._start(game), help=int(Help.IMPORTED), is_copy=True, counts=False)
        saved = self._add(game, replace(start, practice=key))
        self._mark_cards(saved, Help.HINT)
        return saved

    def add_copy(self, saved: SavedGame, move_count: int) -> SavedGame:
        """Start a new attempt from a point in an old one, with the clock as it stood there."""
        history = deepcopy(saved.line.history)
        if history.step:
            history.clocks[history.step - 1] = round(1000 * saved.seconds)
        if move_count != saved.game.move_count:
            history.go_to(move_count)
        start = replace(_inherited(saved, history), when=self._start(saved.game).when, is_copy=True)
        copy = self._add(replayed(Line.from_start(start)), start)
        self.learn(copy, saved.last_winnable, saved.first_unwinnable)
        # The revisions run on from one to the other, so a repeated request is stale in both.
        revise = "UPDATE entries SET revision = ? WHERE id IN (?, ?)"
        self._query(revise, saved.revision + 1, saved.id, copy.id)
        return self.get(copy.id)

    def set_aside(self, saved: SavedGame, attempt: str) -> None:
        """List a game as it stands, undone moves and all, just before it and as no result."""
        history, line = deepcopy(saved.line.history), saved.line
        history.step = len(history.steps)
        time, order = round(1000 * line.time), round(1000 * line.last_action)
        start = _inherited(saved, history)
        when = start.when._replace(time=time - 1, lead=max(order - time, 0))
        self._add(replayed(Line.from_start(start)), replace(start, when=when), attempt)

    def record(self, saved: SavedGame, what: str, seconds: float = 0) -> SavedGame:
        """Carry out an action, and add it to the facts. Raises IllegalMove."""
        line, attempt = saved.line, saved.entry.attempt
        with self._database.transaction(write=True) as connection:
            sitting = self._sitting_to_add_to(connection, saved)
            action = saved.perform(what, log.now(connection), seconds)
            if sitting.id != line.path[-1]:
                line.path.append(sitting.id)
            sitting.append(action)
            self._own_sittings[sitting.id] = line.length = sitting.length
            log.write_sitting(connection, sitting)
            entries.write(connection, saved.id, entries.summary(connection, attempt, line))
            entries.keep_proofs(connection, saved.id, saved.last_winnable, saved.first_unwinnable)
            if saved.entry.branches:
                entries.refresh(connection, attempt)
            return self.get(saved.id)

    def keep_time(self, saved: SavedGame, seconds: float) -> None:
        """Store the time that has run on a game's clock since its last action."""
        entry = saved.entry
        with self._database.transaction(write=True) as connection:
            sitting = log.sitting(connection, entry.attempt, entry.sitting)
            if sitting and seconds > saved.seconds:
                sitting.seconds = round(seconds, 3)
                log.write_sitting(connection, sitting)
                entries.write(connection, saved.id, replace(entry, seconds=sitting.seconds))

    def learn(
        self, saved: SavedGame, last_winnable: int | None, first_unwinnable: int | None
    ) -> None:
        """Keep what the solver has proved about a game's moves."""
        saved.learn(last_winnable, first_unwinnable)
        with self._database.transaction(write=True) as connection:
            entries.keep_proofs(connection, saved.id, saved.last_winnable, saved.first_unwinnable)

    def help_given(self, saved: SavedGame) -> Help:
        """The help that the player has ever had with these cards."""
        with self._database.transaction() as connection:
            return log.help_before(connection, saved.cards, float("inf"))

    def give_help(self, saved: SavedGame, help: Help, position: Position | None = None) -> None:
        """Note help with a game's cards, about a position or else the game as it stands.

        In a practice position a hint gives the answer away.
        """
        helped_moves.note(self._database, saved, help, position or saved.game.position)
        self._mark_cards(saved, help)
        if saved.line.start.practice and help & (Help.HINT | Help.SHOWN_LINE):
            practice.note(self._database, saved.line.start.practice, "shown")

    def in_progress(self, game_id: str | None = None) -> int | None:
        """This game's deal that was last on the table or, with no id, the last of any game."""
        found = self._ids(
            "SELECT id FROM in_progress JOIN entries USING (id)"
            " WHERE in_progress.game = coalesce(?, in_progress.game) ORDER BY turn DESC LIMIT 1",
            game_id,
        )
        return next(iter(found), None)

    def bring_forward(self, saved: SavedGame) -> None:
        """Make this the game that opens next time."""
        if self._ids("SELECT id FROM in_progress ORDER BY turn DESC LIMIT 1") != [saved.id]:
            with self._database.transaction(write=True) as connection:
                bring_forward(connection, saved.game.id, saved.id)

    def under_way(self, game_id: str) -> list[int]:
        """The deals of a game that have been played but have no result yet, the latest first."""
        return self._ids(
            "SELECT id FROM entries INDEXED BY undecided WHERE game = ?1 AND counts AND NOT won"
            f" AND open_until >= {LAST_MOVE.replace(':game', '?1')} ORDER BY last_action DESC",
            game_id,
        )

    def finishable(self, game_id: str | None = None) -> list[int]:
        """The deals of a game, or of any, that have been played to where Finish shows."""
        return self._ids(
            "SELECT id FROM entries INDEXED BY finishable WHERE can_finish"
            " AND game = coalesce(?, game)",
            game_id,
        )

    def was_left_at_finish(self, saved: SavedGame) -> bool:
        """Whether Finish has shown since before this process came to the game, or for a while."""
        entry = saved.entry
        if not entry.can_finish:
            return False
        is_long_ago = abs(log.local_time() - entry.local_time) > _LEFT_AFTER_SECONDS
        return is_long_ago or entry.sitting not in self._own_sittings

    def attempts_at(self, game: Game, *, played: bool | None = None) -> list[int]:
        """The listed games of this name, options and deal number, the latest first."""
        return self._ids(
            "SELECT id FROM entries INDEXED BY deals WHERE game = ? AND options = ? AND deal IS ?"
            " AND listed AND played = coalesce(?, played) ORDER BY other_line, last_action DESC",
            *(*identity(game)[:3], played),
        )

    def has_attempt(self, attempt: str) -> bool:
        """Whether an attempt of this name is stored."""
        with self._database.transaction() as connection:
            return log.has_attempt(connection, attempt)

    def _start(self, game: Game, level: str = "any") -> Start:
        """The start of an attempt that is dealt now, and takes over this game's moves."""
        name, options, deal, pack = identity(game)
        with self._database.transaction(write=True) as connection:
            start = Start(name, log.now(connection), options, deal, pack, level)
        steps = " ".join(map(str, game.moves))
        return replace(start, steps=steps, step=game.move_count, counts=level != GUIDED)

    def _add(self, game: Game, start: Start, attempt: str | None = None) -> SavedGame:
        start = replace(start, score=game.score)
        sitting = Sitting(attempt or new_id(), new_id(), start=start, cards=cards_key(game))
        line = lines.follow({sitting.id: sitting}, sitting.id)
        with self._database.transaction(write=True) as connection:
            log.write_sitting(connection, sitting)
            entry = entries.summary(connection, sitting.attempt, line)
            id = entries.write(connection, None, entry)
            _forget_old_untouched(connection)
            self._own_sittings[sitting.id] = 0
            self._remember(SavedGame(id, 0, game, line, entry))
            return self.get(id)

    def _sitting_to_add_to(self, connection: sqlite3.Connection, saved: SavedGame) -> Sitting:
        """The line's last sitting if it was begun here and is as it was left, or else a new one."""
        entry = saved.entry
        if self._own_sittings.get(entry.sitting) == entry.length:
            own = log.sitting(connection, entry.attempt, entry.sitting)
            if own and len(own.what) < _FULL_SITTING:
                return own
        after = (entry.sitting, entry.length)
        return Sitting(entry.attempt, new_id(), after=after, cards=saved.cards)

    def _mark_cards(self, saved: SavedGame, help: Help) -> None:
        if help not in self.help_given(saved):
            with self._database.transaction(write=True) as connection:
                event = Event(HELP, saved.cards, log.now(connection), str(int(help)))
                log.add_event(connection, event)

    def _query(self, statement: str, *values: object) -> list[sqlite3.Row]:
        with self._database.transaction(write=not statement.startswith("SELECT")) as connection:
            return connection.execute(statement, values).fetchall()

    def _ids(self, statement: str, *values: object) -> list[int]:
        return [id for (id,) in self._query(statement, *values)]

    def _remember(self, saved: SavedGame) -> SavedGame:
        key = (self._database.generation, saved.id)
        self._cache.pop(key, None)
        self._cache[key] = saved
        if len(self._cache) > _CACHED_GAMES:
            del self._cache[next(iter(self._cache))]
        return saved


def bring_forward(connection: sqlite3.Connection, game_id: str, id: int) -> None:
    """Make an entry the deal in progress of its game, and that game the last one played."""
    connection.execute(
        "INSERT OR REPLACE INTO in_progress"
        " VALUES (?, ?, (SELECT coalesce(max(turn), 0) + 1 FROM in_progress))",
        (game_id, id),
    )


def _shows(line: Line, entry: Entry) -> bool:
    """Whether a line in memory is the stored one. After a failed commit it is ahead."""
    return (line.path[-1], line.length) == (entry.sitting, entry.length)


def _loaded(connection: sqlite3.Connection, id: int, entry: Entry) -> SavedGame:
    try:
        line = lines.follow(log.sittings(connection, entry.attempt), entry.sitting)
        return SavedGame(id, 0, replayed(line), line, entry)
    except ValueError as error:
        raise Unreadable.because(StoreCause.GAME_DAMAGED) from error


def _standing(connection: sqlite3.Connection, saved: SavedGame) -> tuple[bool, bool]:
    """Whether a game is under way, and whether it is past. A loss that can reopen is neither."""
    entry = saved.entry
    if entry.can_finish:
        return True, False
    if entry.won or (saved.game.is_won and not saved.is_copy):
        return False, True
    found = connection.execute(
        f"""SELECT won, counts AND open_until < {LAST_MOVE} AS is_lost, EXISTS (
            SELECT 1 FROM entries INDEXED BY wins
            WHERE game = :game AND counts AND won AND result_order >= main.result_order
        ) AS has_win_since FROM entries AS main WHERE attempt = :attempt AND NOT other_line""",
        {"game": entry.game, "attempt": entry.attempt},
    )
    is_won, is_lost, has_win_since = found.fetchone() or (False, False, False)
    is_past = is_won or (is_lost and has_win_since)
    return bool(entry.played and not (is_won or is_lost)), bool(is_past)


def _inherited(saved: SavedGame, history: UndoHistory) -> Start:
    """The start of an attempt that takes over another's cards, help and moves."""
    return replace(
        saved.line.start,
        level=saved.level,
        steps=" ".join(history.steps),
        step=history.step,
        clocks=tuple(history.clocks),
        help=int(saved.help),
        is_copy=False,
        counts=saved.line.start.counts and saved.level != GUIDED,
    )


def _forget_old_untouched(connection: sqlite3.Connection) -> None:
    old = connection.execute(
        "DELETE FROM entries WHERE id IN (SELECT id FROM entries INDEXED BY untouched"
        " WHERE listed = 0 ORDER BY id DESC LIMIT -1 OFFSET ?)"
        " AND id NOT IN (SELECT id FROM in_progress) RETURNING attempt",
        (_UNTOUCHED_KEPT,),
    )
    for (attempt,) in old.fetchall():
        log.forget_untouched(connection, attempt)
