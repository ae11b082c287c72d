"""Measure what each habit is worth, for the advice in the rules.

python -m tools.data.habits [GAME ...] [--deals N]

A simple player plays deals 1 to N with all its habits, and then again without each one.
The figures go to coach/lessons/habits.json, which the rules and `tools.builds.figures` read.
Games not named keep theirs.
"""

import argparse
import json
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from backbone.coach.lessons import habits
from backbone.engine import CATALOGUE, Game
from backbone.players.rule_following import FAMILIES, play_out

PATH = Path(habits.__file__).with_suffix(".json")
DEALS = 600


def figure(with_it: list[int], without: list[int]) -> habits.Figure:
    gains = [a - b for a, b in zip(with_it, without, strict=True)]
    exact = (fmean(with_it), fmean(without), stdev(gains) / sqrt(len(gains)))
    return habits.Figure(*(round(number, 4) for number in exact))


def measure(game_id: str, deals: int) -> dict[str, object]:
    starts = [Game.deal(game_id, deal).position for deal in range(1, deals + 1)]
    every = FAMILIES[CATALOGUE[game_id].family].habits
    usual = [play_out(start, every) for start in starts]
    found = {}
    for habit in every:
        lacking = [play_out(start, set(every) - {habit}) for start in starts]
        found[habit.value] = {
            "deals": deals,
            "wins": figure([end.is_won for end in usual], [end.is_won for end in lacking]),
            "score": figure([end.score for end in usual], [end.score for end in lacking]),
        }
    return found


def table() -> str:
    rows = "| game | habit | wins without | with | score without | with | advised |\n"
    rows += "|---|---|--:|--:|--:|--:|---|\n"
    for game_id in CATALOGUE:
        for each in habits.findings(game_id):
            wins = f"{each.wins.without:.1%} | {each.wins.with_it:.1%}"
            score = f"{each.score.without:.1f} | {each.score.with_it:.1f}"
            verdict = "yes" if each.is_proven else "no"
            rows += f"| `{game_id}` | `{each.habit}` | {wins} | {score} | {verdict} |\n"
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
