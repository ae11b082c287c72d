"""A slip costs nothing, and what the page says is true."""

import pytest
from playwright.sync_api import expect

from backbone import Game
from tests.support.page_fixtures import everywhere
from tools.harness.wins import won_game


@pytest.mark.parametrize("slip", ["#tool-deal", "#tool-restart", "n", "link"])
@pytest.mark.parametrize("way_back", ["Undo", "Back to my game"])
def test_another_game_on_the_table_says_so_and_offers_the_way_back(table, slip, way_back):
    table.deal("braid", 7).play("draw")
    game, figures = table.saved(), table.server.figures("braid")
    for number in (8, 9):
        shown = table.page.evaluate("history.state.id")
        if slip == "link":
            table.visit(f"?game=braid&deal={number}&fbclid=IwAR0")
        else:
            table.page.keyboard.press(slip) if slip == "n" else table.page.click(slip)
        table.page.wait_for_function("(id) => history.state.id !== id", arg=shown)
        expect(table.message).to_contain_text("Your other game is kept")
    table.press(way_back)
    expect(table.message).to_contain_text("just as you left it")
    table.assert_shows(game.position)
    assert table.server.figures("braid") == figures


def test_a_move_in_one_tab_leaves_another_tabs_deal_alone(sit):
    first = sit().deal("braid", 7)
    first.play("draw")
    second = sit().visit("?game=braid&deal=8")
    first.play("draw")
    second.play("draw")
    assert (second.saved().deal_number, second.moves()) == ("8", ["draw"])


def test_the_last_game_is_continued_whatever_the_options_and_is_marked_as_half_played(
    sit, start_server
):
    table = sit(start_server()).deal("backbone-short", 7)
    table.play("draw")
    table.deal("fort").page.click("#title button")
    table.dialog.get_by_role("button", name="Half played: Backbone, short").click()
    table.dialog.get_by_text("Options").click()
    table.dialog.get_by_label("Redeals").select_option("4")
    table.press("Continue last game")
    expect(table.dialog).to_have_count(0)
    assert (table.saved().id, table.moves()) == ("backbone-short", ["draw"])
    table.deal("well").menu("Choose a deal")
    expect(table.dialog).to_contain_text("Kind of deal")
    expect(table.dialog.get_by_role("button", name="Continue last game")).to_have_count(0)


def test_a_slow_search_for_a_deal_shows_and_closing_it_calls_it_off(table):
    held = []
    table.server.choose(level="hard")
    table.deal("fort", 7).page.route("**/find_deal?*", lambda route: held.append(route))
    table.page.click("#tool-deal")
    expect(table.dialog).to_contain_text("Finding a hard deal")
    table.press("Close")
    held[0].fulfill(json={"result": None})
    table.pause()
    assert table.saved().deal_number == "7"
    expect(table.message).not_to_contain_text("Finding")


def test_changed_options_have_no_odds_are_kept_and_a_typed_number_is_dealt(table):
    table.deal("braid", 7).menu("Choose a deal")
    expect(table.dialog).to_contain_text("can be won. The fair player")
    table.dialog.get_by_text("Options").click()
    table.dialog.get_by_label("Cards in the braid").select_option("30")
    for untruth in ("twenty", "of deals tried"):
        expect(table.dialog).not_to_contain_text(untruth)
    table.press("Close")
    expect(table.message).to_contain_text("options that you changed")
    table.menu("Choose a deal")
    table.dialog.get_by_label("Deal number").fill("123")
    table.dialog.get_by_role("button", name="New deal").click()
    expect(table.dialog).to_have_count(0)
    table.assert_shows(Game.deal("braid", 123, braid=30).position)


def test_resetting_the_code_asks_first(sit, start_server):
    server = start_server("--lan")
    table = sit(server)
    table.page.goto(server.address)
    table.visit().menu("Play on a tablet")
    field = table.dialog.get_by_label("Link for joining")
    link = field.input_value()
    table.press("Reset the code…")
    table.press("Keep the code")
    expect(field).to_have_value(link)
    table.press("Reset the code…")
    table.press("Reset, and shut other devices out")
    expect(field).not_to_have_value(link)


def test_settings_follow_between_devices_and_a_change_that_fails_is_not_ticked(sit):
    first, second = sit().deal("braid"), sit().visit()
    first.page.click("#tool-outlook")
    expect(second.page.locator("#outlook")).to_be_visible()
    second.page.route("**/change_settings?*", lambda route: route.abort())
    second.menu("Settings")
    for label in ("Quiet sounds", "Dark"):
        second.dialog.get_by_label(label).click()
        expect(second.dialog.locator(".fault")).to_contain_text("isn't answering")
        expect(second.dialog.get_by_label(label)).not_to_be_checked()


