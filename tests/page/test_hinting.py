"""Plans, comparing moves and skipping draws, by touch and by keys."""

from playwright.sync_api import expect

from backbone import Game, analyse, hint
from backbone.wording.reasons import percent
from tools.harness.wins import won_game

WIN = won_game("fort")


def test_a_double_tap_only_nudges_and_a_plan_is_stepped_through(sit):
    table = sit(size=(390, 844), has_touch=True)
    games = map(WIN.up_to, range(WIN.move_count - 15, WIN.move_count))
    game, found = next((game, it) for game in games if len((it := hint(game)).plan) > 1)
    box = table.load(game).page.locator("#tool-hint").bounding_box()
    table.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    table.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(table.message).to_contain_text("Press Hint again")
    table.page.keyboard.press("h")
    expect(table.message).to_contain_text(found.reason)
    table.press("Step through")
    for number in range(1, len(found.plan) + 1):
        expect(table.message).to_contain_text(f"Step {number} of {len(found.plan)}")
        table.page.keyboard.press("ArrowRight")
    expect(table.message).not_to_contain_text("Step")
    assert table.saved().moves == game.moves
    table.press("Take over")
    expect(table.page.locator("#transport")).to_be_hidden()
    assert table.saved().moves == [*game.moves, *found.plan]


def test_a_card_that_is_picked_up_shows_its_chances_until_the_position_changes(table):
    game = next(g for g in map(WIN.up_to, range(40)) if len(g.legal_moves()) > 1)
    table.call("change_settings", changes={"one_tap": True})
    table.load(game).menu("Compare moves", "coach")
    ranked, tags = analyse(game), table.page.locator(".tag")
    expect(tags).to_have_count(len({move.source for move, _ in ranked}))
    source = next(move.source for move, _ in ranked if move.target)
    table.pile(source).press("Enter")
    expect(table.message).to_contain_text("chances of winning")
    expect(tags).to_have_text([percent(it) for move, it in ranked if move.source == source])
    table.page.keyboard.press("d")
    expect(tags).to_have_count(0)
    assert table.moves() == [*map(str, game.moves), "draw"]


def test_a_shown_win_gives_reasons_skips_draws_and_steps_back(table):
    game = WIN.up_to(0)
    table.load(game)
    steps = table.call("winning_line", id=table.page.evaluate("history.state.id"))["steps"]
    first = next(at for at, _ in enumerate(steps) if all(s["routine"] for s in steps[at : at + 2]))
    end = next(at for at in range(first, len(steps)) if not steps[at]["routine"])
    table.menu("Show me a win", "coach")
    for at in range(first + 1):
        expect(table.message).to_contain_text(f"{len(steps) - at} moves to win")
        if at < first:
            table.page.keyboard.press("ArrowRight")
    table.press("Skip draws")
    words = f"{len(steps) - end} moves to win. {steps[end]['action']} {steps[end]['reason']}"
    expect(table.message).to_have_text(words)
    table.press("Previous move")
    expect(table.message).to_contain_text(f"{len(steps) - end + 1} moves to win. Draw")


def test_a_long_reason_on_a_phone_leaves_every_rank_in_view(sit):
    table, game = sit(size=(390, 844), has_touch=True), Game.deal("braid", 3)
    while not game.position.direction:
        game.play(hint(game).move)
    game = game.up_to(game.move_count - 1)
    table.load(game).page.keyboard.press("h")
    expect(table.message).to_contain_text("Press Hint again")
    table.page.keyboard.press("h")
    expect(table.message.locator(".aloft")).to_contain_text("Hint (no peeking): Move")
    expect(table.message).to_contain_text(hint(game).reason)
    above, below = table.message.locator(".aloft").bounding_box(), table.message.bounding_box()
    for name in game.position.piles:
        pile = table.pile(name).bounding_box()
        assert above["y"] + above["height"] < pile["y"] + 6
        assert pile["y"] + pile["height"] / 2 < below["y"]
