"""The daily deal's calendar and streak. Both are read from the stored games, by deal number."""

from collections import defaultdict
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple, TypedDict

from backbone.coach.deals import daily
from backbone.coach.deals.difficulty import Level
from backbone.engine import Game, SetupError, Variant, find_variant
from backbone.service.context import Service
from backbone.service.operations.requests import Named
from backbone.store import SavedGame
from backbone.store.entries import Entry
from backbone.store.progress import DealResult, deal_results, local_now
from backbone.wording import _, game_name

_EPOCH = date(1970, 1, 1)
_LATE_NIGHT = timedelta(hours=4)  # a game that runs past midnight still counts for its day


Outcome = Literal["begun", "won later", "won"]


class DayResult(NamedTuple):
    outcome: Outcome
    had_help: bool  # in every win with that outcome
    score: int  # the best


class Calendar(TypedDict):
    game: str
    name: str
    card_count: int
    first: date
    first_fair: date  # from which the deals are graded
    first_open: date  # the earliest that can still get its star: today or, at night, yesterday
    today: date
    days: dict[str, Outcome]  # those that have been played
    scores: dict[str, int]
    helped: list[date]
    levels: dict[str, Level]  # of those that are graded
    streak: int
    best_streak: int


class DailyDeal(TypedDict):
    day: date
    level: Level | None


def today() -> date:
    """The date on this device."""
    return local_now().date()


def deal_of(variant: Variant, day: date | None) -> str:
    """Today's deal number, or a past day's."""
    _require_deals(variant)
    if day and day > today():
        raise SetupError(_("That day has not come yet."))
    if day and day < min(daily.FIRST_DAY, today()):
        raise SetupError(_("That is before the first deal of the day."))
    return daily.daily_deal(variant.id, day or today())


def was_played_since(saved: SavedGame, day: date | None) -> bool:
    """Whether an attempt can be this day's, or today's, and not from before its list repeated."""
    return saved.entry.local_time >= ((day or today()) - daily.DAY - _EPOCH).total_seconds()


def day_of(game: Game) -> date | None:
    """The latest day that has had this deal. A friend further east may be a day ahead."""
    return None if game.options else _latest_day(game.id, game.deal_number, today())


def day_played(entry: Entry) -> date | None:
    """The day whose deal a stored game was, though a later day may have had that deal again."""
    if entry.level != "daily":
        return None
    seconds = min(max(entry.local_time, 0), (today() - _EPOCH + daily.DAY).total_seconds() - 1)
    return _latest_day(entry.game, entry.deal, _EPOCH + timedelta(seconds=seconds))


def _latest_day(game_id: str, deal: str | None, until: date) -> date | None:
    if not daily.has_daily_deals(game_id):
        return None
    days = [until + daily.DAY, *daily.days_until(until)]
    return next((day for day in reversed(days) if daily.daily_deal(game_id, day) == deal), None)


def daily_view(game: Game) -> DailyDeal | None:
    """Which day's deal this is, if any, and how hard."""
    day = day_of(game)
    return DailyDeal(day=day, level=daily.daily_level(game.id, day)) if day else None


def _require_deals(variant: Variant) -> None:
    if not daily.has_daily_deals(variant.id):
        raise SetupError(_("{game} has no deal of the day yet.", game=game_name(variant)))


async def calendar(service: Service, request: Named) -> Calendar:
    """How each day's deal went, judged by the local time that was recorded with it."""
    variant, now = find_variant(request.game), local_now()
    _require_deals(variant)
    days, first_open = daily.days_until(now.date()), (now - _LATE_NIGHT).date()
    results = _results(service, variant.id, days)
    stars = [day for day, result in results.items() if result.outcome == "won"]
    streak, best = daily.streaks(stars, first_open, now.date())
    levels = {day: daily.daily_level(variant.id, day) for day in days}
    return Calendar(
        game=variant.id,
        name=game_name(variant),
        card_count=variant.rules().card_count,
        first=days[0],
        first_fair=daily.FIRST_FAIR_DAY,
        first_open=max(first_open, days[0]),
        today=now.date(),
        days={day.isoformat(): result.outcome for day, result in results.items()},
        scores={day.isoformat(): result.score for day, result in results.items()},
        helped=[day for day, result in results.items() if result.had_help],
        levels={day.isoformat(): level for day, level in levels.items() if level},
        streak=streak,
        best_streak=best,
    )


def _results(service: Service, game_id: str, days: list[date]) -> dict[date, DayResult]:
    deals = {day: daily.daily_deal(game_id, day) for day in days}
    # A player who has stayed with release 1 has won stars by its deals, and keeps them.
    earlier = {day: daily.first_cycle_deal(game_id, day) for day in days}
    attempts = defaultdict(list)
    for attempt in deal_results(service.database, game_id, {*deals.values(), *earlier.values()}):
        attempts[attempt.deal].append(attempt)
    results = {
        day: _result(day, attempts[deals[day]] + [it for it in attempts[earlier[day]] if it.is_won])
        for day in days
    }
    return {day: result for day, result in results.items() if result}


def _result(day: date, attempts: list[DealResult]) -> DayResult | None:
    midnight = datetime.combine(day, time())
    # The deals come round again, and a day starts earlier for a player who has since gone west.
    start, end = midnight - daily.DAY, midnight + daily.DAY + _LATE_NIGHT
    if not (played := [each for each in attempts if each.when >= start]):
        return None
    wins = [each for each in played if each.is_won]
    stars = [each for each in wins if each.when < end]
    return DayResult(
        outcome="won" if stars else "won later" if wins else "begun",
        had_help=bool(wins) and all(each.had_help for each in stars or wins),
        score=max(each.score for each in played),
    )