def test_only_time_near_the_players_own_input_is_counted(sit):
    table, onlooker = sit(), sit()
    for window in (table, onlooker):
        window.page.clock.install(time=0)
    table.deal("braid")
    onlooker.visit()
    for window in (table, onlooker):
        window.page.clock.pause_at(600)
    table.play("draw")
    onlooker.page.clock.run_for(5000)
    expect(onlooker.pile("w")).to_have_attribute("data-count", "1")
    for window in (table, onlooker):
        window.page.clock.fast_forward("02:00:00")
    expect(table.page.locator("#clock")).to_have_text("Time 1:00")
    assert onlooker.page.locator("#clock").text_content() == "Time 0:00"
    table.play("draw")
    assert table.server("open_link")["table"]["seconds"] == pytest.approx(60)


def test_the_clock_is_saved_as_it_runs_and_stops_with_the_server(sit, start_server):
    server = start_server()
    table = sit(server)
    table.page.clock.install(time=0)
    table.deal("braid").page.clock.pause_at(600)
    table.play("draw")
    with table.page.expect_response(lambda it: (it.request.post_data_json or {}).get("seconds")):
        table.page.clock.run_for(4100)
    server.kill()
    banner = table.page.locator("#banner")
    while not banner.inner_text():
        table.page.clock.run_for(1000)
        table.page.wait_for_timeout(100)
    stopped_at = table.page.locator("#clock").text_content()
    table.page.clock.fast_forward(90_000)
    assert table.page.locator("#clock").text_content() == stopped_at
    server.start()
    assert server("open_link")["table"]["seconds"] > 0


def test_an_imported_win_claims_no_time(table):
    notice = table.load(won_game("fort")).page.locator("#ending")
    expect(notice).to_contain_text("imported")
    assert "0:00" not in notice.inner_text()
    assert "You won" not in notice.inner_text()


def test_a_corrected_file_and_a_pasted_link_are_imported(table, tmp_path):
    record = tmp_path / "game.txt"
    table.deal("braid").menu("Share")
    for text in ("game: wel", "game: well\ndeal: 5"):
        record.write_text(text)
        with table.page.expect_file_chooser() as chooser:
            table.dialog.get_by_text("Open a record file").click()
        with table.page.expect_response("**/import_record?*"):
            chooser.value.set_files(record)
    expect(table.page.locator("#title")).to_have_text("Well")
    table.menu("Share")
    table.dialog.get_by_label("Paste a record").fill("http://localhost:8642/?game=fort&deal=77")
    table.press("Import")
    expect(table.page.locator("#title")).to_have_text("Fort")


def test_only_the_last_thing_copied_says_so(sit):
    table = sit(permissions=["clipboard-write"]).deal("braid")
    table.menu("Share")
    table.press("Copy link")
    table.press("Copy record")
    expect(table.dialog.get_by_text("copied")).to_have_text("The record is copied.")


def test_a_game_that_is_not_being_saved_is_not_said_to_be(sit, start_server, tmp_path):
    (tmp_path / "home").touch()
    server = start_server()
    table = sit(server).visit()
    server.kill()
    expect(table.page.locator("#banner")).to_contain_text("could not be saved")


def test_a_hint_asked_for_while_the_coach_gets_ready_comes_for_the_new_position(table):
    preparing = {"failure": {"kind": "preparing", "message": ""}}
    held, page = [], table.deal("braid", 7).page
    page.route("**/hint?*", lambda route: route.fulfill(json=preparing), times=1)
    page.route("**/wait_for_coach?*", lambda route: held.append(route), times=1)
    page.click("#tool-hint")
    expect(table.message).to_contain_text("getting ready")
    table.play("draw")
    held[0].continue_()
    expect(table.message).to_contain_text("Hint (no peeking)")


def test_a_slow_hint_says_so(table):
    table.deal("braid").page.route("**/hint?*", lambda route: None)
    table.page.click("#tool-hint")
    expect(table.message).to_contain_text("thinking")


@everywhere
def test_a_backup_is_saved_and_restored_and_a_bad_file_is_refused(sit, afresh):
    table = sit(afresh()).deal("casket", 424242)
    table.play("draw")
    table.menu("Back up")
    with table.page.expect_download() as download:
        table.press("Save a backup")
    other = sit().deal("fort")
    other.menu("Back up")
    chooser = other.dialog.get_by_label("Restore from a backup")
    chooser.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"game: fort"})
    expect(other.dialog.locator(".fault")).to_contain_text("not a Backbone backup")
    chooser.set_input_files(download.value.path())
    expect(other.dialog).to_contain_text("New games: 1.")
    other.press("Close")
    other.assert_shows(table.saved().position)
