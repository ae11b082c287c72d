"""The workers: the coach is never in the way, and either starts again if it dies."""

import threading

import pytest
from playwright.sync_api import expect

from backbone import Game, solve

# Asks for a long review, then for a hint, then moves. Gives the order in which they end.
OVERTAKE = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { call } = await import(new URL("api.js", main));
  const { id, revision } = (await call("open_link", { id: history.state.id })).table;
  const [ended, { signal }] = [[], new AbortController()];
  const ask = (name, more) => call(name, { id, revision, ...more }, { signal }).then(
    () => ended.push(name),
    (error) => ended.push(`${name} ${error.kind}`),
  );
  const review = ask("review", { longer: true });
  await new Promise((resolve) => setTimeout(resolve, 300));
  await ask("hint");
  await ask("act", { action: "move", move: "draw" });
  await review;
  return ended;
}"""


@pytest.fixture
def table(sit):
    """One with a coach."""
    return sit()


def hint(table):
    table.page.click("#tool-hint")
    expect(table.page.locator(".hinted")).to_have_count(1)


def test_the_coach_is_not_waited_for_is_interrupted_and_each_worker_starts_again(table, host):
    may_come = threading.Event()
    host.spoil = lambda name, content: content if "/coach-" not in name or may_come.wait() else 0
    table.deal("braid", 7).play("draw")
    assert table.moves() == ["draw"]
    table.page.click("#tool-hint")
    expect(table.message).to_contain_text("getting ready")
    may_come.set()
    expect(table.page.locator(".hinted")).to_have_count(1)

    for count, name in enumerate(["coach", "table"], 2):
        with table.page.expect_worker(lambda worker, name=name: name in worker.url):
            table.worker(name).evaluate("setTimeout(close)")
        table.play("draw")
        hint(table)
        assert table.moves() == ["draw"] * count

    games = (Game.deal("backbone-strict", deal) for deal in range(1, 100))
    game = next(it for it in games if solve(it.position, nodes=4_000_000).verdict == "unknown")
    hint(table.deal(game.id, game.deal_number))
    first, *rest = table.page.evaluate(OVERTAKE)
    assert (first, set(rest)) == ("hint", {"act", "review dropped"})
