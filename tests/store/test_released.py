"""What release 1 stored opens whole, and is never doubled.

That release wrote each `released/history-*` after random play in New York's time zone. It holds
the database, the last backup, older ones, and what the release's own operations showed. Never
edit them.
"""

import gzip
import json
import signal
import sqlite3
import subprocess
import sys
from base64 import b64decode
from contextlib import closing
from itertools import chain
from pathlib import Path

import msgspec
import pytest

from backbone.store import Database, lines, log, schema
from backbone.store.database import FILE_NAME
from backbone.store.mistakes import mistakes
from backbone.store.snapshots import stored_cards_key
from tests.store.devices import FINISH_SHOWS, HOUR, LINE, WIN
from tests.store.test_results import backup, counts

FILES = sorted(Path(__file__).with_name("released").glob("history-*.json.gz"))
NEW_YORK = -5 * HOUR
each_history = pytest.mark.parametrize(
    "file",
    [*FILES[:3], *(pytest.param(file, marks=pytest.mark.slow) for file in FILES[3:])],
    ids=lambda file: file.name,
)


@pytest.fixture
def file():
    return FILES[0]


@pytest.fixture
def released(file, world):
    found = json.loads(gzip.decompress(file.read_bytes()))
    world.now = found["shown"]["now"]
    return found


def written(released, home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b64decode(released["database"]))
    return home


def steps(device, id):
    with device.service.database.transaction() as connection:
        attempt, end = connection.execute(
            "SELECT attempt, sitting FROM entries WHERE id = ?", (id,)
        ).fetchone()
        return " ".join(lines.follow(log.sittings(connection, attempt), end).history.steps)


def assert_shows(device, shown):
    history, database = device.history(), device.service.database
    for game, then in zip(history, shown["history"], strict=True):
        assert game.items() >= (then | {"id": game["id"]}).items()
    for game, then in zip(history, shown["tables"], strict=True):
        assert device("open_link", id=game["id"])["table"].items() >= then.items()
    assert [steps(device, game["id"]) for game in history] == shown["steps"]
    assert device("statistics") == shown["statistics"]
    calendar = device("calendar", game="backbone-three-pass")
    # At 3 that night, release 1 showed as broken a streak that could still be kept.
    kept = {"streak": 1} if calendar["first_open"] == "2027-01-05" < calendar["today"] else {}
    assert calendar.items() >= (shown["calendar"] | kept).items()
    assert device.choose().items() >= shown["settings"].items()
    by_key = {row.key: msgspec.to_builtins(row) for row in mistakes(database)}
    assert by_key == {row["key"]: row for row in shown["mistakes"]}
    own = device("course", game="braid")["own"]
    assert own["solved"] == own["first_try"] == shown["solved"]
    device.assert_cache_is_sound()


@each_history
def test_a_database_and_its_backup_open_whole_and_are_one_history(released, new_device, tmp_path):
    shown, last = released["shown"], b64decode(released["backup"])
    migrated = new_device(written(released, tmp_path / "home"), zone=NEW_YORK)
    assert_shows(migrated, shown)
    assert [game["id"] for game in migrated.history()] == [game["id"] for game in shown["history"]]
    table = migrated("open_link", id=migrated.service.games.in_progress())["table"]
    assert table.items() >= shown["table"].items()
    restored, count = new_device(zone=NEW_YORK), len(shown["history"])
    assert counts(restored.restore(last)) == (count, 0, 0)
    assert_shows(restored, shown)

    everything = migrated.everything()
    migrated.zone = HOUR  # the stars stay, though the backup is now read in another zone
    twin = new_device(written(released, tmp_path / "twin"), zone=NEW_YORK)
    for device in (migrated, restored):
        for file in (last, twin.back_up(), restored.back_up()):
            assert counts(device.restore(file)) == (0, 0, count)
        assert device.everything() == everything
    assert migrated("calendar", game="backbone-three-pass")["days"] == shown["calendar"]["days"]


@each_history
def test_older_backups_change_nothing_before_or_after_more_play(released, new_device, tmp_path):
    device = new_device(written(released, tmp_path / "home"), zone=NEW_YORK)
    files = [*map(b64decode, [*released["older"], released["backup"]])]
    played_on = new_device(written(released, tmp_path / "played"), zone=NEW_YORK)
    for game in played_on.history()[:4]:
        table = played_on.act(played_on.resume(game), "undo")
        played_on.play(table, *filter(None, [table["stock_move"]]))
    played_on.win(WIN)
    for each in (device, played_on):
        before = each.everything()
        for file in files:
            each.restore(file)
        assert each.everything() == before
        each.assert_cache_is_sound()
    backwards = new_device(zone=NEW_YORK)
    for file in reversed(files):
        backwards.restore(file)
    assert backwards.everything() == device.everything()


