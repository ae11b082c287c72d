"""The deal of the day: one for each game and date, the same everywhere.

From `FIRST_FAIR_DAY` it comes from `weeks/`, where a game's file has a line for each week, from
Monday to Sunday. An item is a deal, a colon, and the percentage of hasty players who win it.
Earlier dates have the deals of `first_cycle.json`, which are only known to be winnable.
"""

import json
from collections.abc import Collection
from datetime import date, timedelta
from functools import cache
from importlib.resources import files

from backbone.coach.deals.difficulty import Level, level_of

FIRST_DAY = date(2026, 12, 1)
FIRST_FAIR_DAY = date(2027, 2, 1)  # a Monday
DAY = timedelta(days=1)
FOLDER = files("backbone.coach.deals") / "weeks"


def has_daily_deals(game_id: str) -> bool:
    """A new variation has none until `tools/data/add_variation.py` has listed them."""
    return bool(fair_deals(game_id))


def daily_deal(game_id: str, day: date) -> str:
    """The deal number of a day."""
    return _fair_deal(game_id, day)[0] if _is_fair(game_id, day) else first_cycle_deal(game_id, day)


def daily_level(game_id: str, day: date) -> Level | None:
    """How hard a day's deal is. Those of the first cycle are not graded."""
    return level_of(_fair_deal(game_id, day)[1]) if _is_fair(game_id, day) else None


def first_cycle_deal(game_id: str, day: date) -> str:
    """The deal that release 1 gives on any day, or "" for a game that it doesn't have."""
    deals = _first_cycle().get(game_id)
    return str(deals[(day - FIRST_DAY).days % len(deals)]) if deals else ""


def days_until(today: date) -> list[date]:
    """The days that can be played. Today is one, even by a clock that is set too early."""
    first = min(FIRST_DAY, today)
    return [first + number * DAY for number in range((today - first).days + 1)]


def streaks(won: Collection[date], first_open: date, today: date) -> tuple[int, int]:
    """The present run of days and the longest. The days from `first_open` can't break it yet."""
    runs: dict[date, int] = {}
    for day in sorted(won):
        runs[day] = runs.get(day - DAY, 0) + 1
    present = runs.get(first_open - DAY, 0) + sum(first_open <= day <= today for day in won)
    return present, max([present, *runs.values()])


@cache
def fair_deals(game_id: str) -> list[tuple[str, int]]:
    """Each listed day's deal, and the percentage of hasty players who win it."""
    path = FOLDER / f"{game_id}.txt"
    items = path.read_text(encoding="utf-8").split() if path.is_file() else []
    return [(deal, int(percent)) for deal, percent in (item.split(":") for item in items)]


def _is_fair(game_id: str, day: date) -> bool:
    return day >= FIRST_FAIR_DAY or game_id not in _first_cycle()


def _fair_deal(game_id: str, day: date) -> tuple[str, int]:
    deals = fair_deals(game_id)
    return deals[(day - FIRST_FAIR_DAY).days % len(deals)]


@cache
def _first_cycle() -> dict[str, list[int]]:
    path = files("backbone.coach.deals") / "first_cycle.json"
    return dict(json.loads(path.read_bytes()))
