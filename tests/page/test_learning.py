"""The guided first game and the calendar, by touch and by keyboard."""

from datetime import date, timedelta

from playwright.sync_api import expect

from backbone.coach.deals.daily import FIRST_DAY, daily_deal
from backbone.coach.guided import guided_game
from tests.support.page.fingers import Fingers
from tests.support.page_fixtures import everywhere


def card_width(table):
    return table.settle().pile("s").bounding_box()["width"]


def button(table, name):
    return table.page.get_by_role("button", name=name, exact=True)


@everywhere
def test_a_newcomer_is_guided_by_touch(sit, place, start_server):
    table = sit(start_server() if place == "server" else None, (390, 664), has_touch=True).visit(
        "?game=fort"
    )
    fingers, strip, whole = Fingers(table), table.panel, card_width(table)
    table.call("change_settings", changes={"auto_play": True})
    fingers.double_tap(button(table, "Learn to play"))
    expect(strip).to_contain_text("You win by")
    guided = card_width(table)
    for number, step in enumerate(guided_game("fort").steps):
        if number == 4:  # instead of parking a card
            fingers.tap("s")
            expect(strip).to_contain_text("the guide takes another way")
            fingers.double_tap(button(table, "Go back"))
            expect(strip).to_contain_text("park it")
        expect(table.page.locator(".hinted")).to_have_count(0 if step.topic.is_question else 1)
        if step.topic.is_question:
            fingers.tap(button(table, "Show me"))
            expect(table.page.locator(".arrow")).to_have_attribute("data-move", str(step.move))
        table.play(step.move, lambda *point: fingers.tap(point))
    assert card_width(table) == guided
    fingers.double_tap(button(table, "Play on"))
    expect(strip).to_be_hidden()
    assert table.saved().position == guided_game("fort").game.position
    table.page.press("#tool-deal", "Enter")
    expect(table.page.locator("#facts")).to_contain_text("8/104")
    expect(button(table, "Learn to play")).to_be_hidden()
    assert card_width(table) == whole


def test_the_guide_and_the_calendar_by_keyboard(table):
    keys, strip = table.deal("casket").page.keyboard, table.panel
    keys.press("c")
    button(table, "Guided first game").press("Enter")
    expect(table.page.locator("#speech")).to_contain_text("Move the 2♣ from the lid")
    table.pile("l4").press("f")
    expect(strip).to_contain_text("hidden jewel")
    keys.press("h")
    expect(table.message).to_have_text("Move the 3♣ from the lid to a foundation.")
    button(table, "End guide").press("Enter")
    expect(strip).to_be_hidden()
    expect(table.page.locator("[data-pile]:focus")).to_have_count(1)

    keys.press("m")
    table.dialog.get_by_role("button", name="Daily deals").press("Enter")
    table.dialog.locator("[aria-current]").focus()
    for key in ("ArrowRight", "ArrowUp", "Enter"):  # there is no tomorrow to go to
        keys.press(key)
    day = max(date.today() - timedelta(7), min(FIRST_DAY, date.today()))
    expect(table.page.locator("#facts")).to_contain_text(f"{day:%b} {day.day}")
    assert table.saved().deal_number == daily_deal("casket", day)
