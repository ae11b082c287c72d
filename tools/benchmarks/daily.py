"""Do the daily deals grow harder through the week, and does the coach win them under a new seed?

python -m tools.benchmarks.daily [--weeks 4]
"""

import argparse
import calendar
from statistics import fmean

from backbone import Game
from backbone.coach.deals.daily import fair_deals
from backbone.engine import CATALOGUE
from backbone.players.fair import play_out
from tools.data.daily_weeks import SEEDS
from tools.harness.careless import play_carelessly


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--weeks", type=int, default=4, help="the first so many of each game")
    days = 7 * parser.parse_args().weeks
    print("| day | deals | careless player | no-memory player, new seed |\n|---|--:|--:|--:|")
    for weekday, name in enumerate(calendar.day_name):
        deals = [(id, deal) for id in CATALOGUE for deal, _ in fair_deals(id)[weekday:days:7]]
        careless = fmean(play_carelessly(Game.deal(*each)).is_won for each in deals)
        fair = fmean(play_out(Game.deal(*each), max(SEEDS) + 1, memory=False) for each in deals)
        print(f"| {name} | {len(deals)} | {careless:.0%} | {fair:.0%} |", flush=True)


if __name__ == "__main__":
    main()
