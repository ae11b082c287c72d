"""The page is played by click and drag in real Firefox and WebKit."""

import os
import time

import pytest

from backbone import Game
from tests.support import other_browsers
from tests.support.sampling import slow
from tools.harness.server import until
from tools.harness.wins import won_game

MOVES = 8
DOUBLE_TAP_SECONDS = 0.6  # A second click on the stock that comes sooner may be ignored.
COUNTS = """() => Object.fromEntries(
  [...document.querySelectorAll("[data-pile]")].map((p) => [p.dataset.pile, +p.dataset.count]),
)"""
# Piles whose top card is not drawn where their button is, or lies off the table.
ASTRAY = """async () => {
  await Promise.allSettled(document.getAnimations().map((it) => it.finished));
  const felt = document.getElementById("table").getBoundingClientRect();
  return [...document.querySelectorAll("[data-pile]")].filter((pile) => {
    const cards = [...document.querySelectorAll(`.card[data-in="${pile.dataset.pile}"]`)];
    const top = cards.sort((a, b) => a.style.zIndex - b.style.zIndex).at(-1) ?? pile;
    const [card, box] = [top, pile].map((each) => each.getBoundingClientRect());
    const isOnFelt = card.left >= felt.left && card.right <= felt.right
      && card.top >= felt.top && card.bottom <= felt.bottom;
    return !isOnFelt || card.width < 44 || Math.hypot(card.x - box.x, card.y - box.y) > 1.5;
  }).map((pile) => pile.dataset.pile);
}"""


def pile(name):
    return f'[data-pile="{name}"]'


def play(browser, server, win, start, end):
    """Play part of a win, dragging and clicking in turn, and see each position appear."""
    table = server.load(win.up_to(start))
    browser.visit(f"{server.url}/?game={win.id}")
    browser.wait_for("#table[data-state]")
    assert not browser.evaluate("() => Boolean(document.getElementById('old-browser'))")
    assert browser.evaluate(ASTRAY) == []
    for at in range(start, end):
        move = win.moves[at]
        if not move.target:
            time.sleep(DOUBLE_TAP_SECONDS * (not win.moves[at - 1].target))
            browser.click(pile("s"))
        elif at % 2:
            browser.drag(pile(move.source), pile(move.target))
        else:
            browser.click(pile(move.source))
            browser.wait_for(pile(move.target) + ".target")
            browser.click(pile(move.target))
        counts = {name: len(cards) for name, cards in win.positions[at + 1].piles.items()}
        until(lambda counts=counts: browser.evaluate(COUNTS) == counts)
        assert browser.evaluate(ASTRAY) == []
    saved = Game.from_record(server("record", id=table["id"]))
    assert saved.moves == win.moves[:end]


# `make test` plays in WebKit on the site.
@pytest.mark.parametrize("other_browser", ["firefox", slow("webkit")], indirect=True)
@pytest.mark.parametrize("game_id", ["braid", *map(slow, ["backbone", "casket", "well"])])
def test_a_game_is_played_by_click_and_drag(other_browser, server, game_id):
    play(other_browser, server, won_game(game_id), 40, 40 + MOVES)


@pytest.mark.slow
def test_a_game_is_won(other_browser, server):
    win = won_game("fort")
    play(other_browser, server, win, len(win.moves) - 4, len(win.moves))
    other_browser.wait_for('#table[data-state="won"]')
    other_browser.wait_for("#ending")


@pytest.mark.parametrize("is_ci", [False, True])
def test_a_missing_browser_is_skipped_only_outside_ci(monkeypatch, is_ci):
    monkeypatch.setattr(os, "environ", {"CI": "true"} if is_ci else {})
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception)) as outcome:
        other_browsers.program("no-such-browser")
    assert outcome.type is (pytest.fail.Exception if is_ci else pytest.skip.Exception)
