"""The deal of the day: a checked, winnable deal for each game, the same everywhere."""

import json
from collections.abc import Collection
from datetime import date, timedelta
from functools import cache
from importlib.resources import files

FIRST_DAY = date(2026, 12, 1)
CYCLE_DAYS = 731  # fixed for good: another length would change which deal a day has
DAY = timedelta(days=1)


def has_daily_deals(game_id: str) -> bool:
    """A new variation has none until `tools/data/add_variation.py` has listed them."""
    return game_id in _deals()


def daily_deal(game_id: str, day: date) -> str:
    """The deal number of a day."""
    return str(_deals()[game_id][(day - FIRST_DAY).days % CYCLE_DAYS])


def days_until(today: date) -> list[date]:
    """The days that can be played. Today is one, even by a clock that is set too early."""
    first = min(FIRST_DAY, today)
    return [first + number * DAY for number in range((today - first).days + 1)]


def streaks(won: Collection[date], today: date) -> tuple[int, int]:
    """The present run of days and the longest. Today can't break a run before it is over."""
    runs: dict[date, int] = {}
    for day in sorted(won):
        runs[day] = runs.get(day - DAY, 0) + 1
    return runs.get(today) or runs.get(today - DAY, 0), max(runs.values(), default=0)


@cache
def _deals() -> dict[str, list[int]]:
    return dict(json.loads(files("backbone.coach.deals").joinpath("daily.json").read_bytes()))
