import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from backbone import Game
from backbone.store import Database, Games, Help, StoreError, schema
from backbone.store.database import FILE_NAME, read_only_uri
from backbone.store.games import Unreadable
from backbone.store.results import statistics
from backbone.store.settings import read_settings, write_settings


def add(games, game):
    with games.changing():
        saved = games.deal(game)
        games.bring_forward(saved)
    return saved


def last_played(database):
    games = Games(database)
    return games.get(games.in_progress())


def filled(folder):
    with closing(Database(folder)) as database:
        add(Games(database), Game.deal("braid", 7))
    return folder / FILE_NAME


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_a_database_of_version_1_opens_whole(tmp_path):
    execute(tmp_path / FILE_NAME, (Path(__file__).parent / "version-1.sql").read_text())
    database = Database(tmp_path)
    saved = last_played(database)
    assert (database.notice, read_settings(database)) == ("", {"theme": "dark"})
    assert saved.game.to_record() == (
        "game: braid\ndeal: 100000000000000000000\noptions: redeals=1\nmoves:\ndraw\n"
    )
    assert (saved.game.can_redo, saved.seconds, saved.help) == (True, 12.5, Help.HINT)
    assert statistics(database)["very-well"].won_unaided == 1


def test_a_migration_keeps_the_games_and_a_failed_one_changes_nothing(tmp_path, monkeypatch):
    path, released = filled(tmp_path), schema.MIGRATIONS
    addition = "ALTER TABLE entries ADD COLUMN note TEXT"
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, [addition, "NOT SQL"]])
    with pytest.raises(StoreError):
        Database(tmp_path)
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, [addition]])
    assert last_played(Database(tmp_path)).game.deal_number == "7"
    with closing(sqlite3.connect(path)) as connection:
        assert schema.version(connection) == len(released) + 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_player_told(tmp_path, damage):
    path = filled(tmp_path)
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    database = Database(tmp_path)
    (kept,) = tmp_path.glob(f"damaged-*/{FILE_NAME}")
    assert kept.read_bytes() == damaged
    assert str(kept.parent) in database.notice
    assert add(Games(database), Game.deal("well", 1)).id == 1


def test_a_file_from_a_newer_version_is_left_untouched(tmp_path):
    path = filled(tmp_path)
    execute(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    database = Database.open_or_borrow(tmp_path)
    add(Games(database), Game.deal("well", 1))
    assert "newer version" in database.notice
    assert "nothing will be saved" in database.notice
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert f"can't save in {tmp_path}" in Database.open_or_borrow(tmp_path / "file" / "in").notice


@pytest.mark.parametrize(
    ("limit", "cause"), [("max_page_count = 1", "disk is full"), ("query_only = 1", "read-only")]
)
def test_a_move_that_cannot_be_saved_is_not_made(tmp_path, limit, cause):
    database = Database(tmp_path)
    games = Games(database)
    saved = add(games, Game.deal("casket", 1))
    with database.transaction() as connection:
        connection.execute(f"PRAGMA {limit}")
    with pytest.raises(StoreError, match=cause), games.changing():
        games.record(saved, "draw")
        write_settings(database, {"theme": "dark" * 20_000})
    assert games.get(saved.id).game.move_count == 0


def test_a_commit_waits_for_the_disk(tmp_path):
    with Database(tmp_path).transaction() as connection:
        asked = ("synchronous", "fullfsync", "journal_mode")
        found = [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in asked]
    assert found == [2, 1, "wal"]


def test_one_unreadable_game_is_reported_and_kept(tmp_path):
    execute(filled(tmp_path), "UPDATE sittings SET body = substr(body, 1, 40)")
    games = Games(Database(tmp_path))
    with pytest.raises(Unreadable, match="damaged"):
        games.get(games.in_progress())
    add(games, Game.deal("braid", 8))
    with pytest.raises(Unreadable):
        games.get(1)


def test_a_faulty_query_is_not_taken_for_damage(tmp_path):
    filled(tmp_path)
    database = Database(tmp_path)
    with pytest.raises(StoreError, match="no such column"), database.transaction() as connection:
        connection.execute("SELECT scoer FROM entries")
    assert last_played(database).game.deal_number == "7"
    assert not list(tmp_path.glob("damaged-*"))


def test_a_file_that_lacks_a_column_is_found_out_at_opening(tmp_path):
    execute(filled(tmp_path), "ALTER TABLE entries DROP COLUMN score")
    assert "set aside" in Database(tmp_path).notice


def test_a_reader_leaves_a_damaged_file_where_it_is(tmp_path):
    filled(tmp_path).write_bytes(b"scribbles" * 99)
    with pytest.raises(StoreError, match="damaged"):
        Database(tmp_path, repair=False)
    assert not list(tmp_path.glob("damaged-*"))


def test_moves_are_not_saved_to_a_file_that_has_been_moved_away(tmp_path):
    games = Games(Database(tmp_path / "home"))
    add(games, Game.deal("braid", 7))
    (tmp_path / "home").rename(tmp_path / "away")
    add(games, Game.deal("well", 8))
    assert last_played(Database(tmp_path / "home")).game.id == "well"


def test_a_network_path_has_no_host_in_its_uri():
    share, drive = PureWindowsPath(r"\\nas\home\a b.db"), PureWindowsPath(r"C:\a#.db")
    assert read_only_uri(share) == "file:////nas/home/a%20b.db?mode=ro"
    assert read_only_uri(drive) == "file:///C:/a%23.db?mode=ro"
