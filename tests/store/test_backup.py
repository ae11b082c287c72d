"""The backup file: what it holds, the forms in which it is read, and those that are refused."""

import codecs
import gzip
import json
import shutil
import subprocess
import sys
import tracemalloc
import zipfile
from base64 import b64decode
from io import BytesIO

import pytest

from backbone.store import Database, Help, StoreError, backup, backup_file, log
from backbone.store.database import FILE_NAME
from backbone.store.facts import Event, Timestamp
from backbone.store.settings import lan_token
from tests.store.devices import LINE, WIN
from tests.store.test_results import backup as released_backup
from tests.store.test_results import counts
from tools.harness.client import Failed
from tools.harness.long_history import backup_of

HEADING = b'{"format":"Backbone backup","version":1,"settings":{},'


def test_an_untouched_deal_goes_only_onto_an_empty_table(device, new_device):
    empty, used = new_device(), new_device()
    device.deal("braid", 7)
    used.deal("braid", 8)
    for other, deal in (empty, "7"), (used, "8"):
        assert counts(other.restore(device.back_up())) == (0, 0, 0)
        assert other("open_link")["table"]["deal"] == deal


def test_a_player_moves_to_another_device_and_twice_is_as_once(device, new_device):
    tablet = new_device()
    device.win(seconds=80)
    device.help(device.deal("fort", 3), Help.HINT)
    device.play(device.deal("fort", 2), "draw")
    table = device.act(device.play(device.deal("braid", 10**20, redeals=1), "draw", "draw"), "undo")
    device("check_in", id=table["id"], seconds=12.5)
    device.choose(theme="dark", sounds=True)
    tablet.choose(sounds=False)
    tablet("open_link")
    file = device.back_up()
    assert [counts(tablet.restore(file)) for _ in range(2)] == [(3, 0, 0), (0, 0, 3)]
    assert tablet.everything() == device.everything()
    opened = tablet("open_link")
    table, settings = opened["table"], opened["settings"]
    assert (table["deal"], table["can_redo"], table["seconds"]) == (str(10**20), True, 12.5)
    assert (settings["theme"], settings["sounds"]) == ("dark", False)
    assert tablet.play(tablet.deal("fort", 3), "draw")["helped"]


def test_a_backup_of_the_newest_games_has_the_help_given_with_them(device, new_device):
    device.help(device.deal("fort", 3), Help.HINT)
    for deal in 1, 2, 3, 4:
        device.play(device.deal("fort", deal), "draw")
    device.deal("fort", 5)
    device.deal("fort", 6)
    history = device("history")["games"]
    for newest in 1, 3, 9:
        tablet = new_device()
        tablet.restore(b64decode(device("back_up", newest=newest)))
        arrived = [(game["deal"], game["help"]) for game in tablet("history")["games"]]
        assert arrived == [(game["deal"], game["help"]) for game in history[: newest - 1]]
    assert history[1]["help"]


def test_a_game_finished_on_the_tablet_comes_back_as_one_win(device, new_device):
    tablet = new_device()
    table = device.step(device.deal("fort", WIN.deal_number), LINE[:9])
    tablet.restore(early := device.back_up())
    tablet.step(tablet("open_link")["table"], LINE[9:])
    assert counts(device.restore(tablet.back_up())) == (0, 1, 0)
    device.restore(early)
    assert (device.everything(), device.marks()) == (tablet.everything(), (1, "W", 1))
    assert device("open_link")["table"]["state"] == "won"
    with pytest.raises(Failed, match="stale"):
        device.play(table, "draw")


def zipped(*members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := BytesIO(), "w", method) as archive:
        for name, content in members:
            archive.writestr(name, content)
    return file.getvalue()


def rewritten(file, **changes):
    return json.dumps(json.loads(gzip.decompress(file)) | changes).encode()


