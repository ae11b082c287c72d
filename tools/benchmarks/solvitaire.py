"""Run our solver and Solvitaire on the same deals, of a Backbone that both can play.

python -m tools.benchmarks.solvitaire [PROGRAM] [--deals 100]

Both are limited and timed by CPU time, one process at a time, so other work matters little.
"""

import argparse
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from backbone import Card, Game, Position, Verdict, solve
from backbone.engine import Kind
from backbone.solver import prepare

OPTIONS = {"columns": 1, "coccyx": "false", "redeals": 0}
SECONDS = 2
SMALL_POSITIONS = 150
_VERDICTS = {"solved": Verdict.WINNABLE, "unsolvable": Verdict.UNWINNABLE}
_RSS_UNITS_A_MB = 2**20 if sys.platform == "darwin" else 2**10


class Run(NamedTuple):
    verdict: Verdict
    seconds: float
    megabytes: float


def compare(program: str, deals: int) -> bool:
    """Print the comparison, and return whether the two agree wherever both decide."""
    whole = [Game.deal("backbone", deal, **OPTIONS).position for deal in range(1, deals + 1)]
    positions = [*whole, *_small_positions()]
    # Theirs go first: a child's peak memory starts from its parent's, which Numba would swell.
    theirs = [_run_theirs(program, position) for position in positions]
    prepare("backbone")
    ours = [_run_ours(position) for position in positions]
    print(
        "| solver | deals | winnable | unwinnable | unknown | decided "
        "| median | in all | peak memory |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    print(_row("Backbone", ours[:deals]), _row("Solvitaire", theirs[:deals]), "", sep="\n")
    pairs = [(one.verdict, other.verdict) for one, other in zip(ours, theirs, strict=True)]
    agree_on_deals = _report_agreement("Deals", pairs[:deals])
    return _report_agreement("Small positions", pairs[deals:]) and agree_on_deals


def _row(name: str, runs: list[Run]) -> str:
    verdicts, times = Counter(run.verdict for run in runs), [run.seconds for run in runs]
    return (
        f"| {name} | {len(runs)} | {' | '.join(str(verdicts[verdict]) for verdict in Verdict)} "
        f"| {1 - verdicts[Verdict.UNKNOWN] / len(runs):.0%} | {median(times) * 1000:,.0f} ms "
        f"| {sum(times):.1f} s | {max(run.megabytes for run in runs):,.0f} MB |"
    )


def _report_agreement(title: str, pairs: list[tuple[Verdict, Verdict]]) -> bool:
    decided = {n: pair for n, pair in enumerate(pairs, 1) if Verdict.UNKNOWN not in pair}
    differing = [number for number, (ours, theirs) in decided.items() if ours != theirs]
    lost = sum(ours is Verdict.UNWINNABLE for ours, _ in decided.values())
    print(
        f"- {title} that both decided: {len(decided)} of {len(pairs)}, {lost} of them unwinnable. "
        f"Disagreements: {differing or 'none'}."
    )
    return not differing


def _run_ours(position: Position) -> Run:
    started = time.process_time()
    # `seconds` is by the wall clock, so it is set out of reach.
    result = solve(position, seconds=3600, cancel=lambda: time.process_time() - started >= SECONDS)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Run(result.verdict, time.process_time() - started, peak / _RSS_UNITS_A_MB)


def _run_theirs(program: str, position: Position) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        rules, deal = Path(folder, "rules.json"), Path(folder, "deal.json")
        rules.write_text(json.dumps(_their_rules(position)))
        deal.write_text(json.dumps(_their_deal(position)))
        command = [program, "--classify", "--custom-rules", rules, deal]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, preexec_fn=_limit_cpu
        ) as process:
            output = process.stdout.read().decode()
            _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) == -signal.SIGXCPU:
        verdict = Verdict.UNKNOWN
    elif (outcome := output.rpartition(", ")[2].strip()) in _VERDICTS:
        verdict = _VERDICTS[outcome]
    else:
        sys.exit(f"{program} gave no verdict, but: {output!r}")
    return Run(verdict, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / _RSS_UNITS_A_MB)


def _limit_cpu() -> None:
    """Have the system end this process by SIGXCPU after its time, and leave no core file."""
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS + 1))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _their_rules(position: Position) -> dict[str, object]:
    """With the low ranks all home, the rest are played as a game with a shorter pack."""
    return {
        "two decks": True,
        "max rank": 13 - len(position.piles["f1"]),
        "tableau piles": {
            "count": len(position.rules.names(Kind.ROW)),
            "build policy": "same-suit",
        },
        "stock": {"size": len(position.piles["s"]), "deal type": "waste", "redeal": False},
        "reserve": {"size": len(position.piles["r1"]), "stacked": True},
    }


def _their_deal(position: Position) -> dict[str, object]:
    ranks_home = len(position.piles["f1"])

    def cards(name: str) -> list[str]:
        return [f"{card.rank - ranks_home}{str(card)[1]}" for card in position.piles[name]]

    return {
        "tableau piles": [cards(name) for name in position.rules.names(Kind.ROW)],
        "reserve": cards("r1"),
        "stock": cards("s"),
    }


def _small_positions() -> Iterator[Position]:
    """Four rows, and the low ranks home: both can decide these, which tests the rules."""
    rng = Random(0)
    rules = Game.deal("backbone", 1, rows=4, column=15, **OPTIONS).position.rules
    for _ in range(SMALL_POSITIONS):
        ranks_home = rng.choice((8, 9))
        piles, cards = dict.fromkeys(rules.piles, ()), []
        for name in rules.names(Kind.FOUNDATION):
            suit = [Card(rank, rules.piles[name].suit) for rank in range(1, 14)]
            piles[name] = tuple(suit[:ranks_home])
            cards += suit[ranks_home:]
        cards.sort(key=lambda card: rng.gauss(card.rank, 3))  # Buried low cards make for losses.
        piles |= {name: (cards.pop(),) for name in rules.names(Kind.ROW)}
        yield Position(rules, piles | {"r1": tuple(cards[:15]), "s": tuple(cards[15:])})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("program", nargs="?", default="solvitaire", metavar="PROGRAM")
    parser.add_argument("--deals", type=int, default=100)
    settings = parser.parse_args()
    if not shutil.which(settings.program):
        parser.error(f"{settings.program} is not a program. Build Solvitaire, and give its path.")
    if settings.deals < 1:
        parser.error("--deals must be above 0.")
    sys.exit(0 if compare(settings.program, settings.deals) else "The two solvers disagree.")


if __name__ == "__main__":
    main()
