"""Measure what each maxim is worth, for the advice in the rules.

python -m tools.data.maxims [GAME ...] [--deals N]

A simple player plays deals 1 to N with all its maxims, and then again without each one.
The figures go to coach/lessons/maxims.json, which the rules and `tools.builds.figures` read.
Games not named keep theirs.
"""

import argparse
import json
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from backbone.coach.lessons import maxims
from backbone.engine import CATALOGUE, Game
from backbone.players.learner import maxims_of, play_out

PATH = Path(maxims.__file__).with_suffix(".json")
DEALS = 600


def figure(with_it: list[int], without: list[int]) -> maxims.Figure:
    gains = [a - b for a, b in zip(with_it, without, strict=True)]
    exact = (fmean(with_it), fmean(without), stdev(gains) / sqrt(len(gains)))
    return maxims.Figure(*(round(number, 4) for number in exact))


def measure(game_id: str, deals: int) -> dict[str, object]:
    starts = [Game.deal(game_id, deal).position for deal in range(1, deals + 1)]
    every = maxims_of(CATALOGUE[game_id].family)
    usual = [play_out(start, every) for start in starts]
    found = {}
    for maxim in every:
        lacking = [play_out(start, set(every) - {maxim}) for start in starts]
        found[maxim.value] = {
            "deals": deals,
            "wins": figure([end.is_won for end in usual], [end.is_won for end in lacking]),
            "score": figure([end.score for end in usual], [end.score for end in lacking]),
        }
    return found


def table() -> str:
    rows = "| game | habit | wins without | with | score without | with | advised |\n"
    rows += "|---|---|--:|--:|--:|--:|---|\n"
    for game_id in CATALOGUE:
        for each in maxims.findings(game_id):
            wins = f"{each.wins.without:.1%} | {each.wins.with_it:.1%}"
            score = f"{each.score.without:.1f} | {each.score.with_it:.1f}"
            verdict = "yes" if each.is_proven else "no"
            rows += f"| `{game_id}` | `{each.maxim}` | {wins} | {score} | {verdict} |\n"
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(CATALOGUE), metavar="GAME")
    parser.add_argument("--deals", type=int, default=DEALS)
    settings = parser.parse_args()
    if unknown := set(settings.games) - set(CATALOGUE):
        parser.error(f"There is no game with the id {min(unknown)}.")
    if settings.deals < 2:
        parser.error("It takes at least 2 deals.")
    measured = json.loads(PATH.read_bytes())
    for game_id in settings.games:
        measured[game_id] = measure(game_id, settings.deals)
        lines = (f'"{name}": {json.dumps(found)}' for name, found in measured.items())
        PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
