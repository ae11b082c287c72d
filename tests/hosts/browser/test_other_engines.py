"""The site in real Firefox and WebKit."""

import pytest

from backbone import Game, fair_move
from tests.support.page_fixtures import slow

GAME = Game.from_record("game: backbone\ndeal: 7\nmoves: draw")
DRAWN = '#table[data-state] [data-pile="w"][data-count="1"]'


@pytest.mark.parametrize("other_browser", [slow("firefox"), "webkit"], indirect=True)
def test_a_move_is_made_and_kept_and_a_hint_comes(other_browser, host):
    other_browser.visit(f"{host.url}/?game=backbone&deal=7")
    other_browser.wait_for("#table[data-state]")
    other_browser.click('[data-pile="s"]')
    other_browser.wait_for(DRAWN)
    other_browser.visit(f"{host.url}/")
    other_browser.wait_for(DRAWN)
    other_browser.click("#tool-hint")
    other_browser.wait_for(f'.hinted[data-pile="{fair_move(GAME).source or "s"}"]')
