"""Moving games between data folders with backup and restore."""

import json

import pytest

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
