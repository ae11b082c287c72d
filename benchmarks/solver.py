"""Measure the solver: deals decided in a second, how promptly it stops, and its start-up time.

python benchmarks/solver.py [GAME ...] [--deals 500] [--solvitaire PATH] [--peer-deals 100]
"""

import argparse
import os
import subprocess
import sys
import time
from collections import Counter
from statistics import median

import solvitaire
from backbone import Game, Position, Verdict, solve
from backbone.engine import CATALOGUE
from backbone.solver import prepare

SECONDS = 1
TARGETS = {  # The share decided, and the median in milliseconds.
    "backbone": (0.998, 5),
    "backbone-one-pass": (0.95, 30),
    "backbone-strict": (0.75, 100),
    "backbone-short": (0.998, 5),
    "backbone-three-pass": (0.998, 5),
    "backbone-plus": (0.995, 20),
    "braid": (0.998, 5),
    "long-braid": (0.99, 5),
    "big-braid": (0.998, 10),
    "fort": (0.998, 5),
    "casket": (0.998, 5),
    "well": (0.95, 30),
    "very-well": (0.995, 20),
}
CANCELS_A_GAME = 5
STARTS = 5


def measure(name: str, deals: int) -> list[tuple[Position, float]]:
    """Print one row. Return each position that met the deadline, and how late it stopped."""
    prepare(CATALOGUE[name].family)
    verdicts, times, unfinished = Counter(), [], []
    for deal in range(1, deals + 1):
        position = Game.deal(name, deal).position
        started = time.perf_counter()
        verdict = solve(position, seconds=SECONDS).verdict
        times.append(time.perf_counter() - started)
        verdicts[verdict] += 1
        if verdict is Verdict.UNKNOWN and times[-1] >= SECONDS:
            unfinished.append((position, times[-1] - SECONDS))
    decided, middle = (deals - verdicts[Verdict.UNKNOWN]) / deals, median(times) * 1000
    least, most = TARGETS[name]
    counts = " | ".join(str(verdicts[verdict]) for verdict in Verdict)
    met = "yes" if decided >= least and middle <= most else "**no**"
    print(
        f"| {name} | {counts} | {decided:.1%} | {least:.1%} "
        f"| {middle:.1f} ms | {most} ms | {met} |",
        flush=True,
    )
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


def report(games: list[str], deals: int) -> None:
    print(f"Deals 1-{deals}, one thread, {SECONDS} s a deal.\n")
    print("| game | winnable | unwinnable | unknown | decided | target | median | target | met |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|---|")
    after_deadline, after_cancel = [], []
    for name in games:
        unfinished = measure(name, deals)
        after_deadline += [late for _, late in unfinished]
        for number, (position, _) in enumerate(unfinished[:CANCELS_A_GAME], 1):
            seconds = SECONDS * number / (CANCELS_A_GAME + 1)
            after_cancel.append(delay_after_cancel(position, seconds))
    print("\n| time | median | target |\n|---|---|--:|")
    print(f"| to stop after the deadline | {delays_in_words(after_deadline)} | 50 ms |")
    print(f"| to stop after a cancel | {delays_in_words(after_cancel)} | 50 ms |")
    print(f"| `backbone solve backbone 1`, compiled | {warm_command_seconds():.2f} s | 1.5 s |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(CATALOGUE), metavar="GAME")
    parser.add_argument("--deals", type=int, default=500, help="deals a game, from 1")
    parser.add_argument("--solvitaire", metavar="PATH", help="also compare with this program")
    parser.add_argument("--peer-deals", type=int, default=100, help="deals for that comparison")
    settings = parser.parse_args()
    if unknown := set(settings.games) - set(CATALOGUE):
        parser.error(f"There is no game with the id {min(unknown)}.")
    if min(settings.deals, settings.peer_deals) < 1:
        parser.error("Measure at least one deal.")
    if settings.solvitaire and not os.access(settings.solvitaire, os.X_OK):
        parser.error(f"{settings.solvitaire} is not a program.")
    # This comes first: a child's peak memory starts from its parent's, which Numba would swell.
    agree = not settings.solvitaire or solvitaire.compare(settings.solvitaire, settings.peer_deals)
    report(settings.games, settings.deals)
    sys.exit(0 if agree else "The two solvers disagree.")


if __name__ == "__main__":
    main()
