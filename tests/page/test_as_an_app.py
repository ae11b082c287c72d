"""A first visit, Back, keyboards, and what survives a reload."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from backbone import Game
from tests.support.page_fixtures import everywhere
from tools import PACKAGE


def test_no_module_keeps_a_variable_of_its_own():
    folders = (PACKAGE / "page", PACKAGE / "hosts/browser")
    scripts = [path for folder in folders for path in Path(folder).rglob("*.js")]
    assert len(scripts) > 50
    declared = re.compile(r"^(export )?(let|var) ", flags=re.MULTILINE)
    assert [it.name for it in scripts if declared.search(it.read_text(encoding="utf-8"))] == []


def test_a_first_visit_shows_all_that_there_is_in_one_screen(sit, start_server):
    table = sit(start_server(), has_touch=True).visit()
    expect(table.panel.locator(".tile")).to_have_count(9)
    for size in [(375, 553), (667, 331), (820, 1180), (1366, 768)]:
        for button in table.resize(size).panel.get_by_role("button").all():
            expect(button).to_be_in_viewport(ratio=0.99)
    table.assert_shows(table.saved().position)
    expect(table.page.locator("#facts")).to_contain_text(table.saved().deal_number)
    expect(table.pile("s")).to_have_text("73")
    table.button("Casket").tap()
    table.settle().play("draw")
    assert (table.saved().id, table.moves()) == ("casket", ["draw"])


@everywhere
def test_back_closes_what_is_open(table):
    page = table.deal("braid", 7).page
    table.play("draw")
    table.menu("History").dialog.get_by_role("button", name="Replay").first.click()
    table.settle().press("Rules")
    page.go_back()
    expect(table.dialog).to_have_count(0)
    expect(table.panel).to_be_visible()
    page.go_back()
    expect(table.panel).to_be_hidden()
    page.go_forward()
    table.assert_shows(Game.from_record("game: braid\ndeal: 7\nmoves: draw").position)


def test_what_has_been_closed_does_not_hold_back_up_even_after_a_reload(sit):
    table = sit().deal("braid", 7)
    table.menu("Rules").press("Close", "Coach", "Rules")
    table.page.reload()
    table.page.wait_for_selector("#table[data-state]")
    assert table.settle().saved().deal_number == "7"
    table.page.go_back()
    assert table.page.url == "about:blank"


@pytest.mark.parametrize("key", ["Enter", "Space", "d"])
def test_a_key_that_is_held_on_the_stock_draws_once(table, key):
    table.deal("braid", 7).pile("s").focus()
    for _ in range(8):
        table.page.keyboard.down(key)
    table.page.keyboard.up(key)
    assert table.moves() == ["draw"]


def test_enter_that_is_held_deals_once_and_undoes_again_and_again(table):
    def hold(tool, count):
        table.page.focus(tool)
        for _ in range(count):
            table.page.keyboard.down("Enter")
        table.page.keyboard.up("Enter")

    for _ in range(4):
        table.play("draw") if _ else table.deal("braid", 7)
    hold("#tool-undo", 2)
    assert table.moves() == ["draw"]
    dealt = []
    table.page.route("**/deal?*", lambda route: dealt.append(route.continue_()))
    hold("#tool-deal", 5)
    assert (table.moves(), len(dealt)) == ([], 1)


def test_ctrl_z_works_on_a_russian_keyboard(table):
    table.deal("braid", 7).play("draw")
    keyboard = table.page.context.new_cdp_session(table.page)
    for kind in ("keyDown", "keyUp"):
        key = {"key": "\N{CYRILLIC SMALL LETTER YA}", "code": "KeyZ", "modifiers": 2}
        keyboard.send("Input.dispatchKeyEvent", {"type": kind, **key})
    assert table.moves() == []
