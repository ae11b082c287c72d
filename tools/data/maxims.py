"""Measure what each maxim is worth, for the advice in the rules.

python -m tools.data.maxims [GAME ...] [--deals N] [--most N]

The learner plays deals 1 to --deals with all its maxims, and then again without each one. Where
the gap is too small to judge by those, the deals are doubled, up to --most. The figures go to
coach/lessons/maxims.json, which the rules and `tools.builds.figures` read.
Games not named keep theirs. With none named, all that have figures are measured again.
"""

import argparse
import json
from functools import cache
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from backbone.coach.lessons import maxims
from backbone.engine import CATALOGUE, Game
from backbone.players.learner import Maxim, maxims_of, play_out

PATH = Path(maxims.__file__).with_suffix(".json")
DEALS, MOST_DEALS = 250, 4000
BEYOND_DOUBT = 2.5  # standard errors, past which no more deals are played


def measure(game_id: str, deals: int, most_deals: int) -> dict[str, dict[str, object]]:
    every = set(maxims_of(CATALOGUE[game_id].family))

    @cache
    def wins(deal: int, left_out: Maxim | None) -> bool:
        return play_out(Game.deal(game_id, deal).position, every - {left_out}).is_won

    def figure(maxim: Maxim, count: int) -> maxims.Figure:
        with_it, without = ([wins(n + 1, it) for n in range(count)] for it in (None, maxim))
        gains = [a - b for a, b in zip(with_it, without, strict=True)]
        exact = (fmean(with_it), fmean(without), stdev(gains) / sqrt(count))
        return maxims.Figure(*(round(number, 4) for number in exact))

    found = {}
    for maxim in sorted(every):
        count = deals
        while (it := figure(maxim, count)).gain <= BEYOND_DOUBT * it.error and count < most_deals:
            count *= 2
        found[maxim.value] = {"deals": count, "wins": it}
    return found


def table() -> str:
    rows = "| game | maxim | deals | wins without | with | standard error | taught |\n"
    rows += "|---|---|--:|--:|--:|--:|---|\n"
    for game_id in json.loads(PATH.read_bytes()):
        for each in sorted(maxims.findings(game_id), key=lambda each: -each.wins.gain):
            wins = f"{each.wins.without:.1%} | {each.wins.with_it:.1%} | {each.wins.error:.1%}"
            verdict = "yes" if each.shows_in_wins else "no"
            rows += f"| `{game_id}` | `{each.maxim}` | {each.deals:,} | {wins} | {verdict} |\n"
    return rows


def main() -> None:
    measured = json.loads(PATH.read_bytes())
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(measured), metavar="GAME")
    parser.add_argument("--deals", type=int, default=DEALS)
    parser.add_argument("--most", type=int, default=MOST_DEALS)
    settings = parser.parse_args()
    if unknown := set(settings.games) - set(CATALOGUE):
        parser.error(f"There is no game with the id {min(unknown)}.")
    if settings.deals < 2:
        parser.error("It takes at least 2 deals.")
    for game_id in settings.games:
        measured[game_id] = measure(game_id, settings.deals, settings.most)
        lines = (f'"{name}": {json.dumps(found)}' for name, found in measured.items())
        PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
