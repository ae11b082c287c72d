"""Every game is won on the page, by mouse, by touch or by keys."""

from itertools import cycle, groupby

import pytest
from playwright.sync_api import expect

from backbone.engine import CATALOGUE, REDEAL
from backbone.wording import pile_onto, pile_title
from tests.support.sampling import slow
from tools.harness.page import SCREENS
from tools.harness.wins import won_game

SIZES = dict(zip(CATALOGUE, cycle(SCREENS[:4])))
FAMILIES = [id for id, variant in CATALOGUE.items() if id == variant.family]
SERVED = [slow("server", id, size) for id, size in SIZES.items()]
ON_THE_SITE = [("site", "backbone", SCREENS[2]), slow("site", "very-well", SCREENS[3])]
ACT = """async (moves) => {
  const [{ call }, { adopt }] = await Promise.all(["api.js", "state/game.js"].map(module));
  let game = app.state.table;
  for (const move of moves) {
    const { id, revision } = game;
    ({ table: game } = await call("act", { id, revision, action: "move", move }));
  }
  app.dispatch({ now: (state) => adopt(state, { table: game }) });
}"""


def win_on_the_page(table, win, size, is_tapped):
    """Moves that are not tapped are sent by the page, but not drawn, which is most of the cost."""
    is_touch = size != (1366, 768)
    table.resize(size).deal(win.id, win.deal_number)
    for tapped, numbered in groupby(enumerate(win.moves), key=lambda each: is_tapped(each[0])):
        moves = [str(move) for _, move in numbered]
        if tapped:
            for move in moves:
                table.play(move, table.page.touchscreen.tap if is_touch else None)
        else:
            table.run(ACT, moves)
            table.settle()
    assert table.saved().moves == win.moves
    table.assert_state("won")
    expect(table.page.locator("#ending")).to_contain_text("You won!")


@pytest.mark.slow
@pytest.mark.parametrize("game_id", FAMILIES)
def test_each_family_is_won_by_taps_alone(table, game_id):
    win_on_the_page(table, won_game(game_id), SIZES[game_id], lambda number: True)


@pytest.mark.parametrize(("place", "game_id", "size"), SERVED + ON_THE_SITE)
def test_a_game_is_won_with_each_pile_tapped_as_source_and_as_target(table, game_id, size):
    win, firsts = won_game(game_id), {}
    for number, move in enumerate(win.moves):
        firsts.setdefault(("from", move.source), number)
        firsts.setdefault(("to", move.target), number)
        if move == REDEAL:
            firsts["redeal", number] = number
    tapped = {*firsts.values(), win.move_count - 1}
    win_on_the_page(table, win, size, tapped.__contains__)


@pytest.mark.parametrize("start", [-30, slow(0)])
def test_a_game_is_won_by_keys_and_announcements_alone(table, start):
    win = won_game("very-well")
    page = table.deal(win.id, win.deal_number).page
    table.run(ACT, [str(move) for move in win.moves[:start]])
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

    for move in win.moves[start:]:
        if move.target:
            seek(rules.piles[move.source])
            seek(rules.piles[move.target])
            table.settle()
            assert f" {pile_onto(rules, rules.piles[move.target])}." in speech.inner_text()
        else:
            page.keyboard.press("d")
    expect(speech).to_contain_text("You won!")
