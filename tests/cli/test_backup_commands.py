"""Moving games between data folders with backup and restore."""

import json
import re
from pathlib import Path

import pytest

from backbone import Game
from tools.harness.server import run
from tools.harness.wins import won_game


def test_games_move_from_a_running_table_to_another_folder(start_server, tmp_path):
    server, win, file, other = start_server(), won_game("fort"), tmp_path / "a.gz", tmp_path / "b"
    server.play(server.deal(win.id, win.deal_number), *win.moves)
    for _ in range(2):
        assert run("backup", file, home=server.home).returncode == 0
    assert "1 game was added." in run("restore", file, home=other).stdout
    again = json.loads(run("restore", file, "--json", home=other).stdout)
    assert (again["added"], again["unchanged"]) == (0, 1)
    here, there = (run("stats", "--json", home=home).stdout for home in (server.home, other))
    assert here == there
    assert json.loads(there)["fort"]["won"] == 1


@pytest.mark.parametrize(
    ("command", "name", "cause"),
    [
        ("backup", "letter.txt", "left alone"),
        ("backup", "", "left alone"),
        ("backup", "absent/a.gz", "Can't write"),
        ("restore", "letter.txt", "not a Backbone backup"),
        ("restore", "absent.gz", "Can't read"),
    ],
)
def test_a_wrong_file_is_one_sentence_and_harms_nothing(tmp_path, command, name, cause):
    folder = tmp_path / "files"
    folder.mkdir()
    (folder / "letter.txt").write_text("Dear Ann,")
    result = run(command, folder / name, home=tmp_path / "home")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
    assert [path.read_text() for path in folder.iterdir()] == ["Dear Ann,"]


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_damaged_database_is_left_where_it_is(tmp_path, command):
    file, home = tmp_path / "a.gz", tmp_path / "home"
    run("backup", file, home=home)
    good = file.read_bytes()
    home.mkdir()
    (home / "backbone.sqlite3").write_text("not a database " * 99)
    assert run(command, file, home=home).returncode == 1
    assert file.read_bytes() == good
    assert [path.name for path in home.iterdir()] == ["backbone.sqlite3"]


def test_the_history_tells_two_lines_of_one_game_apart(tmp_path):
    released = Path(__file__).parents[1] / "store" / "released"
    for name in ("half-tablet", "order-A", "order-B"):
        told = run("restore", released / f"{name}.json.gz", home=tmp_path).stdout
    assert "Fort, deal 100054 was played on in different ways." in told
    assert re.sub("2026-12-..", "DAY", run("history", home=tmp_path).stdout).splitlines() == [
        "Fort, deal 100054: score 10, 3 moves, DAY",
        "Fort, deal 100054: score 9, 3 moves, DAY, another line of this game, not counted",
        "Fort, deal 5: score 8, 1 move, DAY",
    ]


def test_the_record_of_a_game_left_with_finish_showing_is_a_win(start_server):
    server, win = start_server(), won_game("fort")
    table = server.deal(win.id, win.deal_number)
    server.on(table, "take_over", line=[str(move) for move in win.moves[:-1]])
    (game,) = json.loads(run("history", "--json", home=server.home).stdout)
    assert game["won"] and game["counts"] and Game.from_record(game["record"]).is_won
