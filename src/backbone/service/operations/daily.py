"""The daily deal's calendar and streak. Both are read from the stored games, by deal number."""

from collections import defaultdict
from datetime import date, datetime, time, timedelta
from typing import Literal, TypedDict

from backbone.coach.deals import daily
from backbone.engine import SetupError, Variant, find_variant
from backbone.service.context import Service
from backbone.service.operations.requests import Named
from backbone.store.progress import DealResult, deal_results
from backbone.wording import _, game_name

DayResult = Literal["begun", "won later", "won"]

_LATE_NIGHT = timedelta(hours=4)  # a game that runs past midnight still counts for its day


class Calendar(TypedDict):
    game: str
    name: str
    first: date
    today: date
    days: dict[str, DayResult]  # those that have been played
    streak: int
    best_streak: int


def today() -> date:
    """The date on this device."""
    return date.today()


def deal_of(variant: Variant, day: date | None) -> str:
    """Today's deal number, or a past day's."""
    _require_deals(variant)
    if day and day > today():
        raise SetupError(_("That day has not come yet."))
    if day and day < min(daily.FIRST_DAY, today()):
        raise SetupError(_("That is before the first deal of the day."))
    return daily.daily_deal(variant.id, day or today())


def _require_deals(variant: Variant) -> None:
    if not daily.has_daily_deals(variant.id):
        raise SetupError(_("{game} has no deal of the day yet.", game=game_name(variant)))


async def calendar(service: Service, request: Named) -> Calendar:
    """How each day's deal went, judged by the local time that was recorded with it."""
    variant, now = find_variant(request.game), today()
    _require_deals(variant)
    deals = {day: daily.daily_deal(variant.id, day) for day in daily.days_until(now)}
    attempts = defaultdict(list)
    for attempt in deal_results(service.database, variant.id, set(deals.values())):
        attempts[attempt.deal].append(attempt)
    results = {day: found for day in deals if (found := _result(day, attempts[deals[day]]))}
    streak, best = daily.streaks([day for day in results if results[day] == "won"], now)
    return Calendar(
        game=variant.id,
        name=game_name(variant),
        first=min(deals),
        today=now,
        days={day.isoformat(): result for day, result in results.items()},
        streak=streak,
        best_streak=best,
    )


def _result(day: date, attempts: list[DealResult]) -> DayResult | None:
    if not attempts:
        return None
    midnight = datetime.combine(day, time())
    # The deals come round again, and a day starts earlier for a player who has since gone west.
    start, end = midnight - daily.DAY, midnight + daily.DAY + _LATE_NIGHT
    wins = [each.when for each in attempts if each.is_won and each.when >= start]
    if wins:
        return "won" if min(wins) < end else "won later"
    return "begun" if any(each.when >= start for each in attempts) else None
