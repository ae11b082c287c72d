"""How quickly the engine, the server, the page and the coach answer. Run it on a quiet machine.

python -m tools.benchmarks.table
"""

import compileall
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

import backbone
from backbone import Game
from backbone.engine import CATALOGUE
from backbone.players.fair import prepare
from tools.harness.careless import play_carelessly
from tools.harness.long_history import fill, judge_all, mixed_games
from tools.harness.page import Table, launch
from tools.harness.server import Server, until
from tools.harness.wins import won_game

# Playwright's own waits look only twice a second, after their first quarter of a second.
TABLE_DRAWN = """async () => {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector("#table[data-state] .card"));
  await new Promise((resolve) => setTimeout(resolve));
}"""


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def report(what: str, seconds: list[float]) -> None:
    ranked = sorted(seconds)
    figures = (statistics.median(ranked), ranked[int(len(ranked) * 0.95)])
    cells = (f"{1000 * each:,.{2 if each < 0.01 else 0}f} ms" for each in figures)
    print(f"| {what} | {' | '.join(cells)} |", flush=True)


def engine() -> None:
    times = []
    for win in map(won_game, CATALOGUE):
        game = win.up_to(0)
        times += [timed(partial(game.play, move)) + timed(game.legal_moves) for move in win.moves]
    report("engine: play a move and list the legal ones", times)


def shuttling_game(move_count: int) -> Game:
    """A game of any length, made by moving one card to and fro between two rows."""
    win = won_game("backbone")
    for count, position in enumerate(win.positions):
        for move in position.legal_moves():
            back = f"{move.target}-{move.source}"
            if move.target and back in map(str, position.play(move).legal_moves()):
                game = win.up_to(count)
                while game.move_count < move_count:
                    game.play(move, back)
                return game
    raise ValueError("No card can go to and fro in this game.")


def move_times(server: Server, game: Game) -> list[float]:
    table, times = server.load(game.up_to(game.move_count - 1)), []
    for _ in range(300):
        start = time.perf_counter()
        moved = server.play(table, game.moves[-1])
        times.append(time.perf_counter() - start)
        table = server.act(moved, "undo")
    return times


def moves(server: Server) -> None:
    early = won_game("backbone").up_to(5)
    server.on(server.deal("backbone"), "hint")
    report("server: move 5", move_times(server, early))
    report("server: move 5,000", move_times(server, shuttling_game(5000)))
    for rows in (4, 5):  # hopeless rules keep the coach searching for seconds
        server("prepare_deal", game="backbone-strict", options={"rows": rows})
    report("server: a move while the solver works", move_times(server, early))


def coach(server: Server) -> None:
    times: dict[str, list[float]] = {"hint": [], "review": [], "new deal": []}
    settled = []
    for win in map(won_game, CATALOGUE):
        server.on(server.deal(win.id), "hint")
        for count in range(0, win.move_count, 25):
            times["hint"].append(timed(partial(server.on, server.load(win.up_to(count)), "hint")))
        games = (Game.deal(win.id, deal) for deal in range(1, 200))
        for lost in islice((game for game in games if not play_carelessly(game).is_won), 4):
            table, start = server.load(lost), time.perf_counter()
            found = server.on(table, "review")
            times["review"].append(time.perf_counter() - start)
            last, first = found["last_winnable"], found["first_unwinnable"]
            settled.append(found["proved"] or first == 0 or last == lost.move_count)
        for level in ("easy", "hard"):
            times["new deal"].append(timed(partial(server, "deal", game=win.id, level=level)))
            time.sleep(1.5)
    for task, seconds in times.items():
        report(f"coach: {task}", seconds)
    print(f"{sum(settled)} of {len(settled)} reviews needed no range.", file=sys.stderr)


def idle(server: Server, table: Table) -> None:
    table.deal("braid")
    until(lambda: table.run("() => app.state.reports.older") >= 3, 120)  # older games, judged first
    processes = [psutil.Process(server.process.pid), *server.workers()]
    before = sum(sum(each.cpu_times()[:2]) for each in processes)
    time.sleep(20)
    used = sum(sum(each.cpu_times()[:2]) for each in processes) - before
    print(f"\nAn idle table's server and coach used {used:.2f} s of CPU in 20 s.")


def start_up(page: Page, home: Path) -> None:
    compileall.compile_dir(backbone.__path__[0], quiet=1)  # as an install does
    times = []
    for _ in range(9):
        start = time.perf_counter()
        server = Server(home)
        page.goto(server.address, wait_until="commit")
        page.evaluate(TABLE_DRAWN)
        times.append(time.perf_counter() - start)
        server.stop()
    report("from the command to a dealt table", times)


def panels(table: Table, history: str, *names: str) -> None:
    open_panel = """async ([file, name]) => {
      const [open, start] = [(await module(`dialogs/${file}.js`))[name], performance.now()];
      app.dispatch({ step: (state) => open({ ...state, dialog: null }) });
      while (app.state.tasks.length) await new Promise((resolve) => setTimeout(resolve));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return (performance.now() - start) / 1000;
    }"""
    table.visit()
    for name in names:
        times = [table.run(open_panel, [name, f"open{name.title()}"]) for _ in range(15)]
        report(f"page: {name}, with {history}", times)


def progress_in_one_game(page: Page, home: Path) -> None:
    """The slowest case: every game is of the one kind, and has a report."""
    fill(home, [game for game in mixed_games() if game.id == "backbone"], 10_000)
    judge_all(home)
    server = Server(home)
    try:
        panels(Table(page, server), "10,000 games of one kind", "progress")
    finally:
        page.goto("about:blank")
        server.stop()


def main() -> None:
    for family in {variant.family for variant in CATALOGUE.values()}:
        prepare(family)
    print("| what | median | 95th percentile |\n|---|---|---|")
    engine()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        page = launch(playwright).new_page(reduced_motion="reduce")
        start_up(page, Path(folder))
        page.goto("about:blank")
        progress_in_one_game(page, Path(folder, "one game"))
        fill(Path(folder), mixed_games(), 100_000)
        server = Server(Path(folder))
        try:
            moves(server)
            coach(server)
            panels(Table(page, server), "100,000 games", "progress", "history")
            idle(server, Table(page, server))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
