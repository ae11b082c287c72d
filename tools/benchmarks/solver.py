"""Measure the solver: deals decided in a second, how soon it stops, and compiling.

python -m tools.benchmarks.solver [GAME ...] [--only PART ...] [--scale 1] [--first 1] [--cpu-time]
"""

import argparse
import math
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from statistics import median

from backbone import Game, Position, Verdict, solve
from backbone.engine import CATALOGUE
from backbone.solver import prepare

SECONDS = 1
PARTS = {"deals": 500, "passes": 50, "compiling": 1}
"""How many deals each part takes of a game. Together they need about 8 minutes."""
STRICT_SHARE = 0.4  # Of those deals, as many of this game's take the whole second.
FEW_PASSES = {"braid": 0, "fort": 0, "well": 1}
"""Redeals that make these games tight."""
CANCELS_A_GAME = 3
STARTS = 5
HEADING = """| game | deals | winnable | unwinnable | unknown | decided | median |
|---|--:|--:|--:|--:|--:|--:|"""


def measure(name: str, deals: range, **options: int) -> list[tuple[Position, float]]:
    """Print one row. Return each position that met the deadline, and how late it stopped."""
    prepare(CATALOGUE[name].family)
    verdicts, times, unfinished = Counter(), [], []
    for deal in deals:
        position = Game.deal(name, deal, **options).position
        started = time.perf_counter()
        verdict = solve(position, seconds=SECONDS).verdict
        times.append(time.perf_counter() - started)
        verdicts[verdict] += 1
        if verdict is Verdict.UNKNOWN and times[-1] >= SECONDS:
            unfinished.append((position, times[-1] - SECONDS))
    title = " ".join([name, *(f"{option}={value}" for option, value in options.items())])
    counts = " | ".join(str(verdicts[verdict]) for verdict in Verdict)
    decided, middle = 1 - verdicts[Verdict.UNKNOWN] / len(deals), median(times) * 1000
    print(f"| `{title}` | {len(deals)} | {counts} | {decided:.1%} | {middle:.1f} ms |", flush=True)
    return unfinished


def delay_after_cancel(position: Position, seconds: float) -> float:
    cancelled = time.perf_counter() + seconds
    solve(position, cancel=lambda: time.perf_counter() >= cancelled)
    return time.perf_counter() - cancelled


def delays_in_words(delays: list[float]) -> str:
    if not delays:
        return "no search ran that long"
    worst, middle = max(delays) * 1000, median(delays) * 1000
    return f"{middle:.1f} ms, at worst {worst:.1f} ms, in {len(delays)} searches"


def warm_command_seconds() -> float:
    """The first run, which may compile, is left out."""
    times = []
    for _ in range(1 + STARTS):
        started = time.perf_counter()
        command = [sys.executable, "-m", "backbone", "solve", "backbone", "1"]
        subprocess.run(command, check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return median(times[1:])


def first_solve_seconds(game: str) -> float:
    """Time a new process with an empty cache, by the CPU time that it takes."""
    program = (
        f"import time, backbone as b; b.solve(b.Game.deal({game!r}, 1).position, nodes=1)\n"
        "print(time.process_time())"
    )
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"BACKBONE_CACHE": cache}
        return float(subprocess.check_output([sys.executable, "-c", program], env=environment))


def report_deals(games: list[str], deals: range) -> None:
    print(f"\nNew deals from {deals.start}, one thread, {SECONDS} s a deal.\n\n{HEADING}")
    after_deadline, after_cancel = [], []
    for name in games:
        share = STRICT_SHARE if name == "backbone-strict" else 1
        unfinished = measure(name, deals[: math.ceil(share * len(deals))])
        after_deadline += [late for _, late in unfinished]
        for number, (position, _) in enumerate(unfinished[:CANCELS_A_GAME], 1):
            seconds = SECONDS * number / (CANCELS_A_GAME + 1)
            after_cancel.append(delay_after_cancel(position, seconds))
    print("\n| time | median |\n|---|---|")
    print(f"| to stop after the deadline | {delays_in_words(after_deadline)} |")
    print(f"| to stop after a cancel | {delays_in_words(after_cancel)} |")
    print(f"| `backbone solve backbone 1`, compiled | {warm_command_seconds():.2f} s |")


def report(part: str, games: list[str], deals: range) -> None:
    if part == "deals":
        report_deals(games, deals)
    elif part == "passes":
        print(f"\nFew passes, {SECONDS} s a deal.\n\n{HEADING}")
        for name in filter(FEW_PASSES.__contains__, games):
            measure(name, deals, redeals=FEW_PASSES[name])
    else:
        print("\n| family | the first `solve` |\n|---|--:|")
        for family in dict.fromkeys(CATALOGUE[name].family for name in games):
            print(f"| {family} | {first_solve_seconds(family):.1f} s |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(CATALOGUE), metavar="GAME")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="these parts")
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of deals")
    parser.add_argument("--first", type=int, default=1, help="the first deal number")
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is busy")
    settings = parser.parse_args()
    if unknown := set(settings.games) - set(CATALOGUE):
        parser.error(f"There is no game with the id {min(unknown)}.")
    if not 0 < settings.scale < math.inf or settings.first < 1:
        parser.error("--scale and --first must be above 0.")
    if settings.cpu_time:
        time.monotonic = time.perf_counter = time.process_time
    for part in settings.only:
        deals = range(settings.first, settings.first + math.ceil(settings.scale * PARTS[part]))
        report(part, settings.games, deals)


if __name__ == "__main__":
    main()