FORMS = {
    "unpacked": gzip.decompress,
    "byte-order mark": lambda file: codecs.BOM_UTF8 + gzip.decompress(file),
    "mark inside": lambda file: gzip.compress(codecs.BOM_UTF8 + gzip.decompress(file)),
    "mark outside": lambda file: codecs.BOM_UTF8 + file,
    "UTF-16": lambda file: gzip.decompress(file).decode().encode("utf-16"),
    "line end": lambda file: gzip.decompress(file) + b"\r\n",
    "line end outside": lambda file: file + b"\n",
    "packed twice": gzip.compress,
    "sorted and indented": lambda file: json.dumps(
        json.loads(gzip.decompress(file)), indent=2, sort_keys=True
    ).encode(),
    "zip": lambda file: zipped(("backup.json", gzip.decompress(file))),
    "zip from a Mac": lambda file: zipped(("a/b.json.gz", file), ("__MACOSX/a/._b.json.gz", "x")),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_backup_is_read_in_any_form_that_it_may_be_saved_in(device, new_device, form):
    old = released_backup("tiny-backup")
    device.restore(old)
    device.play(device.deal("fort", 2), "draw")
    for file in (old, device.back_up()):
        clean, other = new_device(), new_device()
        assert other.restore(FORMS[form](file)) == clean.restore(file)
        assert other.everything() == clean.everything() != ([], [])


def with_sitting(file, **changes):
    (sitting,) = json.loads(gzip.decompress(file))["sittings"]
    return rewritten(file, sittings=[sitting, sitting | {"attempt": "other"} | changes])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: b"", "not a Backbone backup"),
        (lambda file: WIN.to_record().encode(), "not a Backbone backup"),
        (lambda file: b"[" * 100_000, "not a Backbone backup"),
        (lambda file: b'{"a":' * 100_000, "not a Backbone backup"),
        (lambda file: b"\xff\xd8\xff\xe0 a photograph", "not a Backbone backup"),
        (lambda file: rewritten(file, format="Other"), "not a Backbone backup"),
        (lambda file: zipped(("word/document.xml", "Dear Ann,")), "not a Backbone backup"),
        (lambda file: zipped(("a.json.gz", file), ("b.json.gz", file)), "Unzip it"),
        (lambda file: zipped(("a.json.gz", file), method=zipfile.ZIP_BZIP2), "Unzip it"),
        (lambda file: zipped(("a.json.gz", file))[:-9], "damaged"),
        (lambda file: file[:-3], "damaged"),
        (lambda file: file[:-8] + bytes(8), "damaged"),
        (lambda file: gzip.decompress(file)[:-3], "damaged"),
        (lambda file: gzip.decompress(file) * 2, "damaged"),
        (lambda file: with_sitting(file, what=7), "damaged"),
        (lambda file: with_sitting(file, what="\ud800"), "damaged"),
        (lambda file: with_sitting(file, time=[2**70]), "damaged"),
        (lambda file: with_sitting(file, start=None), "damaged"),
        (lambda file: rewritten(file, version=3, sittings=[7]), "newer version"),
    ],
)
def test_a_bad_file_changes_nothing(device, new_device, spoil, cause):
    device.play(device.deal("fort", 2), "draw")
    tablet = new_device()
    empty = gzip.decompress(tablet.back_up())
    with pytest.raises(Failed, match=cause):
        tablet.restore(spoil(device.back_up()))
    assert gzip.decompress(tablet.back_up()) == empty


@pytest.mark.parametrize(
    "changes",
    [
        {"what": "b-h1"},
        {"what": "undo undo redo go-to:x"},
        {"time": [-(10**14)], "score": [-5]},
        {"lead": [10**15]},
        {"start": None, "after": ["missing", 3]},
        {"start": None, "id": "loop", "after": ["loop", 0]},
        {"start": {"game": "chess", "when": [0, 0]}},
    ],
)
def test_a_game_that_makes_no_sense_costs_no_other(device, new_device, changes):
    device.play(device.deal("fort", 2), "draw")
    tablet = new_device()
    tablet.restore(with_sitting(device.back_up(), **changes))
    assert tablet.play(tablet("open_link")["table"], "draw")["move_count"] == 2
    assert tablet.history()[0]["move_count"] in (1, 2)
    assert new_device().restore(tablet.back_up())["added"]


def test_two_copies_of_a_sitting_that_disagree_are_both_kept(device):
    device.play(device.deal("fort", WIN.deal_number), "draw")
    (sitting,) = json.loads(gzip.decompress(device.back_up()))["sittings"]
    for _ in range(2):
        device.restore(rewritten(device.back_up(), sittings=[sitting | {"what": LINE[0]}]))
    assert sorted(game["moves"] for game in device.everything()[0]) == [LINE[:1], ["draw"]]


