"""The deal of the day: a checked, winnable deal for each game, the same everywhere."""

import json
from datetime import date
from functools import cache
from importlib.resources import files

FIRST_DAY = date(2026, 12, 1)
CYCLE_DAYS = 731  # fixed for good: another length would change which deal a day has


def daily_deal(game_id: str, day: date) -> str:
    return str(_deals()[game_id][(day - FIRST_DAY).days % CYCLE_DAYS])


@cache
def _deals() -> dict[str, list[int]]:
    return dict(json.loads(files("backbone.coach").joinpath("daily.json").read_bytes()))
