"""A first visit, and what may go wrong with it."""

import io
import json
import threading
from base64 import b64encode

import pytest
from PIL import Image
from playwright.sync_api import expect

from backbone import Game
from tests.support.sampling import slow
from tools.harness.site_host import backup_of_wins


def test_a_first_visit_shows_its_progress_stays_small_and_passes_its_own_check(sit, host):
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

    table.wait_until_kept().menu("On this device")
    assert_can_be_installed_and_shows_its_licences(table, host)
    table.press("Check this device")
    expect(table.dialog).to_contain_text("Everything works on this device.")
    assert table.dialog.locator("#report").input_value().count(": ok") == 5
    assert sum(size for _, size in host.sent) < 15e6
    assert len([name for name, _ in host.sent if name.endswith(".bin")]) == len(sizes)
    local = (host.url, "blob:", "data:")
    assert [url for url in asked if not url.startswith(local)] == []


@pytest.mark.parametrize(
    "spoilt", [None, slow(b"<p>Sign in to this network")], ids=["cut", "replaced"]
)
def test_a_failed_download_is_tried_again(table, host, spoilt):
    host.spoil = lambda name, content: spoilt if "stdlib" in name else content
    games = b64encode(backup_of_wins(1)).decode()
    table.page.goto(f"{host.url}/#games={games}")
    expect(table.page.locator("#arrival")).to_contain_text("The download did not finish")
    host.spoil = lambda name, content: content
    table.press("Try again")
    table.assert_state("playing")
    assert table.call("history")["games"] == []  # Only an icon takes games from an address.
    table.play("draw")
    assert table.moves() == ["draw"]


def test_a_page_whose_scripts_do_not_arrive_says_so_and_can_be_loaded_again(table, host):
    host.spoil = lambda name, content: None if name.endswith("/main.js") else content
    table.page.goto(f"{host.url}/")
    table.page.evaluate("document.getAnimations().forEach((wait) => wait.finish())")
    expect(table.page.get_by_text("has not arrived yet").first).to_be_visible()
    expect(table.page.locator("#too-old")).to_be_hidden()
    host.spoil = lambda name, content: None if name.endswith(".bin") else content
    table.page.get_by_role("link", name="Try again").click()
    expect(table.page.locator("#arrival")).to_be_visible()


@pytest.mark.parametrize(
    ("missing", "words"), [("DecompressionStream", "too old for"), ("WebAssembly", "Lockdown Mode")]
)
def test_a_browser_that_cannot_run_it_is_told_why_before_it_downloads(table, host, missing, words):
    table.page.add_init_script(f"delete window.{missing}")
    table.page.goto(f"{host.url}/")
    expect(table.page.get_by_text(words).first).to_be_visible()
    assert not [name for name, _ in host.sent if name.endswith(".bin")]


def assert_can_be_installed_and_shows_its_licences(table, host):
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


def test_a_return_visit_takes_a_move_before_python_starts_and_makes_it_once(table, host):
    table.deal("fort", 7).play("draw")
    table.menu("Settings").dialog.get_by_label("Dark").click()
    game = table.press("Close").saved()
    move = next(move for move in game.legal_moves() if move.target)
    host.spoil = lambda name, content: b"" if name.endswith("/table-worker.js") else content
    table.page.reload()
    expect(table.message).to_have_text("Starting Backbone…")
    table.assert_shows(game.position)
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")
    table.drag(move.source, move.target)
    expect(table.message).to_contain_text("Your move comes next")
    game.play(move)
    assert table.pile(move.target).get_attribute("data-count") == str(
        len(game.position.piles[move.target])
    )
    table.page.goto(f"{host.url}/?game=fort&deal=8")
    expect(table.page.locator("#arrival")).to_be_visible()
    assert table.page.locator(".card").count() == 0

    host.spoil = lambda name, content: content
    table.page.goto(f"{host.url}/")
    table.page.wait_for_selector(".card", state="attached")
    table.page.mouse.click(*table.centre("s"))
    table.assert_state("playing")
    moves = table.moves()
    assert (moves[:2], moves[-1], moves.count("draw")) == (["draw", str(move)], "draw", 2)