def peak_bytes(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_small_backup_needs_little_memory():
    database, file = Database(None), BytesIO(released_backup("tiny-backup"))
    assert peak_bytes(lambda: backup.restore(database, file)) < 3_000_000


@pytest.mark.parametrize(
    ("member", "item"),
    [
        (b'"in_progress":[', b'"",'),
        (b'"games":[', b"[],"),
        (b'"x":[', b"0,"),
        (b'"help":{', b'"":1,'),
    ],
)
def test_a_small_file_that_unpacks_to_millions_of_items_is_soon_refused(member, item):
    database, file = Database(None), BytesIO(gzip.compress(HEADING + member + item * 1_500_000))

    def refused():
        with pytest.raises(backup.BadBackup, match="damaged"):
            backup.restore(database, file)

    assert peak_bytes(refused) < 30_000_000


@pytest.mark.parametrize("form", [lambda file: file, gzip.decompress, FORMS["zip"]])
def test_a_backup_within_the_limit_is_read_and_none_is_written_past_it(
    device, new_device, monkeypatch, form
):
    device.restore(backup_of([WIN], 5))
    file = device.back_up()
    size = len(gzip.decompress(file))
    for module in (backup, backup_file):
        monkeypatch.setattr(module, "MAX_BYTES", size)
    assert new_device().restore(form(device.back_up()))["added"] == 5
    for module in (backup, backup_file):
        monkeypatch.setattr(module, "MAX_BYTES", size - 1)
    with pytest.raises(Failed, match="too large"):
        new_device().restore(form(file))
    with pytest.raises(Failed, match="No backup was made"):
        device.back_up()


def test_a_file_longer_than_the_readers_window_is_read_whole(device, monkeypatch):
    monkeypatch.setattr(backup_file, "_MAX_VALUE_CHARACTERS", 6000)
    monkeypatch.setattr(backup_file, "_CHUNK_BYTES", 333)
    assert device.restore(gzip.decompress(backup_of([WIN], 20)))["added"] == 20


def test_any_choice_of_a_backups_attempts_is_a_backup(device, new_device):
    again = device.on(device.win(), "take_over", count=1)["table"]
    device.play(again, "draw", "draw")
    file, tablet = device.back_up(), new_device()
    tablet.restore(rewritten(file, sittings=json.loads(gzip.decompress(file))["sittings"][1:]))
    assert tablet.everything()[0] == device.everything()[0][:1]


def test_an_event_of_a_later_kind_is_carried_along(device, new_device):
    event, tablet = Event("accuracy", "an attempt", Timestamp(5, 0), "93"), new_device()
    with device.service.database.transaction(write=True) as connection:
        log.add_event(connection, event)
    for _ in range(2):
        tablet.restore(device.back_up())
    with tablet.service.database.transaction() as connection:
        assert [*log.events(connection)] == [event]


def test_the_code_for_joining_devices_neither_leaves_nor_arrives(device):
    token = lan_token(device.service.database)
    assert token.encode() not in gzip.decompress(device.back_up())
    device.restore(rewritten(device.back_up(), settings={"lan_token": "known"}))
    assert lan_token(device.service.database) == token


ON_A_FULL_DISK = """
import resource, sys
from io import BytesIO
from pathlib import Path
from backbone.store import Database
from backbone.store.backup import back_up

resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
for opened in (Database.for_reading, Database.open_or_borrow):
    back_up(opened(Path(sys.argv[1])), file := BytesIO())
    print(file.getvalue().hex())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't limit the size of files")
@pytest.mark.parametrize("was_killed", [False, True])
def test_a_backup_made_from_a_full_disk_holds_everything(new_device, tmp_path, was_killed):
    device, home = new_device(tmp_path / "running"), tmp_path / "home"
    device.win()
    everything = device.everything()
    if not was_killed:
        device.service.database.close()
    shutil.copytree(device.home, home)
    assert (home / f"{FILE_NAME}-wal").exists() == was_killed
    files = subprocess.check_output([sys.executable, "-c", ON_A_FULL_DISK, home], text=True).split()
    assert len(files) == 2
    for file in files:
        tablet = new_device()
        tablet.restore(bytes.fromhex(file))
        assert tablet.everything() == everything


def test_no_backup_is_made_without_the_games_of_a_file_that_cannot_be_read(new_device, tmp_path):
    device = new_device(tmp_path)
    with device.service.database.transaction(write=True) as connection:
        connection.execute("PRAGMA user_version = 99")
    with pytest.raises(StoreError, match=r"No backup was made.*newer version"):
        backup.back_up(Database.open_or_borrow(tmp_path), BytesIO())
