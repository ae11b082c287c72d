"""A first visit, and what may go wrong with it."""

import io
import json
import threading

import pytest
from PIL import Image
from playwright.sync_api import expect

from backbone import Game
from tests.support.page_fixtures import slow


def test_a_first_visit_shows_its_progress_stays_small_and_asks_no_other_host(sit, host):
    may_come = threading.Event()
    host.spoil = lambda name, content: content if "stdlib" not in name or may_come.wait() else 0
    table, asked = sit(), []
    table.page.context.on("request", lambda request: asked.append(request.url))
    table.page.goto(f"{host.url}/?game=braid&deal=7")
    sizes = {path.name.split("-")[0]: path.stat().st_size for path in host.folder.glob("*/*.bin")}
    arrived = sizes["python"] + sizes["table"]
    figures = f"{arrived / 1e6:.1f} of {(arrived + sizes['stdlib']) / 1e6:.1f} MB"
    expect(table.page.locator("#arrival")).to_contain_text(figures)
    may_come.set()
    table.assert_state("playing")
    expect(table.page.locator("#arrival")).to_have_count(0)
    table.assert_shows(Game.deal("braid", 7).position)
    assert sum(size for name, size in host.sent if "coach-" not in name) < 8e6

    table.wait_until_kept()
    assert sum(size for _, size in host.sent) < 15e6
    assert len([name for name, _ in host.sent if name.endswith(".bin")]) == len(sizes)
    local = (host.url, "blob:", "data:")
    assert [url for url in asked if not url.startswith(local)] == []


@pytest.mark.parametrize(
    "spoilt", [None, slow(b"<p>Sign in to this network")], ids=["cut", "replaced"]
)
def test_a_failed_download_is_tried_again(table, host, spoilt):
    host.spoil = lambda name, content: spoilt if "stdlib" in name else content
    table.page.goto(f"{host.url}/")
    expect(table.page.locator("#arrival")).to_contain_text("The download did not finish")
    host.spoil = lambda name, content: content
    table.press("Try again")
    table.assert_state("playing")
    table.play("draw")
    assert table.moves() == ["draw"]


def test_a_page_whose_scripts_do_not_arrive_says_so(table, host):
    host.spoil = lambda name, content: None if name.endswith("/main.js") else content
    table.page.goto(f"{host.url}/")
    table.page.evaluate("document.getAnimations().forEach((wait) => wait.finish())")
    expect(table.page.get_by_text("has not arrived yet").first).to_be_visible()
    expect(table.page.locator("#too-old")).to_be_hidden()


def test_a_browser_that_is_too_old_is_told_so_before_it_downloads(table, host):
    table.page.add_init_script("delete window.DecompressionStream")
    table.page.goto(f"{host.url}/")
    expect(table.page.get_by_text("too old for Backbone").first).to_be_visible()
    assert not [name for name, _ in host.sent if name.endswith(".bin")]


def test_it_can_be_installed_with_its_icons_and_shows_its_licences(table, host):
    table.visit().menu("On this device")
    with table.page.expect_popup() as popup:
        table.dialog.get_by_role("link", name="Licences").click()
    for holder in ["Mozilla Public License", "Python Software Foundation", "NumPy", "msgspec"]:
        expect(popup.value.locator("body")).to_contain_text(holder)
    session = table.page.context.new_cdp_session(table.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = json.loads(manifest["data"])["icons"]
    assert {(icon["sizes"], icon["purpose"]) for icon in icons} >= {("512x512", "maskable")}
    apple = table.page.locator("[rel=apple-touch-icon]").get_attribute("href")
    for icon in [*icons, {"src": apple, "sizes": "180x180", "purpose": "maskable"}]:
        picture = Image.open(io.BytesIO((host.folder / icon["src"]).read_bytes()))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]
        assert picture.getpixel((0, 0))[3] == (255 if icon["purpose"] == "maskable" else 0)


def test_a_return_visit_shows_the_last_cards_before_python_starts(table, host):
    table.deal("fort", 7).play("draw")
    position = table.saved().position
    table.page.add_init_script("Worker.prototype.postMessage = () => {}")
    table.page.reload()
    expect(table.pile("w")).to_have_attribute("data-count", "1")
    table.assert_shows(position)
    expect(table.message).to_have_text("Starting Backbone…")
    assert table.page.locator("#table[data-state]").count() == 0
    table.page.goto(f"{host.url}/?game=fort&deal=8")
    expect(table.page.locator("#arrival")).to_be_visible()
    assert table.page.locator(".card").count() == 0


def test_safari_is_told_once_to_add_it_to_the_home_screen(sit):
    table = sit(size=(820, 1180), has_touch=True)
    table.page.add_init_script(
        """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
        navigator.storage.persist = async () => (window.hasAskedToPersist = true);"""
    )
    advice = table.visit().page.locator("#advice")
    expect(advice).to_contain_text("erases saved games after a week away")
    expect(advice).to_contain_text("Add to Home Screen")
    advice.get_by_role("button", name="Close").click()
    assert table.page.evaluate("window.hasAskedToPersist")
    table.visit().page.click("#tool-menu")
    expect(table.dialog).not_to_contain_text("Play on a tablet or phone")
    assert advice.count() == 0
