"""The coach at the table. `transitions/coach/` has the rest, with no browser."""

from datetime import date

from playwright.sync_api import expect

from backbone import fair_move, solve
from backbone.coach.deals.daily import daily_deal
from tests.support.page.fingers import Fingers
from tests.support.page_fixtures import always_everywhere, everywhere
from tests.support.pinned import lost_game, thrown_game
from tools.harness.server import until
from tools.harness.wins import won_game


@always_everywhere
def test_a_hint_marks_its_card_and_target_and_a_chip_lights_its_card(table):
    win, page = won_game("fort"), table.page
    game = next(game for game in map(win.up_to, range(40)) if fair_move(game).target)
    move = fair_move(game)
    Fingers(table.load(game)).double_tap(page.locator("#tool-hint"))
    expect(page.locator(".hinted")).to_have_attribute("data-pile", move.source)
    assert page.locator(".target, .arrow").count() == 0
    page.keyboard.press("h")
    expect(page.locator(".hinted")).to_have_attribute("data-pile", move.source)
    expect(page.locator(".target")).to_have_attribute("data-pile", move.target)
    table.press("Why?").panel.locator(".chip").first.click()
    expect(page.locator(".card.lit")).to_have_attribute("data-in", move.source)
    table.press("Play this move")
    assert table.moves()[game.move_count :] == [str(move)]


@everywhere
def test_the_coach_says_when_the_game_is_lost_and_goes_back(table):
    game, last_winnable = thrown_game()
    table.load(game).page.keyboard.press("o")
    expect(table.page.locator("[data-coach] #verdict")).to_contain_text("No longer winnable")
    table.menu("Back to where I could win", "coach")
    expect(table.message).to_contain_text("Went back")
    table.assert_shows(game.positions[last_winnable])


@always_everywhere
def test_a_review_finds_the_losing_move_and_tries_again_from_there(table):
    game, last_winnable = thrown_game()
    table.load(game).menu("Review", "coach")
    expect(table.panel).to_contain_text(f"Move {last_winnable + 1} lost the game")
    expect(table.page.locator(".arrow.played")).to_have_attribute("data-move", "draw")
    assert table.page.locator(".arrow.better, .card.mentioned").count() == 0
    table.press("Tell me why")
    expect(table.page.locator(".arrow.better")).to_have_count(1)
    table.panel.get_by_label("Moves played").fill("7")
    table.assert_shows(game.positions[7])
    table.press("Try again from here")
    expect(table.panel).to_be_hidden()
    assert len(table.moves()) == 7


@everywhere
def test_the_chart_follows_a_finger_but_not_the_second_tap_of_what_opened_it(sit):
    game, last_winnable = thrown_game()
    table = sit(size=(390, 844), has_touch=True).load(game).menu("Review", "coach")
    fingers, page, plot = Fingers(table), table.page, table.page.locator(".plot")
    expect(table.panel).to_contain_text("lost the game")
    x, y = fingers.point(plot)
    table.load(game).page.click("#tool-coach")
    table.panel.get_by_role("button", name="Review").evaluate(
        "(it, y) => it.closest('.body').scrollBy(0, it.getBoundingClientRect().y + 20 - y)", y
    )
    fingers.double_tap((x, y), between=lambda: expect(page.locator(".arrow")).to_have_count(1))
    table.assert_shows(game.positions[last_winnable])
    fingers.press((x, y))
    for step in (x - 40, x - 80, 1):
        fingers.slide((step, y))
    fingers.lift()
    expect(table.panel.get_by_label("Moves played")).to_have_value("0")
    table.assert_shows(game.positions[0])


@everywhere
def test_a_win_is_watched_to_its_end_and_nothing_moves_meanwhile(table):
    game = won_game("fort").up_to(won_game("fort").move_count - 9)
    table.load(game).menu("Show me a win", "coach")
    parts = table.page.locator("#table, .foot button").all()
    before = [part.bounding_box() for part in parts]
    table.page.get_by_label("Speed").select_option("Rush")
    table.press("Play")
    expect(table.panel).to_contain_text("That wins")
    assert [part.bounding_box() for part in parts] == before
    table.press("Close").assert_shows(game.position)


def test_a_review_that_comes_late_moves_nothing_under_a_finger(table):
    held, page = [], table.resize((375, 553)).load(lost_game("space")).page
    for operation in ("review", "chances"):
        page.route(f"**/{operation}?*", lambda route: held.append(route), times=1)
    table.menu("Review", "coach")
    parts = page.locator("#table, #panel :is(.body, .plot, button)").all()
    before = [part.bounding_box() for part in parts]
    assert page.locator(".plot polyline").bounding_box()["height"] > 20
    for _ in range(2):
        until(lambda: page.wait_for_timeout(1) or held).pop().continue_()
    expect(page.locator(".plot .drop").first).to_be_attached()
    assert [part.bounding_box() for part in parts] == before


def test_the_better_move_is_tried_by_touch_and_by_dragging(table):
    game = lost_game("direction")
    table.resize((390, 664)).load(game).menu("Review", "coach").press("Find the better move")
    table.play(game.moves[-1], table.page.touchscreen.tap)
    expect(table.panel).to_contain_text("the same mistake")
    table.drag(game.moves[-1].source, game.moves[-1].target)
    table.assert_shows(game.positions[-2])
    table.press("Close").assert_shows(game.position)


@always_everywhere
def test_a_graded_deal_and_the_deal_of_the_day(table):
    table.deal("braid").menu("Choose a deal")
    table.dialog.get_by_label("Hard").check()
    table.press("New deal")
    expect(table.page.locator("#facts")).to_contain_text("Hard deal")
    assert solve(table.saved().position, nodes=1_000_000).verdict == "winnable"
    table.menu("Choose a deal").press("Deal of the day")
    today = date.today()
    expect(table.page.locator("#facts")).to_contain_text(f"{today:%b} {today.day}")
    assert table.saved().deal_number == daily_deal("braid", today)
