"""Nothing is lost: not to a killed browser, another tab, or a browser that can't save."""

from base64 import b64decode, b64encode
from contextlib import suppress
from io import BytesIO

import psutil
import pytest
from playwright.sync_api import Error, expect

from backbone import Game
from backbone.store import Database
from backbone.store.backup import restore
from backbone.store.results import statistics
from tools.harness.page import CHROMIUM, FLAGS, SiteTable
from tools.harness.server import until
from tools.harness.site_host import SUB_PATH, backup_of_wins

BLOCKS = """async (work) => {
  const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const stored = await answer(indexedDB.open((await indexedDB.databases())[0].name));
  const blocks = stored.transaction("blocks", "readwrite").objectStore("blocks");
  const all = await answer(blocks.getAll());
  if (work === "spoil") await answer(blocks.put({ ...all[0], block: all[0].block.fill(7) }));
  return all.map(({ edition }) => edition);
}"""
# Each of two tabs tries to draw at the same moment, again and again.
RACE = """async (id) => {
  const main = document.querySelector("script[type=module]").src;
  const { call } = await import(new URL("api.js", main));
  window.race = (async () => {
    let made = 0;
    while (made < 15) {
      const { revision } = await call("check_in", { id, seconds: 0 });
      await call("act", { id, revision, action: "move", move: "draw" }).then(
        () => (made += 1),
        (error) => { if (error.kind !== "stale") throw error; },
      );
    }
  })();
}"""


def test_a_move_that_shows_survives_a_killed_browser(playwright, host, tmp_path):
    def start():
        context = playwright.chromium.launch_persistent_context(
            tmp_path, executable_path=CHROMIUM, args=FLAGS, timeout=120_000
        )
        context.set_default_timeout(60_000)
        return SiteTable(context.new_page(), host)

    def browser_processes():
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if f"--user-data-dir={tmp_path}" in " ".join(child.cmdline()):
                    return [child, *child.children(recursive=True)]
        return []

    table = start().deal("braid", 7)
    table.play("draw")
    table.play("draw")
    processes = browser_processes()
    table.page.mouse.click(*table.centre("s"))
    table.page.wait_for_selector('[data-pile="w"][data-count="3"]')
    with table.page.context.expect_event("close"):
        for process in processes:
            with suppress(psutil.Error):
                process.kill()
    until(lambda: not browser_processes())
    table = start()
    with table.page.context:
        assert table.visit().moves() == ["draw"] * 3


def test_two_tabs_follow_each_other_and_neither_overwrites_the_other(table):
    other = table.deal("braid", 7).another_tab().visit()
    table.play("draw")
    expect(other.pile("w")).to_have_attribute("data-count", "1")
    id = table.page.evaluate("history.state.id")
    for tab in table, other:
        tab.page.evaluate(RACE, id)
    for tab in table, other:
        tab.page.evaluate("race")
    assert table.moves() == other.moves() == ["draw"] * 31

    other.deal("fort", 2).play("draw")
    assert table.visit("?game=fort").moves() == ["draw"]
    assert table.visit("?game=braid").moves() == ["draw"] * 31


def test_a_backup_goes_both_ways_and_a_move_then_saves_only_a_few_blocks(table):
    backup = b64encode(backup_of_wins(500)).decode()
    table.deal("braid", 7)
    assert table.call("restore", file=backup)["added"] == 500
    assert table.call("restore", file=backup)["added"] == 0
    table.visit("?game=braid&deal=7").play("draw")
    editions = table.page.evaluate(BLOCKS)
    assert editions.count(max(editions)) < 16 < 200 < len(editions)

    computer = Database(None)
    restore(computer, BytesIO(b64decode(table.call("back_up"))))
    figures = statistics(computer)
    assert (figures["fort"].won, figures["braid"].played) == (500, 1)


def test_when_storage_is_full_a_move_is_refused_and_then_play_goes_on(table, host):
    fail_when_told = b"""const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (self.isFull && key) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };"""
    host.spoil = lambda name, content: fail_when_told * name.endswith("/block-store.js") + content
    table.deal("braid", 7).play("draw")
    position = table.saved().position
    table.worker("table").evaluate("self.isFull = true")
    table.play("draw")
    expect(table.message).to_contain_text("storage is full, so that was not saved")
    table.assert_shows(position)
    assert table.moves() == ["draw"]
    table.worker("table").evaluate("self.isFull = false")
    table.play("draw")
    assert table.visit().moves() == ["draw", "draw"]


def test_with_no_room_from_the_start_one_can_play_and_is_told(table, host):
    origin = host.url.removesuffix(SUB_PATH)
    session = table.page.context.new_cdp_session(table.page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    table.deal("braid", 7).play("draw")
    expect(table.page.locator("#banner")).to_contain_text("storage is full. You can play")
    assert table.moves() == ["draw"]


def test_a_window_that_may_not_save_can_play_and_is_told(table, host):
    refuse = b"indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
    host.spoil = lambda name, content: refuse * name.endswith("/block-store.js") + content
    table.deal("braid", 7).play("draw")
    expect(table.page.locator("#banner")).to_contain_text("does not let Backbone save")
    assert table.moves() == ["draw"]


def test_no_backup_is_made_if_the_stored_games_could_not_be_read(table, host):
    fail = b"indexedDB.open = () => { throw new DOMException('', 'UnknownError'); };"
    host.spoil = lambda name, content: fail * name.endswith("/block-store.js") + content
    with pytest.raises(Error, match="would lack your saved games"):
        table.deal("braid", 7).call("back_up")


def test_a_move_is_saved_with_strict_durability(table):
    worker = table.deal("braid", 7).worker("table")
    worker.evaluate("""() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...what) {
        self.durability = this.transaction.durability;
        return put.apply(this, what);
      };
    }""")
    table.play("draw")
    assert worker.evaluate("self.durability") == "strict"


def test_a_damaged_database_is_set_aside_and_the_new_one_is_kept(table):
    table.deal("braid", 7).page.evaluate(BLOCKS, "spoil")
    table.visit("?game=fort&deal=2")
    expect(table.page.locator("#banner")).to_contain_text("set aside")
    table.play("draw")
    table.visit().assert_shows(Game.from_record("game: fort\ndeal: 2\nmoves: draw").position)
    expect(table.page.locator("#banner")).to_be_empty()
