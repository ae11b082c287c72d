"""Nothing is lost: not to a killed browser, another tab, or a browser that can't save."""

import gzip
from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from playwright.sync_api import Error, expect

from backbone import Game
from backbone.store import Database
from backbone.store.backup import restore
from backbone.store.results import statistics
from tests.support.sampling import slow
from tests.support.site import ERASE, NO_COACH, SET_HIDDEN
from tools.harness.page import CHROMIUM, FLAGS, SiteTable
from tools.harness.processes import children, kill_all
from tools.harness.server import until
from tools.harness.site_host import SUB_PATH, backup_of_wins

UNOPTIMISED = "--js-flags=--liftoff-only"
BLOCKS = """async (work) => {
  const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const stored = await answer(indexedDB.open((await indexedDB.databases())[0].name));
  const blocks = stored.transaction("blocks", "readwrite").objectStore("blocks");
  const all = await answer(blocks.getAll());
  if (work === "spoil") await answer(blocks.put({ ...all[0], block: all[0].block.fill(7) }));
  return all.map(({ edition }) => edition);
}"""
# In the table's worker, `fault` is thrown by the next `times` attempts to use the database.
FAULTS = """const { transaction } = IDBDatabase.prototype, { put } = IDBObjectStore.prototype;
Object.assign(self, {%s});
IDBDatabase.prototype.transaction = function (...what) {
  if (self.times-- > 0) throw new DOMException("", self.fault);
  return transaction.apply(this, what);
};
IDBObjectStore.prototype.put = function (value, key) {
  self.durability = this.transaction.durability;
  if (self.isFull && key) throw new DOMException("", "QuotaExceededError");
  return put.call(this, value, key);
};"""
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
            tmp_path, executable_path=CHROMIUM, args=[*FLAGS, UNOPTIMISED], timeout=120_000
        )
        context.add_init_script(NO_COACH)
        context.set_default_timeout(60_000)
        return SiteTable(context.new_page(), host)

    def browser_processes():
        return children(naming=f"--user-data-dir={tmp_path}", recursive=True)

    table = start().deal("braid", 7)
    table.play("draw")
    table.play("draw")
    browser, *_ = browser_processes()
    processes = [browser, *children(browser.pid, recursive=True)]
    table.page.mouse.click(*table.centre("s"))
    table.page.wait_for_selector('[data-pile="w"][data-count="3"]')
    with table.page.context.expect_event("close"):
        kill_all(processes)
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
    counts = [table.call("open_game", game=it)["table"]["move_count"] for it in ("fort", "braid")]
    assert counts == [1, 31]


def test_a_backup_goes_both_ways_and_a_move_then_saves_only_a_few_blocks(table):
    backup = b64encode(backup_of_wins(500)).decode()
    table.deal("braid", 7)
    assert table.call("restore", file=backup)["added"] == 500
    assert table.call("restore", file=backup)["added"] == 0
    table.deal("braid", 7).play("draw")
    editions = table.page.evaluate(BLOCKS)
    assert editions.count(max(editions)) < 16 < 200 < len(editions)

    computer = Database(None)
    restore(computer, BytesIO(b64decode(table.call("back_up"))))
    figures = statistics(computer)
    assert (figures["fort"].won, figures["braid"].played) == (500, 1)


def with_faults(host, at_the_start=""):
    script = (FAULTS % at_the_start).encode()
    host.spoil = lambda name, content: script * name.endswith("/block-store.js") + content


