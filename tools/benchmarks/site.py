"""The site beside the native build: size, start, moves, hints and solving.

    python -m tools.benchmarks.site [--games 10000] [--deals 20]

It builds the site, and plays both in Chromium with a profile on disk. It takes about four minutes.
"""

import argparse
import json
import statistics
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from backbone.engine import CATALOGUE
from tools.harness.page import CHROMIUM, FLAGS, SiteTable, Table
from tools.harness.server import Server
from tools.harness.site_host import Host, backup_of_wins, build_site
from tools.harness.wins import won_game

VISITS, MOVES, NODES = 5, 120, 300_000

# Notes when the cards, a card picked up at once, and the opened game have first been drawn.
WATCH_START = """
window.drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const when = (selector) => new Promise((resolve) => {
  const watcher = new MutationObserver(async () => {
    if (!document.querySelector(selector)) return;
    watcher.disconnect();
    await drawn();
    resolve(performance.now());
  });
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
});
const cards = when(".card");
const picked = cards.then(() => {
  const shown = when(".card.selected");
  document.querySelector('[data-pile^="t"]:not([data-count="0"])')?.click();
  return shown;
});
window.started = Promise.all([cards, picked, when("#table[data-state]")]);
"""
# From asking for a move until the frame that shows it has been drawn.
TIME_MOVES = """async (moves) => {
  const main = document.querySelector("script[type=module]").src;
  const { app } = await import(main);
  const { act } = await import(new URL("state/game.js", main));
  const times = [];
  for (const move of moves) {
    await new Promise((resolve) => setTimeout(resolve, 20 + 17 * Math.random()));
    const start = performance.now();
    app.dispatch({ step: (state) => act(state, { action: "move", move, exact: true }) });
    await new Promise((resolve) => {
      new MutationObserver((_, watcher) => resolve(watcher.disconnect()))
        .observe(document.getElementById("table"), { subtree: true, attributeFilter: ["data-in"] });
    });
    await drawn();
    times.push(performance.now() - start);
  }
  return times;
}"""
TIME_HINTS = """async (moves) => {
  const main = document.querySelector("script[type=module]").src;
  const { call } = await import(new URL("api.js", main));
  const times = [];
  for (let count = 0; count < moves; count += 17) {
    const start = performance.now();
    await call("hint", { id: history.state.id, count });
    times.push(performance.now() - start);
  }
  return times;
}"""
WAIT_FOR_COACH = """async (game) => {
  const main = document.querySelector("script[type=module]").src;
  const { call } = await import(new URL("api.js", main));
  const again = (error) => (error.kind === "preparing" ? wait() : Promise.reject(error));
  const wait = () => call("wait_for_coach", { game }).catch(again);
  await wait();
}"""
SOLVING = """
import json
from backbone import Game, solve
from backbone.engine import CATALOGUE

def seconds(game):
    positions = [Game.deal(game, deal).position for deal in range(1, {deals} + 1)]
    solve(positions[0], nodes=1000)
    return sum(solve(position, nodes={nodes}).seconds for position in positions)

seconds("backbone")  # A browser optimises code only once it has run for a while.
result = json.dumps({{game: seconds(game) for game in CATALOGUE}})
result
"""


def spread(times):
    cuts = statistics.quantiles(times, n=20, method="inclusive")
    return f"{cuts[9]:,.0f} ms; {cuts[18]:,.0f} ms"


def wait_for_coach(table, game):
    table.page.evaluate(WAIT_FOR_COACH, game)


def time_play(table, label):
    starts = []
    for _ in range(VISITS):
        wait_for_coach(table, "backbone")
        starts.append(table.visit().page.evaluate("started"))
    medians = map(statistics.median, zip(*starts, strict=True))
    cards, picked, ready = (f"{median:,.0f} ms" for median in medians)
    win = won_game("backbone")
    wait_for_coach(table.deal(win.id, win.deal_number), win.id)
    moves = table.page.evaluate(TIME_MOVES, [str(move) for move in win.moves[:MOVES]])
    assert table.saved().move_count == MOVES
    return {
        f"return visit: cards show, {label}": cards,
        f"return visit: a card is picked up, {label}": picked,
        f"return visit: the game is open, {label}": ready,
        f"a move shows, {label} (median; 95th percentile)": spread(moves),
    }


def time_hints(table):
    times = []
    for game in CATALOGUE:
        win = won_game(game)
        wait_for_coach(table.load(win.up_to(win.move_count - 1)), game)
        times += table.page.evaluate(TIME_HINTS, win.move_count - 1)
    slow = statistics.quantiles(times, n=100, method="inclusive")[98]
    return {"a hint (median; 95th percentile; 99th)": f"{spread(times)}; {slow:,.0f} ms"}


def measure(playwright, kind, place, profile, games):
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM, args=FLAGS
    ) as context:
        context.add_init_script(WATCH_START)
        context.set_default_timeout(300_000)
        table = kind(context.new_page(), place).deal("backbone", 1)
        figures = {}
        if kind is SiteTable:
            first = sum(size for name, size in place.sent if "/coach-" not in name)
            table.wait_until_kept()
            whole = sum(dict(place.sent).values())
            figures["download before the first move; in all"] = (
                f"{first / 1e6:.1f} MB; {whole / 1e6:.1f} MB"
            )
        figures |= time_play(table, "no games stored") | time_hints(table)
        table.call("restore", file=b64encode(backup_of_wins(games)).decode())
        return figures | time_play(table.deal("backbone", 2), f"{games:,} games stored")


def time_solving(playwright, host, deals):
    source, native = SOLVING.format(deals=deals, nodes=NODES), {}
    exec(source, native)
    with playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS) as browser:
        page = browser.new_page()
        return json.loads(native["result"]), host.run_python(page.goto, page.evaluate, source)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="in the long history")
    parser.add_argument("--deals", type=int, default=20, help="of each game to solve")
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        with Host(build_site(folder / "site")) as host:
            native, wasm = time_solving(playwright, host, wanted.deals)
            host.sent.clear()
            site = measure(playwright, SiteTable, host, folder / "first", wanted.games)
        server = Server(folder / "home")
        try:
            served = measure(playwright, Table, server, folder / "second", wanted.games)
        finally:
            server.stop()
    print("| what | site | served page |\n|---|--:|--:|")
    for what, figure in site.items():
        print(f"| {what} | {figure} | {served.get(what, '')} |")
    here, there = sum(wasm.values()), sum(native.values())
    print(f"| solving deals 1–{wanted.deals} of every game | {here:.1f} s | {there:.1f} s |")
    ratios = {
        game: wasm[game] / native[game]
        for game in sorted(native, key=lambda it: wasm[it] / native[it])
    }
    print("\nSolving time over native:", ", ".join(f"{it} {ratios[it]:.1f}" for it in ratios))


if __name__ == "__main__":
    main()
