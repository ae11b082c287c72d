"""Retake the README's screenshot: Braid, with a hint and the outlook."""

import tempfile

from playwright.sync_api import expect, sync_playwright

from backbone import Game, fair_move
from tools import ROOT


def main() -> None:
    from tools.harness.page import Table, launch
    from tools.harness.server import Server

    game = Game.deal("braid", 12)
    while (move := fair_move(game)) and (game.score < 16 or not move.target.startswith("f")):
        game.play(move)
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        server = Server(home)
        try:
            page = launch(playwright).new_page(viewport={"width": 1366, "height": 768})
            table = Table(page, server).load(game)
            page.keyboard.press("o")
            expect(page.locator("#outlook")).to_contain_text("winnable")
            page.keyboard.press("h")
            expect(table.message).to_contain_text("Press Hint again")
            page.keyboard.press("h")
            expect(table.message).to_contain_text("Move the")
            page.screenshot(path=ROOT / "docs/players/screenshot.png")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
