"""Players who tap twice, tap slowly, and hold the tablet by its edge."""

import random

import pytest
from playwright.sync_api import expect

from backbone.engine import assist
from tests.support.page.fingers import Fingers
from tests.support.pinned import first_where, stuck_game
from tests.support.sampling import slow
from tools.harness.wins import won_game

BUTTONS = """() => [...(document.querySelector("dialog") ?? document).querySelectorAll("button")]
  .map((button) => button.getBoundingClientRect())
  .filter((box) => box.width && box.top > 0 && box.bottom < innerHeight)
  .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""


@pytest.fixture
def tablet(table):
    return table.resize((820, 1180))


@pytest.fixture
def fingers(tablet):
    return Fingers(tablet)


def card(table, game, pile, depth=1):
    """The corner of a card, which shows even when it is covered."""
    serial = game.position.piles[pile][-depth].serial
    box = table.page.locator(f'.card[data-id="{serial}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["width"] * 0.15


def test_closing_a_panel_by_its_backdrop_presses_nothing_beneath(tablet, fingers):
    tablet.deal("braid", 7).play("draw")
    tablet.menu("Keyboard shortcuts")
    expect(tablet.dialog).to_contain_text("Draw or redeal")
    fingers.double_tap(tablet.page.locator("#tool-deal"))
    expect(tablet.dialog).to_have_count(0)
    tablet.pause()
    assert (tablet.saved().deal_number, tablet.moves()) == ("7", ["draw"])


@pytest.mark.parametrize(
    ("seed", "game_id", "length"),
    [(1, "backbone", 20), slow(2, "casket", 120), slow(3, "well", 120)],
)
def test_a_storm_of_stray_taps_loses_no_game_and_no_card(sit, start_server, seed, game_id, length):
    server, win, rng = start_server(), won_game(game_id), random.Random(seed)
    won = server.play(server.deal(game_id, win.deal_number), *win.moves)
    table = sit(server, size=(820, 1180), has_touch=True, motion=True).visit()
    fingers = Fingers(table)
    for _ in range(length):
        spots = table.page.evaluate(BUTTONS)
        if rng.random() < 0.15:
            table.page.keyboard.press(rng.choice([*"uurdfhtc", "Escape", "ArrowRight"]))
        elif rng.random() < 0.15:
            fingers.press(rng.choice(spots))
            fingers.slide(rng.choice(spots))
            fingers.lift()
        else:
            spot = rng.choice(spots)
            for gap in (None, 0.2, 0.5)[: rng.randint(1, 3)]:
                fingers.tap(spot, after=gap)
    for _ in range(2):  # a slow answer may still open something
        table.pause()
        for _ in range(3):
            table.page.keyboard.press("Escape")
    table.assert_shows(table.settle().saved().position)
    assert server("record", id=won["id"]) == win.to_record()
    assert "Traceback" not in server.stop()


def test_double_taps_open_a_menu_an_entry_and_a_tile_and_flip_a_switch_once(tablet, fingers):
    dialog = tablet.deal("braid").dialog

    def opens(control, heading):
        title = expect(dialog.locator("h2"))
        fingers.double_tap(control, between=lambda: title.to_have_text(heading))
        title.to_have_text(heading)

    opens(tablet.page.locator("#tool-menu"), "Menu")
    opens(dialog.get_by_role("button", name="Choose a game"), "Choose a game")
    opens(dialog.locator(".tile").first, "Backbone")
    tablet.page.keyboard.press("Escape")
    tablet.menu("Settings")
    fingers.double_tap(dialog.get_by_text("Four-colour deck"))
    tablet.pause()
    expect(dialog.get_by_label("Four-colour deck")).to_be_checked()


def test_a_double_tap_on_a_buried_card_plays_no_other(tablet, fingers):
    def on_a_run(position):
        moves = assist.home_moves(position)
        return [m for m in moves if m.source[0] == "t" and len(position.piles[m.source]) > 1]

    game, move = first_where("backbone", on_a_run)
    fingers.double_tap(card(tablet.load(game), game, move.source, 2))
    tablet.assert_shows(game.position)
    expect(tablet.message).to_contain_text("Only the top card")


def only_move(position, source):
    moves = [move for move in assist.useful_moves(position) if move.source == source]
    return moves[0] if len(moves) == 1 else None


def test_a_double_tap_on_a_card_that_can_go_home_does_not_bury_it(tablet, fingers):
    def coverable(position):
        moves = assist.home_moves(position)
        return [move for move in moves if move.source[0] == "r" and position.piles["w"]]

    game, move = first_where("casket", coverable)
    tablet.load(game)
    fingers.tap("w")
    fingers.double_tap(move.source)
    assert tablet.moves()[game.move_count :] == [str(move)]


def test_a_thumb_may_rest_on_the_table(tablet, fingers):
    box = tablet.deal("braid", 7).page.locator("#table").bounding_box()
    fingers.press((box["x"] + 2, box["y"] + box["height"] - 3), finger=1)
    for _ in range(2):
        fingers.tap("s")
    assert tablet.moves() == ["draw", "draw"]
    fingers.tap(tablet.page.locator("#tool-undo"))
    fingers.lift(1)
    assert tablet.moves() == ["draw"]


def first_replay(table):
    return table.settle().dialog.get_by_role("button", name="Replay").first


def test_a_panel_that_opens_under_the_finger_takes_no_tap(tablet, fingers):
    game = stuck_game()
    spot = fingers.point(tablet.load(game).button("Same deal"))
    tablet.page.keyboard.press("u")
    expect(tablet.panel).to_be_hidden()

    def end_the_game():
        tablet.page.keyboard.press("r")
        expect(tablet.panel).to_be_visible()

    fingers.double_tap(spot, gap=0.5, between=end_the_game).assert_shows(game.position)
    fingers.tap(spot)
    tablet.assert_state("playing")


def test_a_brisk_player_loses_no_press_while_answers_lag_and_cards_fly(sit):
    table = sit(size=(820, 1180), has_touch=True, motion=True).deal("braid", 7)
    table.page.evaluate(
        """() => { const send = fetch;
        const lag = () => new Promise((go) => setTimeout(go, 60));
        window.fetch = (...it) => lag().then(() => send(...it)); }"""
    )
    fingers = Fingers(table)
    for target in ["s"] * 8 + [table.button(name) for name in ["Undo"] * 4 + ["Redo"]]:
        fingers.tap(target, after=0.15)
    assert table.moves() == ["draw"] * 5
    for name in ("Menu", "History", "Replay", "Next move", "Next move", "Try again from here"):
        fingers.tap(table.button(name) if name != "Replay" else first_replay(table), after=0.3)
    assert table.moves() == ["draw"] * 2


def test_with_one_tap_play_a_tucked_pile_is_offered_for_looking_through(sit):
    game = won_game("casket").up_to(0)
    while len(game.position.piles["r1"]) < 30 or not only_move(game.position, "r1"):
        game.play("draw", "w-r1")
    table = sit(size=(390, 664), has_touch=True)
    table.server.choose(one_tap=True)
    Fingers(table.load(game)).tap("r1")
    expect(table.page.get_by_role("button", name="Look through")).to_be_visible()
    table.assert_shows(game.position)


def test_a_drop_just_below_a_row_counts_and_one_on_bare_felt_says_so(table):
    def onto_a_row(position):
        return [move for move in assist.useful_moves(position) if move.target[0] == "t"]

    game, move = first_where("backbone", onto_a_row)
    height = table.load(game).pile(move.target).bounding_box()["height"]
    felt, (x, y) = table.page.locator("#table").bounding_box(), table.centre(move.target)
    table.drag(move.source, (felt["x"] + 2, felt["y"] + felt["height"] - 2))
    expect(table.message).to_contain_text("went back")
    table.drag(move.source, (x, y + 1.3 * height))
    assert table.moves()[game.move_count :] == [str(move)]


def test_the_focus_returns_to_the_cards(table):
    game, _ = first_where("backbone", assist.finishing_moves)
    page, on_a_pile = table.load(game).page, expect(table.page.locator("[data-pile]:focus"))
    table.pile("s").focus()
    page.keyboard.press("c")
    table.panel.get_by_role("button", name="Close").press("Enter")
    on_a_pile.to_have_count(1)
    page.get_by_role("button", name="Finish").press("Enter")
    expect(table.panel.locator(".body")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#ending")).to_be_hidden()
    on_a_pile.to_have_count(1)
