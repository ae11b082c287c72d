"""How one game's results have gone over time, under one set of rules, read from the entries."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from statistics import fmean, variance
from typing import Literal, NamedTuple

from backbone.store import fresh_starts, reports
from backbone.store.database import Database
from backbone.store.entries import LAST_MOVE
from backbone.store.facts import Help, line_key

LEVELS = ("easy", "medium", "hard", "winnable", "daily", "any")
GAMES_FOR_A_TREND = 20
_RECENT_GAMES = 20
# In standard errors. A player looks again after every game, so 2 would often find a change.
_CLEAR = 3
_LEAST_CHANGE = 3
_MOST_POINTS = 12
_SPANS = (_MOST_POINTS, 5 * _MOST_POINTS)  # of the latest games; all of them make one more

_COUNTED = """FROM entries INDEXED BY results
    WHERE game = :game AND options = :options AND counts AND result_order > :since"""
_OVER = f"(won OR open_until < {LAST_MOVE})"
_LATEST_FIRST = "ORDER BY result_order DESC, attempt DESC"
# A game that is still open has its place once it has a report, as when no useful move is left.
_RESULTS = f"""SELECT time, won, iif(accuracy BETWEEN 0 AND 100, accuracy, NULL), level,
        iif(seconds BETWEEN 1 AND 1e11 AND NOT help & {int(Help.IMPORTED)}, seconds, NULL)
    {_COUNTED} AND ({_OVER} OR judged) AND time BETWEEN 0 AND 1e11 ORDER BY result_order, attempt"""


class _Result(NamedTuple):
    time: float
    won: int
    accuracy: float | None
    level: str
    seconds: float | None


@dataclass
class Period:
    """One game, or several in a row."""

    start: float
    end: float
    played: int
    won: int
    accuracy: int | None  # the mean of those that have one


@dataclass
class LevelResults:
    level: str
    played: int
    won: int
    accuracy: int | None


@dataclass
class Trend:
    """The latest games' accuracy against that of as many before them."""

    direction: Literal["up", "down", "steady", "unknown"]
    games: int  # in each half or, while the direction is unknown, in all
    now: int | None
    before: int | None


@dataclass
class Fault:
    """The recent moves that went against a maxim or, with none named, the other mistakes."""

    maxim: str
    moves: int
    games: int


@dataclass
class Trends:
    charts: list[list[Period]]  # over longer and longer spans, each oldest first
    trend: Trend
    levels: list[LevelResults]
    average_seconds: float | None
    average_win_seconds: float | None


def trends(database: Database, game: str, options: str) -> Trends:
    """Sum up the games that are over, since the latest fresh start."""
    with database.transaction() as connection:
        results = [*map(_Result._make, _query(connection, _RESULTS, game, options))]
    spans = [*(span for span in _SPANS if span < len(results)), len(results)]
    by_level: dict[str, list[_Result]] = {level: [] for level in LEVELS}
    for result in results:
        by_level.get(result.level, by_level["any"]).append(result)
    return Trends(
        charts=[_periods(results[-span:]) for span in spans if span],
        trend=trend([it.accuracy for it in results if it.accuracy is not None]),
        levels=[LevelResults(level, *_totals(its)) for level, its in by_level.items() if its],
        average_seconds=_mean([it.seconds for it in results]),
        average_win_seconds=_mean([it.seconds for it in results if it.won]),
    )


def trend(accuracies: Sequence[float]) -> Trend:
    """Claim a change only from enough games, and only if luck would hardly give it."""
    if len(accuracies) < GAMES_FOR_A_TREND:
        return Trend("unknown", len(accuracies), _rounded(_mean(accuracies)), None)
    size = min(len(accuracies) // 2, _RECENT_GAMES)
    now, before = accuracies[-size:], accuracies[-2 * size : -size]
    change, error = fmean(now) - fmean(before), sqrt((variance(now) + variance(before)) / size)
    means = round(fmean(now)), round(fmean(before))
    if abs(change) < max(_CLEAR * error, _LEAST_CHANGE):
        return Trend("steady", size, *means)
    return Trend("up" if change > 0 else "down", size, *means)


def faults(database: Database, game: str, options: str) -> tuple[list[Fault], int]:
    """The latest games' kinds of mistake, the commonest first, and the number of those games."""
    query = f"""SELECT attempt, sitting, length {_COUNTED} AND accuracy IS NOT NULL
        {_LATEST_FIRST} LIMIT {_RECENT_GAMES}"""
    with database.transaction() as connection:
        keys = [line_key(*row) for row in _query(connection, query, game, options)]
        found = [report for key in keys if (report := reports.read(connection, key))]
    moves, games = Counter[str](), Counter[str]()
    for report in found:
        own = Counter({maxim: breach.moves for maxim, breach in report.breaches.items()})
        own.update("" for it in report.key_choices if not (it.is_found or it.maxim))
        moves.update(own)
        games.update(own.keys())
    ranked = sorted(moves, key=lambda maxim: (not maxim, -moves[maxim], maxim))
    return [Fault(maxim, moves[maxim], games[maxim]) for maxim in ranked], len(found)


def unjudged(database: Database, game: str, options: str) -> list[int]:
    """The ids of the games that are over and have no report, the latest first."""
    query = f"SELECT id {_COUNTED} AND {_OVER} AND NOT judged {_LATEST_FIRST}"
    with database.transaction() as connection:
        return [id for (id,) in _query(connection, query, game, options)]


def _query(connection: sqlite3.Connection, query: str, game: str, options: str) -> sqlite3.Cursor:
    since = fresh_starts.counted_from(connection)
    return connection.execute(query, {"game": game, "options": options, "since": since})


def _periods(results: list[_Result]) -> list[Period]:
    """Share the games evenly among the chart's points."""
    count = min(len(results), _MOST_POINTS)
    ends = [len(results) * at // count for at in range(count + 1)]
    groups = (results[start:end] for start, end in pairwise(ends))
    return [Period(games[0].time, games[-1].time, *_totals(games)) for games in groups]


def _totals(results: list[_Result]) -> tuple[int, int, int | None]:
    accuracy = _rounded(_mean([it.accuracy for it in results]))
    return len(results), sum(bool(it.won) for it in results), accuracy


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _rounded(value: float | None) -> int | None:
    return None if value is None else round(value)
