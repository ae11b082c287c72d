"""Measure the survey: two cores against one, and its memory as the deals grow tenfold.

python -m tools.benchmarks.survey [--deals 10000]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

# Quick deals are the hardest case for both: the most rows and messages for the least work.
GAME, NODES = "fort", 20_000
_POLL_SECONDS = 0.1


class Run(NamedTuple):
    seconds: float
    survey_megabytes: float
    worker_megabytes: float


def run(deals: int, jobs: int) -> Run:
    """Time the whole command, and sample the memory of its processes."""
    with tempfile.TemporaryDirectory() as folder:
        flags = [f"--deals=1-{deals}", f"--nodes={NODES}", f"--jobs={jobs}"]
        words = ["survey", GAME, *flags, f"--out={Path(folder, 'rows.csv')}"]
        peaks: dict[int, float] = defaultdict(float)
        started = time.perf_counter()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        survey = psutil.Popen([sys.executable, "-m", "backbone", *words], **quiet)
        while survey.poll() is None:
            with suppress(psutil.NoSuchProcess):
                for process in (survey, *survey.children()):
                    peaks[process.pid] = max(peaks[process.pid], process.memory_info().rss / 2**20)
            time.sleep(_POLL_SECONDS)
        seconds = time.perf_counter() - started
    if survey.returncode:
        sys.exit(f"This failed: backbone {' '.join(words)}")
    return Run(seconds, peaks.pop(survey.pid), max(peaks.values()))


def measure(deals: int, jobs: int) -> Run:
    found = run(deals, jobs)
    print(
        f"| {deals:,} | {jobs} | {found.seconds:.1f} s | {deals / found.seconds:,.0f} "
        f"| {found.survey_megabytes:.1f} MB | {found.worker_megabytes:.1f} MB |",
        flush=True,
    )
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=10_000, help="the size of the smallest run")
    few = parser.parse_args().deals
    if few < 1:
        parser.error("Measure at least one deal.")
    run(1, jobs=1)  # It may have to compile.
    print(f"`backbone survey {GAME} --nodes {NODES} --out FILE`, start-up included.\n")
    print("| deals | jobs | time | deals a second | survey's memory | a worker's memory |")
    print("|--:|--:|--:|--:|--:|--:|")
    small = measure(few, jobs=2)
    one, two = measure(3 * few, jobs=1), measure(3 * few, jobs=2)
    large = measure(10 * few, jobs=2)
    print(f"\nTwo cores give {one.seconds / two.seconds:.2f} times one (target: 1.8).")
    print(
        f"From {few:,} deals to {10 * few:,}, the survey's memory changes by "
        f"{large.survey_megabytes - small.survey_megabytes:+.1f} MB, and a worker's by "
        f"{large.worker_megabytes - small.worker_megabytes:+.1f} MB."
    )


if __name__ == "__main__":
    main()
