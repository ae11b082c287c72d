"""Runs our solver and Solvitaire on the same deals, of a Backbone that both can play."""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from backbone import Card, Game, Position, Verdict, solve
from backbone.engine import Kind

OPTIONS = {"columns": 1, "coccyx": "false", "redeals": 0}
SECONDS = 2
SMALL_POSITIONS = 150
_VERDICTS = {"solved": Verdict.WINNABLE, "unsolvable": Verdict.UNWINNABLE}
_RSS_UNITS_A_MB = 2**20 if sys.platform == "darwin" else 2**10


class Run(NamedTuple):
    verdict: Verdict
    seconds: float
    """As the program itself reports, which leaves out starting up."""
    megabytes: float


def compare(program: str, deals: int) -> bool:
    """Print the comparison, and say whether the two agree wherever both decide."""
    numbers = range(1, deals + 1)
    _run_ours(1)  # It may have to compile.
    ours = [_run_ours(deal) for deal in numbers]
    theirs = [_run_theirs(program, Game.deal("backbone", n, **OPTIONS).position) for n in numbers]
    rules = " ".join(f"{name}={value}" for name, value in OPTIONS.items())
    print(f"`backbone {rules}`, deals 1-{deals}, {SECONDS} s a deal. We aim to decide 88%.\n")
    print("| solver | winnable | unwinnable | unknown | decided | median | in all | peak memory |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    print(_row("Backbone", ours), _row("Solvitaire", theirs), "", sep="\n")
    whole = [(one.verdict, other.verdict) for one, other in zip(ours, theirs, strict=True)]
    small = [
        (solve(position, seconds=SECONDS).verdict, _run_theirs(program, position).verdict)
        for position in _small_positions()
    ]
    agreements = [_report_agreement("Deals", whole), _report_agreement("Small positions", small)]
    print(flush=True)
    return all(agreements)


def _row(name: str, runs: list[Run]) -> str:
    verdicts, times = Counter(run.verdict for run in runs), [run.seconds for run in runs]
    return (
        f"| {name} | {' | '.join(str(verdicts[verdict]) for verdict in Verdict)} "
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


def _run(command: list[str]) -> tuple[str, float]:
    """Return a command's output and its peak memory in megabytes."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    return output, usage.ru_maxrss / _RSS_UNITS_A_MB


def _run_ours(deal: int) -> Run:
    words = ["solve", "backbone", str(deal), f"--seconds={SECONDS}", "--json"]
    words += [f"--set={name}={value}" for name, value in OPTIONS.items()]
    output, megabytes = _run([sys.executable, "-m", "backbone", *words])
    result = json.loads(output)
    return Run(Verdict(result["verdict"]), result["seconds"], megabytes)


def _run_theirs(program: str, position: Position) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        rules, deal = Path(folder, "rules.json"), Path(folder, "deal.json")
        rules.write_text(json.dumps(_their_rules(position)))
        deal.write_text(json.dumps(_their_deal(position)))
        flags = ["--classify", "--timeout", str(SECONDS * 1000), "--custom-rules", str(rules)]
        output, megabytes = _run([program, *flags, str(deal)])
    try:
        _, outcome, milliseconds, *_ = output.strip().splitlines()[-1].split(", ")
        return Run(_VERDICTS.get(outcome, Verdict.UNKNOWN), int(milliseconds) / 1000, megabytes)
    except (IndexError, ValueError):
        sys.exit(f"{program} gave no verdict, but: {output!r}")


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
