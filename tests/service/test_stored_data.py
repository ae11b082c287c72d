"""Databases from earlier releases, and bad rows."""

import gzip
import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

from backbone.store.database import FILE_NAME
from backbone.store.rows import Row
from tools.builds import page_types
from tools.harness.client import Failed
from tools.harness.wins import won_game

TESTS = Path(__file__).parents[1]


def test_a_database_written_by_release_1_opens_with_all_that_it_showed(start_server, tmp_path):
    """That release wrote both files, and its routes gave the JSON. Never edit them."""
    (tmp_path / "home").mkdir()
    stored = (TESTS / "store" / "release-1.sqlite3.gz").read_bytes()
    (tmp_path / "home" / FILE_NAME).write_bytes(gzip.decompress(stored))
    shown = json.loads((TESTS / "store" / "release-1.json").read_text())
    server = start_server()
    for then in shown["statistics"]["games"]:
        assert server.figures(then["id"]).items() <= then.items()
    assert server.choose().items() >= shown["settings"].items()
    for game, then in zip(server.history(), shown["history"]["games"], strict=True):
        assert game.items() >= then.items()
    for id, record in shown["records"].items():
        assert server("record", id=int(id)) == record
    table = server("open_link")["table"]
    assert (table["deal"], table["can_redo"], table["seconds"]) == ("7", True, 12.5)
    assert server.play(server.deal("braid", 7), "draw")["helped"]


@pytest.mark.parametrize("value", ["cast(x'ff' as text)", "x'ff'", "'x'", "-1", "9e999"])
def test_one_bad_row_costs_one_game(caller, value):
    good = caller.play(caller.deal("fort", 2), "draw")
    bad = caller.win(won_game("fort"))
    with closing(sqlite3.connect(caller.home / FILE_NAME, isolation_level=None)) as connection:
        connection.execute(f"CREATE TEMP TABLE sound AS SELECT * FROM games WHERE id = {bad['id']}")
        for column in Row.__struct_fields__:
            connection.execute("REPLACE INTO games SELECT * FROM sound")
            connection.execute(f"UPDATE games SET {column} = {value} WHERE id = {bad['id']}")
            connection.execute(f"REPLACE INTO in_progress VALUES ('fort', {bad['id']}, 999)")
            caller.reopen()
            assert caller("open_link")["notice"] == ""
            with suppress(Failed):
                caller.resume(bad)
            assert good["id"] in [game["id"] for game in caller.history()], column
            assert caller("statistics")
            assert caller.restore(caller.back_up())["unchanged"], column
            caller.play(caller.resume(good), "draw")
            good = caller.resume(good)
    assert not list(caller.home.glob("damaged-*"))


def test_the_pages_types_are_those_of_the_operations():
    assert page_types.TARGET.read_text(encoding="utf-8") == page_types.declarations()
