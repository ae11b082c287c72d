"""Retake the pictures of the players' manual, from the real page at a tablet's size.

python -m tools.builds.screenshots [NAME ...]
"""

import argparse
import tempfile
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from backbone import Game, fair_move
from tools import ROOT
from tools.harness.page import Table, launch
from tools.harness.server import Server
from tools.harness.wins import won_game

FOLDER = ROOT / "docs/players/pictures"
TABLET = {"width": 1024, "height": 698}
LOST_BRAID = "game: braid\ndeal: 8\nmoves: h2-f1 draw draw draw w-f5 draw draw draw w-f3 draw draw"


def show_new_table(table: Table) -> None:
    table.visit("?game=backbone&deal=7")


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


def show_games(table: Table) -> None:
    table.visit().menu("Choose a game")
    expect(table.dialog).to_contain_text("Casket")


def show_hint(table: Table) -> None:
    game = Game.deal("braid", 12)
    while (move := fair_move(game)) and (game.score < 16 or not move.target.startswith("f")):
        game.play(move)
    table.load(game)
    for words in ("Press Hint again", "Move the"):
        table.page.keyboard.press("h")
        expect(table.message).to_contain_text(words)


def show_review(table: Table) -> None:
    table.server.on(table.server.load(LOST_BRAID), "review")  # Waits until the coach is ready.
    table.visit("?game=braid").menu("Review", tool="coach")
    table.press("Tell me why")


SCENES = {
    "table": show_new_table,
    "guide": show_guide,
    "moving": show_chosen_card,
    "games": show_games,
    "hint": show_hint,
    "review": show_review,
}


def save_picture(table: Table, name: str) -> None:
    """Save with a palette of 256 colours, which takes a third of the space."""
    table.page.mouse.move(0, 0)
    table.settle()
    picture = Image.open(BytesIO(table.page.screenshot())).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(
        FOLDER / f"{name}.png", optimize=True
    )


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