def test_no_move_is_lost_to_a_store_that_is_full_fails_once_is_erased_or_dies(table, host):
    with_faults(host)
    table.deal("braid", 7).play("draw")
    position, worker = table.saved().position, table.worker("table")
    assert worker.evaluate("self.durability") == "strict"
    worker.evaluate("self.isFull = true")
    table.play("draw")
    expect(table.message).to_contain_text("storage is full, so that was not saved")
    table.assert_shows(position)
    assert table.moves() == ["draw"]

    worker.evaluate("Object.assign(self, {isFull: false, fault: 'UnknownError', times: 1}), 0")
    table.play("draw")
    origin = {"origin": host.url.removesuffix(SUB_PATH), "storageTypes": "all"}
    table.page.context.new_cdp_session(table.page).send("Storage.clearDataForOrigin", origin)
    table.play("draw")
    assert len(table.page.evaluate(BLOCKS)) > 10
    assert table.worker("table") is worker

    worker.evaluate("self.times = Infinity")
    table.pause()
    with table.page.expect_event("load"):
        table.page.mouse.click(*table.centre("s"))
    table.assert_state("playing")
    assert table.moves() == ["draw"] * 4

    # A second death so soon loads nothing again, which might go on for ever.
    table.worker("table").evaluate("Object.assign(self, {fault: 'UnknownError', times: 1e9}), 0")
    table.play("draw")
    expect(table.page.locator("#banner")).to_contain_text("keeps trying")
    editions = table.page.evaluate(BLOCKS)
    table.worker("table").evaluate("self.times = 0")
    expect(table.page.locator("#banner")).to_be_empty()
    assert table.moves() == ["draw"] * 5
    assert table.page.evaluate(BLOCKS) != editions


def test_with_no_room_from_the_start_one_can_play_and_all_is_saved_once_there_is(table, host):
    origin = {"origin": host.url.removesuffix(SUB_PATH)}
    session = table.page.context.new_cdp_session(table.page)
    session.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    table.deal("braid", 7).play("draw")
    expect(table.page.locator("#banner")).to_contain_text("storage is full. You can play")
    assert table.moves() == ["draw"]
    session.send("Storage.overrideQuotaForOrigin", origin)
    expect(table.page.locator("#banner")).to_be_empty()
    assert len(table.page.evaluate(BLOCKS)) > 10


@pytest.mark.slow
def test_a_window_that_may_not_save_can_play_and_is_told(table, host):
    with_faults(host, "fault: 'SecurityError', times: Infinity")
    table.deal("braid", 7).play("draw")
    expect(table.page.locator("#banner")).to_contain_text("does not let Backbone save")
    assert table.moves() == ["draw"]
    assert table.call("back_up")


def test_play_on_a_store_that_could_not_be_read_joins_its_games_once_it_can(table, host):
    table.deal("fort", 2).play("draw")
    with_faults(host, "fault: 'UnknownError', times: Infinity")
    table.visit("?game=braid&deal=7").play("draw")
    expect(table.page.locator("#banner")).to_contain_text("keeps trying")
    with pytest.raises(Error, match="would lack your saved games"):
        table.call("back_up")
    with_faults(host, "fault: 'UnknownError', times: 1")
    with table.page.expect_event("load"):
        table.worker("table").evaluate("self.times = 0")
    table.assert_state("playing")
    assert [game["game"] for game in table.call("history")["games"]] == ["braid", "fort"]
    expect(table.page.locator("#banner")).to_be_empty()


@pytest.mark.parametrize("wins", [20, slow(600)])
def test_the_tab_brings_back_the_newest_games_after_storage_is_erased(table, host, wins):
    table.deal("braid", 7).call("restore", file=b64encode(backup_of_wins(wins)).decode())
    table.deal("braid", 7).page.evaluate(SET_HIDDEN, True)
    until(lambda: len(table.page.evaluate("history.state.copy?.many ?? ''")) > 100 * wins)
    table.play("draw")
    latest = "history.state.copy.few"
    until(lambda: b'"what":"draw"' in gzip.decompress(b64decode(table.page.evaluate(latest))))
    assert len(table.page.evaluate("history.state.copy.many")) <= 400_000
    table.page.goto(f"{host.url}/nothing")
    table.page.evaluate(ERASE)
    table.page.go_back()
    table.assert_state("playing")
    assert table.moves() == ["draw"]
    restored = table.call("restore", file=b64encode(backup_of_wins(wins)).decode())
    assert restored["unchanged"] >= min(wins, 280)  # A won game takes 1,300 characters.


def test_a_damaged_database_is_set_aside_and_the_new_one_is_kept(table):
    table.deal("braid", 7).page.evaluate(BLOCKS, "spoil")
    table.visit("?game=fort&deal=2")
    expect(table.page.locator("#banner")).to_contain_text("set aside")
    table.play("draw")
    table.visit().assert_shows(Game.from_record("game: fort\ndeal: 2\nmoves: draw").position)
    expect(table.page.locator("#banner")).to_be_empty()
