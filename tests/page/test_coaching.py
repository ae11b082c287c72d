"""The coach at the table."""

from datetime import date

import pytest
from playwright.sync_api import expect

from backbone import fair_move, solve
from backbone.coach.deals.daily import daily_deal
from tests.support.page.fingers import Fingers
from tests.support.page_fixtures import everywhere
from tests.support.pinned import lost_game, thrown_game
from tools.harness.server import until
from tools.harness.wins import won_game


@everywhere
def test_a_hint_marks_the_fair_players_card_and_target(table):
    win = won_game("backbone")
    game = next(game for game in map(win.up_to, range(40)) if fair_move(game).target)
    table.load(game).page.click("#tool-hint")
    move = fair_move(game)
    expect(table.page.locator(".hinted")).to_have_attribute("data-pile", move.source)
    assert table.page.locator(".target, .arrow").count() == 0
    table.page.click("#tool-hint")
    expect(table.message).to_contain_text("Hint (no peeking): Move the")
    expect(table.page.locator(".hinted")).to_have_attribute("data-pile", move.source)
    expect(table.page.locator(".target")).to_have_attribute("data-pile", move.target)


@everywhere
def test_the_outlook_follows_moves_and_undo_and_rescue_goes_back(table):
    game, last_winnable = thrown_game()
    table.load(game.up_to(last_winnable)).page.click("#tool-outlook")
    outlook = table.page.locator("#outlook")
    expect(outlook).to_contain_text("Still winnable")
    table.play(game.moves[last_winnable])
    expect(outlook).to_contain_text("No longer winnable")
    table.page.click("#tool-undo")
    expect(outlook).to_contain_text("Still winnable")
    table.load(game)
    table.press("Rescue")
    expect(table.message).to_contain_text("Went back")
    table.assert_shows(game.positions[last_winnable])


def test_an_answer_for_an_old_position_is_never_shown(table):
    held = []
    table.deal("braid").page.route("**/hint?*", lambda route: held.append(route))
    with table.page.expect_request("**/hint?*"):
        table.page.click("#tool-hint")
    table.play("draw")
    held[0].fulfill(json={"result": {"move": "draw", "action": "Draw.", "reason": ""}})
    table.pause()
    expect(table.message).to_be_empty()
    assert table.page.locator(".hinted").count() == 0


@everywhere
def test_a_review_finds_the_losing_move_and_tries_again_from_there(table):
    game, last_winnable = thrown_game()
    table.load(game).menu("Review", "coach")
    expect(table.page.locator(".verdict")).to_contain_text(
        f"Move {last_winnable + 1} lost the game"
    )
    expect(table.message).to_contain_text(f"Move {last_winnable + 1} of {game.move_count}")
    expect(table.page.locator(".arrow.played")).to_have_attribute("data-move", "draw")
    assert table.page.locator(".arrow.better, .card.noted").count() == 0
    table.press("Tell me why")
    expect(table.page.locator(".verdict")).to_contain_text("It drew past the")
    expect(table.page.locator(".arrow.better, .card.noted")).to_have_count(2)
    table.press("Try again from here")
    expect(table.page.locator("#transport")).to_be_hidden()
    assert len(table.moves()) == last_winnable
    table.press("Advice")
    expect(table.page.locator(".verdict")).to_contain_text("Better: move the")
    better = table.page.locator(".arrow.better").get_attribute("data-move")
    table.pause()
    table.play(better)
    assert table.moves()[last_winnable:] == [better]


