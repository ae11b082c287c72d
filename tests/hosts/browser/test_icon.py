"""The icon on an iPad. Chromium plays Safari: a new profile, opened at an address, is the icon."""

import gzip
from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from backbone import Game
from tests.support.sampling import slow
from tests.support.site import SAFARI, SAFARI_ICON
from tools.harness.site_host import backup_of_wins

TABLET = {"size": (820, 1180), "has_touch": True}
# Like iOS, it refuses a call that comes too long after the tap. Here that is the first.
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (!window.shared) throw ((window.shared = []), new DOMException("", "NotAllowedError"));
  window.shared = [...new Uint8Array(await file.arrayBuffer())];
};"""


def open_steps(table):
    table.menu("On this device").press("Give Backbone an icon")
    expect(table.dialog.locator(".steps svg")).to_have_count(3)
    return table.page.evaluate("location.hash")


def test_the_icon_is_offered_first_and_the_games_go_along(sit_alone, host):
    asks = "navigator.storage.persist = async () => (window.hasAskedToPersist = true);"
    tab = sit_alone(SAFARI, asks, **TABLET).deal("braid", 7)
    expect(tab.dialog).to_contain_text("Add to Home Screen")
    expect(tab.dialog).not_to_contain_text("send that to nobody")
    assert tab.page.locator("[rel=manifest]").count() == 0
    tab.press("Just play").play("draw")
    assert tab.page.evaluate("window.hasAskedToPersist")
    tab.call("restore", file=b64encode(backup_of_wins(30)).decode())
    assert tab.page.url == f"{host.url}/"
    address = open_steps(tab)
    expect(tab.dialog).to_contain_text("send that to nobody")
    tab.page.go_back()
    tab.page.evaluate("history.forward()")
    tab.page.wait_for_function("() => !location.hash && !history.state.depth")

    icon = sit_alone(SAFARI_ICON, SHARE_SHEET, **TABLET).visit(address)
    assert (icon.page.url, icon.dialog.count()) == (f"{host.url}/", 0)
    expect(icon.message).to_have_text("Your games have come along.")
    assert icon.moves() == ["draw"]
    assert icon.call("statistics") == tab.call("statistics")
    icon.menu("On this device")
    expect(icon.dialog).to_contain_text("saved with this icon")
    expect(icon.dialog).not_to_contain_text("Safari may erase")
    icon.press("Close").menu("Back up").press("Save a backup")
    expect(icon.dialog).to_contain_text("not saved yet")
    icon.press("Save a backup")
    expect(icon.dialog).to_contain_text("went to the place that you chose")
    assert b"Backbone backup" in gzip.decompress(bytes(icon.page.evaluate("shared")))


@pytest.mark.slow
def test_a_friends_link_as_a_first_visit_goes_along_to_the_icon(sit_alone):
    link = "?game=braid&deal=7#play=1&name=Zo%C3%AB&time=75&help=1&undo=0&moves=222&check=4bd791c6"
    tab = sit_alone(SAFARI, **TABLET).visit(link)
    expect(tab.dialog).to_contain_text("Add to Home Screen")
    icon = sit_alone(SAFARI_ICON, **TABLET).visit(tab.page.evaluate("location.hash"))
    expect(icon.page.get_by_text("Zoë has played this deal")).to_be_visible()
    icon.assert_shows(Game.deal("braid", 7).position)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda games: games[:-40], "damaged"),
        slow(lambda games: "<b>%", "can't use"),
        slow(lambda games: games + "A" * 400_000, "too long"),
        slow(lambda games: "", ""),
    ],
    ids=["cut", "no backup", "too long", "lost"],
)
def test_an_icon_whose_games_did_not_arrive_offers_a_file(sit_alone, spoil, fault):
    games = b64encode(backup_of_wins(2)).decode()
    icon = sit_alone(SAFARI_ICON, **TABLET).visit(f"#games={spoil(games)}")
    expect(icon.dialog).to_contain_text("No games came along")
    expect(icon.dialog.locator(".fault")).to_contain_text(fault)
    assert icon.call("history")["games"] == []
    icon.press("Restore from a backup")
    expect(icon.dialog.get_by_label("Restore from a backup")).to_be_attached()


@pytest.mark.slow
def test_a_history_too_long_for_an_address_goes_by_file(sit_alone):
    tab = sit_alone(SAFARI, **TABLET).visit().press("Just play")
    tab.call("restore", file=b64encode(backup_of_wins(1500)).decode())
    assert open_steps(tab) == ""
    with tab.page.expect_download() as download:
        tab.press("Back up or restore", "Save a backup")
    assert Path(download.value.path()).stat().st_size > 300_000
    tab.press("Close").visit()
    assert tab.dialog.count() == 0
