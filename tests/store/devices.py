"""Devices for the store's tests: the real service, with clocks that a test sets and no coach."""

import sqlite3
from datetime import UTC, datetime
from types import SimpleNamespace

from backbone import Move
from backbone.coach.worker.client import Coach
from backbone.engine import assist
from backbone.service import attempts
from backbone.store import entries, log
from tests.support.calling import Caller
from tools.harness.wins import won_game

HOUR = 3600
WIN = won_game("fort")
LINE = [str(move) for move in WIN.moves]
FINISH_SHOWS = next(n for n, each in enumerate(WIN.positions) if assist.finishing_moves(each))


class World:
    """True time, which passes a second at each look, as the device that is in use tells it."""

    def __init__(self, monkeypatch):
        self.now, self.device = 1_800_000_000.0, None
        monkeypatch.setattr(log, "time", SimpleNamespace(time=self._time, localtime=self._local))

    def set(self, utc):
        self.now = datetime.fromisoformat(utc).replace(tzinfo=UTC).timestamp()

    def _time(self):
        self.now += 1
        return self.now + self.device.clock_error

    def _local(self, seconds):
        return SimpleNamespace(tm_gmtoff=self.device.zone)


class Device(Caller):
    """Without a `home` its database is in memory."""

    def __init__(self, world, home=None, clock_error=0, zone=0):
        self.world, self.clock_error, self.zone = world, clock_error, zone
        world.device = self
        super().__init__(home, Coach(_no_coach))

    def send(self, operation, request):
        self.world.device = self
        return super().send(operation, request)

    def step(self, table, moves, seconds=0):
        """Play many moves as one step, which is quicker than a request for each."""
        self.world.device, games = self, self.service.games
        with games.changing():
            moves = [Move.parse(str(move)) for move in moves]
            saved = attempts.play(games, games.get(table["id"]), moves, seconds)
        return self("open_link", id=saved.id)["table"]

    def win(self, game=WIN, seconds=0):
        return self.step(self.deal(game.id, game.deal_number), game.moves, seconds)

    def help(self, table, kind):
        self.world.device, games = self, self.service.games
        games.give_help(games.get(table["id"]), kind)

    def everything(self, *left_out):
        """The history with all its moves, and the figures, less what is only this device's."""
        games = [
            game | dict.fromkeys(("id", *left_out)) | {"moves": self.moves(game["id"])}
            for game in self.history()
        ]
        return games, self("statistics")

    def marks(self, game="fort"):
        figures = self.figures(game)
        return figures.played, figures.recent, figures.streak

    def assert_cache_is_sound(self):
        """The entries that were kept up to date are those that the facts alone give."""
        copy = sqlite3.connect(":memory:")
        copy.row_factory = sqlite3.Row
        with self.service.database.transaction() as connection:
            connection.backup(copy)
        kept = _entries(copy)
        copy.execute("DELETE FROM entries")
        for (attempt,) in copy.execute("SELECT DISTINCT attempt FROM sittings").fetchall():
            entries.refresh(copy, attempt)
        assert _entries(copy) == kept


def _no_coach(receive, ended):
    raise OSError("These tests need no coach.")


def _entries(connection):
    found = connection.execute("SELECT * FROM entries ORDER BY attempt, sitting")
    return [entries.checked(row) for row in found]