@pytest.mark.parametrize("file", FILES[2:3])  # it has a win close to the end of its day
@pytest.mark.parametrize("zones", [(NEW_YORK, 14 * HOUR), (14 * HOUR, NEW_YORK)])
def test_one_history_converted_in_two_zones_is_no_news_and_costs_no_star(
    released, new_device, tmp_path, zones
):
    migrated = new_device(written(released, tmp_path / "home"), zone=zones[0])
    restored, shown = new_device(zone=zones[1]), released["shown"]
    restored.restore(b64decode(released["backup"]))
    days = [each("calendar", game="backbone-three-pass")["days"] for each in (migrated, restored)]
    assert days[0] != days[1]
    for device, other in ((migrated, restored), (restored, migrated)):
        assert counts(device.restore(other.back_up())) == (0, 0, len(shown["history"]))
        assert device("calendar", game="backbone-three-pass")["days"] == shown["calendar"]["days"]


def test_a_devices_own_last_moves_stay_though_they_may_have_been_undone(new_device, tmp_path):
    """Restored from backups alone, these two states make one entry."""
    (row,) = json.loads(gzip.decompress(backup("streak-old")))["games"]
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.create_function("cards_key", 4, stored_cards_key)
        for statement in chain(*schema.MIGRATIONS[:3], ["PRAGMA user_version = 3"]):
            connection.execute(statement)
        connection.execute(f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    device = new_device(tmp_path)
    (told,) = device.restore(backup("streak-now"))["two_ways"]
    assert [game["move_count"] for game in told["lines"]] == [2, 3]
    assert device.marks() == (4, "LWWW", 3)


KILLED_HALF_WAY = """
import os, signal, sys
from pathlib import Path
from backbone.store import Database, entries

def refresh(connection, *more, calls=[], refresh=entries.refresh):
    connection.execute("PRAGMA cache_size = 1")  # so that changes reach the disk before a commit
    refresh(connection, *more)
    calls.append(1)
    if len(calls) == 12:
        os.kill(os.getpid(), signal.SIGKILL)

entries.refresh = refresh
Database(Path(sys.argv[1]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")
@pytest.mark.parametrize("journal", ["wal", "delete"])
def test_a_killed_migration_leaves_the_old_file_whole(released, new_device, tmp_path, journal):
    path = written(released, tmp_path / "home") / FILE_NAME

    def contents():
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(f"PRAGMA journal_mode = {journal}")
            return schema.version(connection), list(connection.iterdump())

    before = contents()
    killed = subprocess.run([sys.executable, "-c", KILLED_HALF_WAY, path.parent], check=False)
    assert killed.returncode == -signal.SIGKILL
    assert any(left.stat().st_size for left in path.parent.glob(f"{FILE_NAME}-[wj]*"))
    assert contents() == before
    assert_shows(new_device(path.parent, zone=NEW_YORK), released["shown"])


def test_a_row_too_damaged_to_convert_is_kept_and_costs_no_other(released, new_device, tmp_path):
    home, (bad, *others) = written(released, tmp_path / "home"), released["shown"]["history"]
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE games SET seconds = 'x' WHERE id = ?", (bad["id"],))
    device = new_device(home)
    assert [game["id"] for game in device.history()] == [game["id"] for game in others]
    with Database(home).transaction() as connection:
        assert [row["id"] for row in connection.execute("SELECT * FROM unconverted_games")] == [
            bad["id"]
        ]


def test_a_released_game_left_with_finish_showing_is_won_on_its_own_day(new_device, world):
    """The release dated such a win when the next game was dealt."""
    world.set("2027-02-01 21:00")
    (row, *_) = json.loads(gzip.decompress(backup("half-tablet")))["games"]
    row |= {"deal": WIN.deal_number, "steps": " ".join(LINE[:FINISH_SHOWS]), "step": FINISH_SHOWS}
    row |= {"updated_at": world.now}
    device = new_device()
    heading = {"format": "Backbone backup", "version": 1, "in_progress": []}
    device.restore(json.dumps(heading | {"games": [row]}).encode())
    assert device.marks() == (1, "", 0)
    world.set("2027-02-02 09:00")
    device.deal("well")
    assert (device.marks(), device.history()[0]["updated_at"]) == ((1, "W", 1), row["updated_at"])
