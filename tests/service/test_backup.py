import gzip
import json

import pytest

from backbone.store.settings import lan_token
from tests.support.calling import Caller
from tools.harness.client import Failed
from tools.harness.wins import won_game

WIN = won_game("fort")


@pytest.fixture
def tablet(tmp_path, coach):
    return Caller(tmp_path / "tablet", coach)


def everything(caller):
    games = [(game | {"id": 0}, caller("record", id=game["id"])) for game in caller.history()]
    return games, caller("statistics")


def test_a_player_moves_to_another_device_and_twice_is_as_once(caller, tablet):
    caller.win(WIN, seconds=80)
    caller.on(caller.deal("fort", 3), "hint")
    caller.play(caller.deal("fort", 2), "draw")
    caller.act(caller.play(caller.deal("braid", 10**20, redeals=1), "draw", "draw"), "undo")
    caller("change_settings", changes={"theme": "dark", "sounds": True})
    tablet("change_settings", changes={"sounds": False})
    tablet("open_link")
    file = caller.back_up()
    assert tablet.restore(file) == {"added": 3, "updated": 0, "unchanged": 0}
    assert tablet.restore(gzip.decompress(file)) == {"added": 0, "updated": 0, "unchanged": 3}
    assert everything(tablet) == everything(caller)
    opened = tablet("open_link")
    assert (opened["table"]["deal"], opened["table"]["can_redo"]) == (str(10**20), True)
    assert (opened["settings"]["theme"], opened["settings"]["sounds"]) == ("dark", False)
    assert tablet.play(tablet.deal("fort", 3), "draw")["helped"]


def test_a_game_finished_on_the_tablet_comes_back_as_one_win(caller, tablet):
    caller.play(caller.deal("fort", WIN.deal_number), *WIN.moves[:9])
    early = caller.back_up()
    tablet.restore(early)
    tablet.play(tablet("open_link")["table"], *WIN.moves[9:])
    caller.restore(tablet.back_up())
    caller.restore(early)
    assert everything(caller) == everything(tablet)
    assert (caller.figures("fort").played, caller("open_link")["table"]["state"]) == (1, "won")


def test_a_game_played_differently_on_each_device_keeps_both_lines_and_counts_once(caller, tablet):
    table = caller.play(caller.deal("fort", WIN.deal_number), *WIN.moves[:9])
    tablet.restore(caller.back_up())
    caller.play(table, *["draw"] * 30)
    tablet.play(tablet("open_link")["table"], *WIN.moves[9:])
    files = caller.back_up(), tablet.back_up()
    for device in (caller, tablet):
        for file in files * 2:
            device.restore(file)
    assert everything(caller) == everything(tablet)
    assert [game["move_count"] for game in caller.history()] == [WIN.move_count, 39]
    assert caller.figures("fort").recent == "W"


def edited(file, **changes):
    backup = json.loads(gzip.decompress(file))
    backup["games"].append(backup["games"][0] | {"uid": "other"} | changes.pop("game", {}))
    return json.dumps(backup | changes).encode()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: b"", "not a Backbone backup"),
        (lambda file: WIN.to_record().encode(), "not a Backbone backup"),
        (lambda file: b"[" * 100_000, "not a Backbone backup"),
        (lambda file: file[:-9], "damaged"),
        (lambda file: gzip.decompress(file)[:-9], "damaged"),
        (lambda file: edited(file, game={"help": "x"}), "damaged"),
        (lambda file: edited(file, game={"revision": 2**70}), "damaged"),
        (lambda file: edited(file, version=2), "newer version"),
    ],
)
def test_a_bad_file_changes_nothing(caller, tablet, spoil, cause):
    caller.play(caller.deal("fort", 2), "draw")
    with pytest.raises(Failed, match=cause):
        tablet.restore(spoil(caller.back_up()))
    assert tablet.history() == []


def test_the_code_for_joining_devices_neither_leaves_nor_arrives(caller, tablet):
    token = lan_token(caller.service.database)
    caller.play(caller.deal("fort", 2), "draw")
    assert token.encode() not in gzip.decompress(caller.back_up())
    caller.restore(edited(caller.back_up(), settings={"lan_token": "known"}))
    assert lan_token(caller.service.database) == token
