"""Every game is won on the page, by mouse, by touch or by keys."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from backbone.engine import CATALOGUE
from backbone.wording import pile_onto, pile_title
from driver import SCREENS
from pinned import won_game

ON_THE_SERVER = [("server", *each) for each in zip(CATALOGUE, cycle(SCREENS[:4]))]
ON_THE_SITE = [("site", "backbone", SCREENS[2]), ("site", "very-well", SCREENS[3])]


@pytest.mark.parametrize(("place", "game_id", "size"), ON_THE_SERVER + ON_THE_SITE)
def test_a_game_is_won_by_taps_alone(sit, game_id, size):
    is_touch = size != (1366, 768)
    table, win = sit(size=size, has_touch=is_touch), won_game(game_id)
    table.deal(game_id, win.deal_number)
    for move in win.moves:
        table.play(move, table.page.touchscreen.tap if is_touch else None)
    assert table.saved().moves == win.moves
    table.assert_state("won")
    expect(table.page.locator("#ending")).to_contain_text("You won!")


def test_a_game_is_won_by_keys_and_announcements_alone(table):
    win = won_game("very-well")
    page = table.deal(win.id, win.deal_number).page
    speech = page.locator("#speech")

    rules = win.position.rules

    def seek(pile):
        for _ in range(30):
            page.keyboard.press("t")
            table.settle()
            if page.evaluate("document.activeElement.ariaLabel").startswith(
                pile_title(rules, pile)
            ):
                return page.keyboard.press("Enter")
        raise AssertionError(f"T never reached {pile.label}")

    for move in win.moves:
        if move.target:
            seek(rules.piles[move.source])
            seek(rules.piles[move.target])
            table.settle()
            assert f" {pile_onto(rules, rules.piles[move.target])}." in speech.inner_text()
        else:
            page.keyboard.press("d")
    expect(speech).to_contain_text("You won!")