def test_the_better_move_is_found_by_touch_and_practised_by_keys(sit):
    game, table = lost_game("direction"), sit(size=(390, 664), has_touch=True)
    page, verdict = table.page, table.page.locator(".verdict")
    table.load(game).menu("Review", "coach")
    table.press("Find the better move")
    expect(table.message).to_contain_text("Make your move")
    table.pause()
    table.play(game.moves[-1], page.touchscreen.tap)
    expect(table.message).to_contain_text("the same mistake")
    page.touchscreen.tap(*table.centre("s"))
    page.touchscreen.tap(*table.centre("s"))
    expect(verdict).to_contain_text("Yes, that keeps the win")
    expect(verdict).to_contain_text("wrong direction")
    page.keyboard.press("Escape")
    table.visit()
    expect(table.message).to_contain_text("proved that this position is lost")
    page.keyboard.press("c")
    table.dialog.get_by_role("button", name="Practice").press("Enter")
    table.dialog.get_by_role("button", name="Practise").last.press("Enter")
    verdict.get_by_role("button", name="Tell me").press("Enter")
    expect(verdict).to_contain_text("Best: ")
    page.keyboard.press("d")
    page.keyboard.press("Escape")
    assert table.moves() == [str(move) for move in game.moves]


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
@pytest.mark.parametrize("is_told", [False, True])
def test_chances_that_come_late_move_nothing_under_a_finger(sit, locale, is_told):
    table, held = sit(size=(375, 553), has_touch=True, locale=locale), []
    page, buttons = table.page, table.page.locator(".critique button")
    table.load(lost_game("space")).page.route("**/chances?*", lambda route: held.append(route))
    page.evaluate(
        "async () => (await import('/static/js/coach/review.js')).review(history.state.id)"
    )
    until(lambda: page.wait_for_timeout(1) or held)
    if is_told:
        buttons.last.tap()
        expect(page.locator(".critique .better")).to_be_attached()
    parts = page.locator("#table, .critique > span, #transport button").all()
    before = [part.bounding_box() for part in parts]
    held[0].continue_()
    expect(page.locator(".plot .drop").first).to_be_attached()
    assert [part.bounding_box() for part in parts] == before
    expect(buttons.first).to_be_enabled()


def test_a_double_tap_skips_no_drop(sit):
    table = sit(has_touch=True)
    table.load(lost_game("space")).menu("Review", "coach")
    onward = table.page.get_by_role("button", name="Next drop")
    expect(onward).to_be_enabled()
    game = table.page.evaluate("async () => (await import('/static/js/looking.js')).here()")
    drops = table.call("chances", **game)["drops"]
    Fingers(table).double_tap(onward)
    expect(table.page.locator(".critique b")).to_have_text(drops[0]["words"])


def test_a_small_phone_shows_that_a_verdict_goes_on_and_keeps_words_out_of_a_column(sit):
    table = sit(size=(375, 553), has_touch=True)
    table.load(lost_game("space")).menu("Review", "coach")
    table.press("Tell me why")
    words = table.page.locator(".critique > span")
    expect(words).to_have_class("more")
    words.evaluate("it => { it.style.maxHeight = '2.5em' }")  # room for two turns of the page
    fingers = Fingers(table)
    fingers.double_tap(words)
    assert 0 < words.evaluate("it => it.scrollTop / it.clientHeight") < 1
    words.evaluate("it => { it.style.maxHeight = '' }")
    until(lambda: fingers.tap(words) or not words.get_attribute("class"))
    expect(words.locator("small")).to_be_in_viewport()
    table.page.set_viewport_size({"width": 390, "height": 664})
    table.press("Try again from here")
    expect(table.message).to_contain_text("has advice")
    expect(table.message).to_have_class("above")
    message, offers = table.message.bounding_box(), table.page.locator("#offers").bounding_box()
    assert message["width"] > 350
    assert message["y"] + message["height"] <= offers["y"] + 0.5


@everywhere
def test_a_graded_deal_and_the_deal_of_the_day(table):
    table.deal("braid").menu("Choose a deal")
    table.dialog.get_by_label("Hard").check()
    table.dialog.get_by_role("button", name="New deal").click()
    expect(table.page.locator("#facts")).to_contain_text("Hard deal")
    assert solve(table.saved().position, nodes=1_000_000).verdict == "winnable"
    table.menu("Choose a deal")
    table.press("Deal of the day")
    expect(table.page.locator("#facts")).to_contain_text(daily_deal("braid", date.today()))


@everywhere
def test_where_no_deal_can_be_won_any_deal_is_offered(table):
    table.call("change_settings", changes={"level": "easy"})
    table.deal("backbone-strict", rows=4, column=15).page.click("#tool-deal")
    expect(table.dialog).to_contain_text("could not find such a deal")
    table.press("Take any deal instead")
    expect(table.dialog).to_have_count(0)
    assert table.saved().deal_number != "1"
