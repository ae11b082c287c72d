"""Set up my table, by touch."""

from playwright.sync_api import expect

from backbone import Game
from tests.support.page.fingers import Fingers
from tests.support.page_fixtures import everywhere


@everywhere
def test_a_table_is_entered_on_a_phone_survives_a_reload_and_is_advised(table):
    table.resize((375, 553)).deal("fort").menu("Set up my table").press("Braid")
    fingers = Fingers(table)

    def tap(*names):
        for name in names:
            fingers.tap(table.button(name))

    tap("Round 2", "5", "Upwards ↑")
    fingers.tap("f7")
    tap("7")
    fingers.tap("h1")
    tap("diamonds", "8", "diamonds")
    expect(table.button("6")).not_to_have_class("key used")
    tap("8", "diamonds")
    expect(table.button("8")).to_have_class("key used")
    tap("8")
    expect(table.message).to_contain_text("3rd helper: every 8♦ is used already")

    table.settle().page.reload()
    expect(table.panel).to_contain_text("3rd helper: which card?")
    table.press("Skip the rest")
    tap("Yes, advise me")
    expect(table.panel).to_contain_text("Move the 8♦")
    tap("Play this move")
    table.settle().play("draw", table.page.touchscreen.tap)
    tap("Q", "spades")
    record = "game: braid\nround: 2\nposition:\nf7: 5D 6D 7D 8D\nw: QS\n"
    kept = "h1" if table.settle().pile("h1").get_attribute("data-count") == "1" else "h2"
    table.assert_shows(Game.from_record(f"{record}{kept}: 8D").position)
