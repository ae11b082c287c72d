"""Playing with no connection, and taking a new version."""

import shutil

import pytest
from playwright.sync_api import expect

from backbone import Game
from tests.support.site import SET_HIDDEN
from tools.harness.server import until
from tools.harness.site_host import SUB_PATH

NEXT = "page-next"
VERSIONS = """() => [...new Set(performance.getEntriesByType("resource")
  .flatMap(({ name }) => name.match(/page-\\w+/) ?? []))]"""
KEPT_VERSIONS = """async () => {
  const kept = await (await caches.open((await caches.keys())[0])).keys();
  return [...new Set(kept.flatMap(({ url }) => url.match(/page-\\w+/) ?? []))];
}"""
STALLED_CACHE = b"caches.match = () => new Promise(() => {});"
DROPPED_SCRIPT = b"""addEventListener("fetch", (event) => {
  if (!event.request.url.endsWith("/api.js") || self.hasDropped) return;
  self.hasDropped = true;
  event.respondWith(Response.error());
});"""
# Gives the state in which the next version's installation ends.
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const next = registration.installing ?? registration.waiting;
  if (next.state === "installing") await new Promise((resolve) => (next.onstatechange = resolve));
  return next.state;
}"""


@pytest.fixture
def table(sit):
    """One with a coach, since the site is kept only once that has loaded."""
    return sit()


@pytest.fixture
def next_version(built_site, tmp_path):
    """The site with its page in another folder, which is what a change to the page gives."""
    folder = shutil.copytree(built_site, tmp_path / "next")
    (page,) = folder.glob("page-*")
    page.rename(folder / NEXT)
    for path in folder / "index.html", folder / "service-worker.js":
        path.write_bytes(path.read_bytes().replace(page.name.encode(), NEXT.encode()))
    return folder


@pytest.mark.slow
def test_a_copy_that_was_erased_under_an_open_tab_is_fetched_again(table, host):
    table.deal("braid", 7).wait_until_kept()
    erased = {"origin": host.url.removesuffix(SUB_PATH), "storageTypes": "all"}
    table.page.context.new_cdp_session(table.page).send("Storage.clearDataForOrigin", erased)
    table.menu("On this device").wait_until_kept().press("Check this device")
    expect(table.dialog).to_contain_text("Everything works on this device.")


@pytest.mark.slow
def test_after_one_visit_another_game_its_coach_and_its_link_work_offline(sit, host):
    table = sit(locale="de").deal("braid", 7).wait_until_kept()
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    host.go_offline()
    table.visit("?game=well&deal=3").play("draw")
    table.page.click("#tool-hint")
    expect(table.page.locator(".hinted")).to_have_count(1)
    expect(table.page.locator("html")).to_have_attribute("lang", "de")
    assert (table.saved().id, table.moves()) == ("well", ["draw"])


def test_an_update_comes_whole_when_nobody_plays_and_works_offline(table, host, next_version):
    page = table.deal("braid", 7).wait_until_kept().page
    table.play("draw")
    first = page.evaluate(VERSIONS)
    host.folder, host.sent = next_version, []
    host.spoil = lambda name, content: content + b";" if name.endswith("/api.js") else content
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    assert first[0] in page.evaluate("fetch('./').then((answer) => answer.text())")

    table.play("draw")
    host.spoil = lambda name, content: content
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert not [name for name, _ in host.sent if name.endswith(".bin")]
    table.play("draw")
    assert page.evaluate(VERSIONS) == first

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.go_offline()
    with page.expect_event("load"):
        page.evaluate(SET_HIDDEN, True)
    table.assert_state("playing")
    assert page.evaluate(VERSIONS) == [NEXT]
    table.assert_shows(Game.from_record("game: braid\ndeal: 7\nmoves: draw draw draw").position)
    page.click("#tool-hint")
    expect(page.locator(".hinted")).to_have_count(1)


@pytest.mark.slow
@pytest.mark.parametrize("fault", [STALLED_CACHE, DROPPED_SCRIPT], ids=["stalled", "dropped"])
def test_a_service_worker_that_fails_does_not_hold_the_page_up(table, host, fault):
    host.spoil = lambda name, content: fault * (name == "service-worker.js") + content
    table.deal("braid", 7).wait_until_kept().play("draw")
    table.page.goto(f"{host.url}/?game=braid", wait_until="commit")
    table.assert_state("playing")
    assert table.moves() == ["draw"]


@pytest.mark.slow
def test_an_update_waits_for_another_tab_and_then_comes_with_a_visit(table, host, next_version):
    other = table.deal("braid", 7).wait_until_kept().another_tab().visit()
    other.play("draw")
    host.folder = next_version
    assert table.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert NEXT not in table.visit().page.evaluate(VERSIONS)
    other.page.close()
    table.page.reload(wait_until="commit")
    table.page.wait_for_selector(f"html:has(script[src^={NEXT}]) #table[data-state]")
    assert table.page.evaluate(VERSIONS) == [NEXT]
    assert table.moves() == ["draw"]
    until(lambda: table.page.evaluate(KEPT_VERSIONS) == [NEXT], 120)


@pytest.mark.slow
def test_a_version_that_takes_over_before_the_scripts_run_loads_the_page_again(
    table, host, next_version
):
    page = table.deal("braid", 7).wait_until_kept().page
    table.play("draw")
    host.folder = next_version
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    page.evaluate("""async () => {
      const kept = await caches.open((await caches.keys())[0]);
      await kept.delete(document.querySelector("script[src]").src);
    }""")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.add_init_script("""addEventListener("load", async () => {
      (await navigator.serviceWorker.getRegistration()).waiting?.postMessage({ wish: "take over" });
    })""")
    page.reload(wait_until="commit")
    page.wait_for_selector(f"html:has(script[src^={NEXT}]) #table[data-state]")
    assert table.moves() == ["draw"]
