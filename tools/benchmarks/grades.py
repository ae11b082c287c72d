"""Do win rates fall from easy deals to hard? Asked of the careless player and of the fair player.

python -m tools.benchmarks.grades [GAME ...] [--deals 150] [--fair-deals 40] [--unlisted]

The fair player has another seed here than those with which it helped to choose Well's hard deals.
"""

import argparse
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import fmean, median
from unittest.mock import patch

from backbone import Game
from backbone.coach.deals import finding
from backbone.coach.deals.listed import listed_deals
from backbone.coach.oracle import Oracle
from backbone.coach.worker.preparing import prepare
from backbone.engine import CATALOGUE, Rules
from backbone.players.fair import play_out
from tools.harness.careless import play_carelessly

LEVELS = ("easy", "medium", "hard")
Deals = Mapping[str, Sequence[str]]


def found_deals(rules: Rules, count: int) -> tuple[Deals, str]:
    """Grade as for house rules. Returns the deals, and the median and longest wait."""
    prepare(rules.family)
    found, waits = [], []
    with patch.object(finding, "listed_deals", lambda rules: {}):
        for _ in range(count):
            start = time.perf_counter()
            found.append(finding.find_deals(rules, Oracle(), wanted="easy"))
            waits.append(time.perf_counter() - start)
    deals = {level: [each[level] for each in found if level in each] for level in LEVELS}
    return deals, f"{median(waits):.2f} s, {max(waits):.2f} s"


def wins_carelessly(game: Game) -> bool:
    return play_carelessly(game).is_won


def rate(player: Callable[[Game], bool], game_id: str, deals: Sequence[str]) -> str:
    return f"{fmean(player(Game.deal(game_id, deal)) for deal in deals):.0%}" if deals else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(CATALOGUE))
    parser.add_argument("--deals", type=int, default=150, help="of each level")
    parser.add_argument("--fair-deals", type=int, default=40, help="hard ones, for the fair player")
    parser.add_argument("--unlisted", action="store_true", help="grade afresh, and time that")
    settings = parser.parse_args()
    titles = ["game", "careless player: easy / medium / hard", "fair player: hard"]
    titles += ["wait: median, longest"] * settings.unlisted
    print(f"| {' | '.join(titles)} |\n|{'---|' * len(titles)}")
    for game_id in settings.games:
        rules = CATALOGUE[game_id].rules()
        deals, *wait = (
            found_deals(rules, settings.deals) if settings.unlisted else (listed_deals(rules),)
        )
        samples = (deals.get(level, ())[: settings.deals] for level in LEVELS)
        careless = " / ".join(rate(wins_carelessly, game_id, sample) for sample in samples)
        fair = rate(
            partial(play_out, seed=1), game_id, deals.get("hard", ())[: settings.fair_deals]
        )
        print(f"| {' | '.join([f'`{game_id}`', careless, fair, *wait])} |", flush=True)


if __name__ == "__main__":
    main()
