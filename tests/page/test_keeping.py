"""Choosing, keeping, sharing and coming back to games."""

from playwright.sync_api import expect

from backbone import Game
from backbone.store.database import FILE_NAME
from backbone.survey.odds import odds
from tests.support.page_fixtures import always_everywhere, everywhere
from tools.harness.wins import won_game


@everywhere
def test_a_game_is_picked_with_its_options_and_its_rules_follow_them(table):
    table.deal("backbone").page.click("#title button")
    expect(table.dialog.locator(".tile")).to_have_count(9)
    tile = table.dialog.get_by_role("button", name="Der lange Zopf")
    solver, fair = (odds("long-braid")[player] for player in ("solver", "fair"))
    expect(tile).to_contain_text(f"{int(100 * solver['rate'])}% of deals tried can be won")
    tile.click()
    expect(table.dialog).to_contain_text(f"won {fair['won']:,} of {fair['deals']:,}")
    table.dialog.get_by_text("Options").click()
    table.dialog.get_by_label("Redeals").select_option("4")
    table.dialog.get_by_label("Deal number").fill("nine")
    table.press("Deal this number")
    expect(table.dialog.locator(".fault")).to_contain_text("not a deal number")
    table.dialog.get_by_label("Deal number").fill("99999999999999999999")
    table.press("Deal this number")
    expect(table.page.locator("#facts")).to_contain_text("99999999999999999999")
    table.assert_shows(Game.deal("long-braid", 10**20 - 1, redeals=4).position)
    table.page.click("#tool-rules")
    expect(table.dialog).to_contain_text("You have 4 redeals")


@everywhere
def test_a_link_leads_to_its_deal_and_a_bad_one_says_why(table):
    table.deal("fort", 77, take_back=True).menu("Share")
    link = table.dialog.get_by_label("Link to this deal").input_value()
    table.deal("fort", 78).visit(link.split("/")[-1])
    table.assert_shows(Game.deal("fort", 77, take_back=True).position)
    table.visit("?game=<b>fort</b>x&deal=1")
    expect(table.page.locator("#banner")).to_contain_text("no game called “<b>fort</b>x”")


@always_everywhere
def test_records_go_out_and_come_in_and_a_bad_one_changes_nothing(table):
    game, other = won_game("casket").up_to(9), won_game("well").up_to(5)
    table.load(game).menu("Share")
    with table.page.expect_download() as download:
        table.press("Save as a file")
    assert download.value.path().read_text() == game.to_record()
    table.dialog.get_by_label("Paste a record or a link").fill(
        "game: well\ndeal: 1\nmoves: <i>x</i>"
    )
    table.press("Import")
    expect(table.dialog.locator(".fault")).to_contain_text("Line 3: “<i>x</i>” is not a move")
    assert table.saved().to_record() == game.to_record()
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": other.to_record().encode("utf-16")}
    table.dialog.get_by_label("Open a record file").set_input_files(file)
    expect(table.page.locator("#title")).to_have_text("Well")
    table.assert_shows(other.position)


def test_a_past_game_is_counted_replayed_resumed_and_dealt_again(sit, start_server):
    game = won_game("fort").up_to(6)
    table = sit(start_server()).deal("fort", game.deal_number)
    for move in game.moves:
        table.play(move)
    table.deal("fort", 2)
    table.menu("Progress")
    expect(table.dialog.locator(".tally")).to_contain_text("Played1Won0\u00a0(0%)")
    table.press("Close")
    table.menu("History")
    table.press("Replay")
    expect(table.message).to_contain_text("Move 1 of 6")
    table.press("Next move")
    expect(table.message).to_contain_text("Move 2 of 6")
    table.assert_shows(game.positions[1])
    table.press("Close")
    table.assert_shows(Game.deal("fort", 2).position)
    for action, position in [("Resume", game.position), ("Deal again", game.positions[0])]:
        table.menu("History")
        table.press(action)
        expect(table.dialog).to_have_count(0)
        table.assert_shows(position)


def test_the_page_says_when_the_server_is_away_and_goes_on_when_it_is_back(sit, start_server):
    server = start_server()
    table = sit(server).deal("braid", 7)
    table.play("draw")
    server.kill()
    table.play("draw")
    expect(table.page.locator("#banner")).to_contain_text("isn't answering. Your game is saved")
    server.start()
    expect(table.page.locator("#banner")).to_be_empty()
    table.play("draw")
    assert table.moves() == ["draw", "draw"]


def test_the_player_is_told_of_a_damaged_database(sit, start_server, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / FILE_NAME).write_text("scribbles" * 99)
    table = sit(start_server()).visit()
    expect(table.page.locator("#banner")).to_contain_text("set aside")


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


@everywhere
def test_a_backup_is_saved_and_restored_and_a_bad_file_is_refused(sit, start_server, table):
    other, table = table, sit(start_server()).deal("casket", 424242)
    table.play("draw")
    table.menu("Back up")
    with table.page.expect_download() as download:
        table.press("Save a backup")
    other.deal("fort").menu("Back up")
    chooser = other.dialog.get_by_label("Restore from a backup")
    chooser.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"game: fort"})
    expect(other.dialog.locator(".fault")).to_contain_text("not a Backbone backup")
    chooser.set_input_files(download.value.path())
    expect(other.dialog).to_contain_text("1 game was added")
    other.press("Close").assert_shows(table.saved().position)
    with other.page.expect_download():
        other.menu("Back up").press("Save a backup")
