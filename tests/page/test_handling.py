"""Picking cards up and putting them down."""

import pytest
from playwright.sync_api import expect

from backbone import Card, Game
from backbone.engine import Kind, assist
from tests.support.page_fixtures import everywhere
from tests.support.pinned import first_where, stuck_game
from tests.support.sampling import slow
from tools.harness.wins import won_game

BADGE = "it => it.innerText + getComputedStyle(it, '::after').content"


@pytest.mark.parametrize("game_id", ["backbone", "well", slow("braid"), slow("casket")])
def test_cards_are_dragged(table, game_id):
    game = won_game(game_id).up_to(25)
    table.deal(game_id, game.deal_number)
    for move in game.moves:
        table.drag(move.source, move.target) if move.target else table.play(move)
    table.assert_shows(game.position)


def test_a_chosen_card_shows_its_targets_and_its_copies(table):
    def copies(position):
        shown = position.piles["r1"] + position.piles["r2"]
        moves = position.legal_moves()
        return [m for m in moves if m.source == "w" and position.piles["w"][-1] in shown]

    game, _ = first_where("backbone", copies)
    table.load(game).pile("w").click()
    targets = table.settle().page.locator(".pile.target")
    assert {each.get_attribute("data-pile") for each in targets.all()} == {
        move.target for move in game.legal_moves() if move.source == "w"
    }
    expect(table.page.locator(".twin")).to_have_attribute(
        "data-face", str(game.position.piles["w"][-1])
    )


@everywhere
def test_a_refusal_is_shown_and_spoken(table):
    table.deal("backbone", 1).drag("t1", "t2")
    for where in ("#message", "#speech"):
        expect(table.page.locator(where)).to_contain_text("Rows build down in suit")
    table.assert_shows(Game.deal("backbone", 1).position)


def test_a_double_tap_sends_a_card_home(table):
    game, move = first_where("backbone", assist.home_moves)
    table.load(game).pile(move.source).dblclick()
    assert table.moves()[game.move_count :] == [str(move)]


def test_one_tap_play(table):
    def only(position):
        moves = assist.useful_moves(position)
        return [m for m in moves if [each.source for each in moves].count(m.source) == 1]

    game, move = first_where("backbone", only)
    table.server.choose(one_tap=True)
    table.load(game).pile(move.source).click()
    assert table.moves()[game.move_count :] == [str(move)]


@everywhere
def test_a_run_is_dragged_as_one_undo_step(table):
    game, (source, count, target) = first_where("backbone", assist.legal_runs)
    card = game.position.piles[source][-count]
    box = table.load(game).page.locator(f'[data-id="{card.serial}"]').bounding_box()
    table.drag((box["x"] + 20, box["y"] + 10), target)
    assert table.saved().position.piles[target][-count:] == game.position.piles[source][-count:]
    table.page.click("#tool-undo")
    table.assert_shows(game.position)


def test_a_pile_can_be_looked_through_but_not_a_reserve_of_well(table):
    game = won_game("well").up_to(30)
    table.load(game).pile("r1").click(button="right")
    expect(table.message).to_contain_text("can't be looked through")
    waste = max(("w1", "w2", "w3"), key=lambda name: len(game.position.piles[name]))
    table.pile(waste).click()
    table.press("Look through")
    expect(table.dialog.get_by_role("img")).to_have_count(len(game.position.piles[waste]))


@pytest.mark.parametrize("game_id", ["backbone", "casket", slow("big-braid"), slow("well")])
def test_triple_clicks_on_every_pile_lose_no_card(table, game_id):
    game = won_game(game_id).up_to(40)
    table.load(game).page.emulate_media(reduced_motion="no-preference")
    for name in game.position.piles:
        table.page.mouse.click(*table.centre(name), click_count=3)
    table.assert_shows(table.settle().saved().position)


@everywhere
def test_quick_undos_and_redos_strand_no_card(table):
    game = won_game("well").up_to(80)
    table.load(game).page.emulate_media(reduced_motion="no-preference")
    for key in "u" * 50 + "r" * 50 + "ur" * 10 + "u" * 7:
        table.page.keyboard.press(key)
    table.assert_shows(game.positions[73])


def test_a_drag_during_the_finish_strands_no_card_and_the_win_is_celebrated(table):
    game, _ = first_where("backbone", assist.finishing_moves)
    table.load(game).page.emulate_media(reduced_motion="no-preference")
    table.button("Finish").click()
    table.page.wait_for_selector(".fountain", state="attached")
    table.drag("f1", "t1")
    assert table.saved().is_won
    table.assert_shows(table.saved().position)


def test_a_touch_drag_moves_the_card_and_not_the_page(sit):
    game, move = first_where("backbone", assist.useful_moves)
    table = sit(size=(390, 844), has_touch=True, is_mobile=True).load(game)
    (x, y), (to_x, to_y) = table.centre(move.source), table.centre(move.target)
    touch = table.page.context.new_cdp_session(table.page)
    for kind, points in [
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": x, "y": y + 150}]),
        ("touchMove", [{"x": to_x, "y": to_y}]),
        ("touchEnd", []),
    ]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert table.moves()[game.move_count :] == [str(move)]
    assert table.page.evaluate("[scrollY, visualViewport.pageTop]") == [0, 0]


@everywhere
def test_a_stuck_game_says_so_and_offers_a_way_on(table):
    game = stuck_game()
    table.load(game).assert_state("stuck")
    notice = table.panel
    expect(notice).to_contain_text("No useful moves remain")
    table.press("Undo")
    table.assert_state("playing")
    expect(notice).to_be_hidden()
    table.page.click("#tool-redo")
    notice.get_by_role("button", name="Same deal").click()
    table.assert_state("playing")
    table.assert_shows(game.positions[0])


@pytest.mark.parametrize("game_id", ["backbone", "braid", "fort", "well"])
def test_a_foundation_shows_the_card_that_it_wants_next_or_nothing(table, game_id):
    position = won_game(game_id).positions[150]
    table.load(won_game(game_id).up_to(150))
    badges = 0
    for name in position.rules.names(Kind.FOUNDATION):
        codes = position.rules.intake(position, position.rules.piles[name]).codes
        wanted = [Card.from_code(code).label for code in codes if position.piles[name]]
        badge = table.pile(name).locator(".count").evaluate(BADGE).strip('"↑↓')
        assert badge == (wanted[0] if len(wanted) == 1 else "")
        badges += bool(badge)
    assert badges
