"""Databases from earlier releases, and bad rows."""

import gzip
import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

from backbone.store.database import FILE_NAME
from tests.support.sampling import slow
from tools.builds import page_types
from tools.harness.client import Failed
from tools.harness.wins import won_game

TESTS = Path(__file__).parents[1]
WIN = won_game("fort")
LINE = [str(move) for move in WIN.moves]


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


@pytest.mark.parametrize("table", ["entries", "sittings", "events", "clock"])
@pytest.mark.parametrize(
    "value", ["cast(x'ff' as text)", "-1", *map(slow, ["x'ff'", "'x'", "9e999"])]
)
def test_one_bad_row_costs_at_most_one_game(caller, table, value):
    good = caller.play(caller.deal("braid", 2), "draw")
    bad = caller.on(caller.deal("fort", WIN.deal_number), "take_over", line=LINE)["table"]
    with closing(sqlite3.connect(caller.home / FILE_NAME, isolation_level=None)) as connection:
        ((row,),) = connection.execute(f"SELECT max(rowid) FROM {table}")
        sound = connection.execute(f"SELECT * FROM {table} WHERE rowid = {row}")
        for column, stored in zip(
            [it[0] for it in sound.description], sound.fetchone(), strict=True
        ):
            if (table, column) == ("entries", "id"):
                continue
            connection.execute(f"UPDATE {table} SET {column} = {value} WHERE rowid = {row}")
            connection.execute(f"REPLACE INTO in_progress VALUES ('fort', {bad['id']}, 999)")
            caller.reopen()
            assert caller("open_link")["notice"] == ""
            with suppress(Failed):
                caller.resume(bad)
            assert good["id"] in [game["id"] for game in caller.history()], column
            assert caller("statistics")
            assert caller.restore(caller.back_up())["unchanged"], column
            good = caller.act(caller.resume(good), "undo" if good["can_undo"] else "redo")
            connection.execute(
                f"UPDATE OR REPLACE {table} SET {column} = ? WHERE rowid = {row}", (stored,)
            )
    assert not list(caller.home.glob("damaged-*"))


def test_the_pages_types_are_those_of_the_operations():
    assert page_types.TARGET.read_text(encoding="utf-8") == page_types.declarations()
