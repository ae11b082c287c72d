"""Play a built site in Chromium: ask for a hint in each game named, and win it by taps.

    python -m tools.checks.built_site FOLDER [GAME ...]

With no game named, it plays them all.
"""

import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from backbone.engine import CATALOGUE
from tools.harness.page import SiteTable, Table, launch
from tools.harness.site_host import Host
from tools.harness.wins import won_game


def win(table: Table, game: str) -> None:
    won = won_game(game)
    table.deal(game, won.deal_number).press("Hint")
    expect(table.page.locator(".pile.hinted").first).to_be_visible()
    for move in won.moves:
        table.play(move)
    table.assert_state("won")
    print(f"{game}: won in {won.move_count} moves")


def main(folder: str, *games: str) -> None:
    with sync_playwright() as playwright, launch(playwright) as browser, Host(Path(folder)) as host:
        table = SiteTable(browser.new_page(reduced_motion="reduce"), host)
        for game in games or CATALOGUE:
            win(table, game)


if __name__ == "__main__":
    main(*sys.argv[1:])
