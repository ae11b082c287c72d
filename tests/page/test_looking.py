"""Looking is not playing."""

import pytest
from playwright.sync_api import expect

from backbone import Game
from tests.support.page_fixtures import everywhere
from tools.harness.wins import won_game

WIN = won_game("fort")
PLAYERS = ["Show me a win", "Watch the fair player"]


def near_the_end(table):
    """The pinned win, twenty moves short, with a move to redo."""
    table.load(WIN.up_to(WIN.move_count - 19)).page.click("#tool-undo")
    return table.settle().saved()


@everywhere
def test_every_control_acts_on_the_replay_and_not_on_the_hidden_game(table):
    game = WIN.up_to(6)
    table.load(game).deal("backbone", 7).play("draw")
    table.menu("History")
    table.dialog.get_by_role("group", name="Fort").first.get_by_text("Replay").click()
    expect(table.message).to_contain_text("Move 1 of 6")
    for key, at in [("ArrowRight", 1), ("r", 2), ("r", 3), ("u", 2), ("ArrowLeft", 1)]:
        table.page.keyboard.press(key)
        expect(table.message).to_contain_text(f"Move {at + 1} of 6")
    table.assert_shows(game.positions[1])
    table.page.click("#tool-hint")
    expect(table.message).to_contain_text("Hint")
    table.page.click("#tool-rules")
    expect(table.dialog).to_contain_text("Rules of Fort")
    table.press("Close")
    table.menu("Share")
    expect(table.dialog.get_by_label("This game's record")).to_have_value(game.to_record())
    table.press("Close")
    table.pile("s").click()
    expect(table.message).to_contain_text("only looking")
    assert (table.saved().id, table.moves()) == ("backbone", ["draw"])
    table.page.click("#tool-restart")
    expect(table.page.locator("#transport")).to_be_hidden()
    table.assert_shows(game.positions[0])


@pytest.mark.parametrize("player", PLAYERS)
@everywhere
def test_watching_to_the_end_leaves_the_players_game_as_it_was(table, player):
    game, figures = near_the_end(table), table.call("statistics")
    table.menu(player, "coach")
    table.page.get_by_label("Speed").select_option("Rush")
    table.page.evaluate(
        """() => { window.sizes = new Set();
        new ResizeObserver(([it]) => sizes.add(it.contentRect.height))
          .observe(document.getElementById("table")); }"""
    )
    table.press("Play")
    expect(table.message).to_contain_text("That wins")
    assert table.page.evaluate("sizes.size") == 1
    expect(table.page.locator("#ending")).to_be_hidden()
    table.press("Close")
    table.assert_shows(game.position)
    expect(table.page.locator("#tool-redo")).to_have_attribute("aria-disabled", "false")
    assert table.call("statistics") == figures


@pytest.mark.parametrize("player", PLAYERS)
def test_taking_over_plays_what_was_shown_and_no_more(table, player):
    game = near_the_end(table)
    table.menu(player, "coach")
    forward = table.page.get_by_role("button", name="Next move")
    expect(forward).to_have_attribute("aria-disabled", "false")
    with table.page.expect_response("**/look?*"):
        forward.click()
    table.pause()
    table.press("Take over")
    expect(table.page.locator("#transport")).to_be_hidden()
    assert len(table.moves()) == game.move_count + 1
    table.assert_shows(table.saved().position)


@everywhere
def test_trying_again_from_a_win_keeps_the_win(table):
    table.load(WIN).menu("History")
    table.dialog.get_by_text("Replay").first.click()
    table.press("Try again from here")
    table.assert_state("playing")
    table.play("draw")
    latest, earlier, *_ = table.call("history")["games"]
    assert (latest["move_count"], earlier["move_count"], earlier["won"]) == (1, WIN.move_count, 1)


def test_a_review_that_leaves_a_range_offers_to_look_longer(table):
    vague = {"last_winnable": 0, "first_unwinnable": None, "headline": "", "settled": False}
    game = Game.deal("fort", WIN.deal_number)
    game.play("draw", "draw")
    table.load(game).page.route(
        "**/review?*", lambda route: route.fulfill(json={"result": vague}), times=1
    )
    table.menu("Review", "coach")
    with table.page.expect_request(lambda it: "review" in it.url and it.post_data_json["longer"]):
        table.press("Look longer")
    expect(table.page.locator(".verdict")).to_contain_text("can still be won")
    expect(table.page.get_by_role("button", name="Look longer")).to_have_count(0)
