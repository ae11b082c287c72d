"""Retake the pictures of the players' manual, from the real page at a tablet's size.

python -m tools.builds.screenshots [NAME ...]
"""

import argparse
import tempfile
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from backbone import Game, fair_move
from backbone.service.challenges import Challenge, write_link
from tools import ROOT
from tools.harness.careless import play_carelessly
from tools.harness.long_history import backup_of
from tools.harness.page import Table, launch
from tools.harness.server import Server
from tools.harness.wins import won_game

FOLDER = ROOT / "docs/players/pictures"
TABLET = {"width": 1024, "height": 698}
DECEMBER_2026 = 1_796_200_000_000  # in milliseconds
LOST_BRAID = "game: braid\ndeal: 8\nmoves: h2-f1 draw draw draw w-f5 draw draw draw w-f3 draw draw"


def show_welcome(table: Table) -> None:
    expect(table.visit().panel).to_contain_text("Nine games")


def show_guide(table: Table) -> None:
    table.deal("braid")
    table.menu("Guided first game", tool="coach")
    expect(table.panel).to_be_visible()


def show_chosen_card(table: Table) -> None:
    win = won_game("backbone")
    count, move = next(
        (count, move)
        for count, move in enumerate(win.moves)
        if count > 20 and move.source == "w" and move.target.startswith("t")
    )
    table.load(win.up_to(count))
    table.page.mouse.click(*table.centre(move.source))


def show_coach(table: Table) -> None:
    table.load(won_game("casket").up_to(60)).press("Coach")


def show_hint(table: Table) -> None:
    game = Game.deal("braid", 12)
    while (move := fair_move(game)) and (game.score < 16 or not move.target.startswith("f")):
        game.play(move)
    table.load(game)
    table.page.keyboard.press("h")
    expect(table.message).to_contain_text("Press Hint again")
    table.page.keyboard.press("h")
    table.press("Why?")
    expect(table.panel).to_contain_text("The coach has seen no hidden card")


def show_review(table: Table) -> None:
    table.server.on(table.server.load(LOST_BRAID), "review")  # Waits until the coach is ready.
    table.visit("?game=braid").menu("Review", tool="coach")
    table.press("Tell me why")
    expect(table.panel).to_contain_text("Chance of winning")


def show_report(table: Table) -> None:
    table.server.win(play_carelessly(Game.deal("backbone", 2)), seconds=754)
    expect(table.visit().panel).to_contain_text("The coach104")


def show_progress(table: Table) -> None:
    games = [Game.deal("braid", deal) for deal in range(21, 45)]
    for number, game in enumerate(games):  # A player who is careless in less and less of each game.
        while game.move_count < 12 * number and (move := fair_move(game, 1, memory=False)):
            game.play(move)
        play_carelessly(game)
    table.server.restore(backup_of(games, len(games), DECEMBER_2026))
    while table.server("judge_older", game="braid"):
        pass
    table.deal("braid").menu("Progress")


def show_lesson(table: Table) -> None:
    table.deal("backbone").menu("Lessons", tool="coach").press("Next lesson")
    expect(table.panel).to_contain_text("An example from Backbone")


def show_friend(table: Table) -> None:
    win = won_game("braid")
    theirs = Challenge(play_carelessly(win.up_to(60)), "Anna", 735, had_help=False, used_undo=True)
    table.server.win(win, seconds=842)
    table.visit(write_link(theirs)).press("See both games")


def show_real_cards(table: Table) -> None:
    table.deal("braid").menu("Set up my table")
    for answer in (
        *("Braid", "Round 1", "4", "Upwards ↑"),
        *("7 of clubs", "4 of clubs", "9 of spades", "It's empty", "6 of hearts"),
        *("4 of hearts", "5 of diamonds", "It's empty"),
        *("2 of spades", "queen of diamonds", "jack of clubs", "5 of hearts"),
        *("king of hearts", "8 of diamonds", "ace of clubs", "10 of hearts"),
    ):
        table.pause()  # or a key in the last one's place would be taken for a double tap
        table.press(answer)


SCENES = {
    "real-cards": show_real_cards,
    "welcome": show_welcome,
    "guide": show_guide,
    "moving": show_chosen_card,
    "coach": show_coach,
    "hint": show_hint,
    "review": show_review,
    "lesson": show_lesson,
    "friend": show_friend,
    "report": show_report,
    "progress": show_progress,
}


def save_picture(table: Table, name: str) -> None:
    """Save as WebP, which takes a tenth of a PNG's space."""
    table.page.mouse.move(0, 0)
    table.settle()
    picture = Image.open(BytesIO(table.page.screenshot())).convert("RGB")
    picture.save(FOLDER / f"{name}.webp", quality=85, method=6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", default=list(SCENES), metavar="NAME")
    names = parser.parse_args().names
    if unknown := set(names) - set(SCENES):
        parser.error(f"There is no picture called {min(unknown)}.")
    with sync_playwright() as playwright, launch(playwright) as browser:
        for name in names:
            # A new data folder each time, so that no picture shows an earlier one's games.
            with tempfile.TemporaryDirectory() as home, browser.new_page(viewport=TABLET) as page:
                server = Server(home)
                try:
                    table = Table(page, server)
                    SCENES[name](table)
                    save_picture(table, name)
                finally:
                    server.stop()


if __name__ == "__main__":
    main()
