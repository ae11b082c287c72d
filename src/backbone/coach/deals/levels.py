"""Chooses the easy, medium and hard deals from a pool."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, takewhile
from statistics import median

from backbone.coach.deals.candidates import Candidate
from backbone.coach.deals.difficulty import Level, level_of
from backbone.players.hasty.players import PLAYERS

FIRST_PLAYERS = 3
_STAGES = (FIRST_PLAYERS, 8, 20, 48, PLAYERS)  # How many players have tried by the end of each.
_KEPT_ONE_IN = 4  # One deal in so many goes on to the next stage.
_POOL_FOR_EACH = 24  # Hard deals are common, so they are sought in part of the pool.
_TRIED_FOR_EACH = 12  # Past these, the pool has no more deals of the level.
_HARD_EASE, _MEDIUM_EASE = 0.04, 0.38
ABOVE_ALL = 2  # An aim that puts the easiest deal first.


def graded(
    pool: Sequence[Candidate],
    count: int,
    has_time: Callable[[], bool] = lambda: True,
    may_be_hard: Callable[[Candidate], bool] | None = None,
) -> dict[Level, list[Candidate]]:
    """Return up to `count` proved deals of each level. `has_time` is asked before each proof."""

    def proved(level: Level, ranked: Iterable[Candidate]) -> Iterator[Candidate]:
        for candidate in takewhile(lambda _: has_time(), ranked):
            is_of_level = level_of(candidate.extend(PLAYERS).percent_won) == level
            if is_of_level and candidate.is_proved:
                yield candidate

    def nearest(level: Level, aim: float, among: Sequence[Candidate]) -> list[Candidate]:
        found = proved(level, by_nearness(among, aim, count)[: _TRIED_FOR_EACH * count])
        return list(islice(filter(may_be_hard if level == "hard" else None, found), count))

    # Where hardly anyone wins, a deal that fares worse than the usual loss is seldom winnable.
    losses = [candidate.ease for candidate in pool if not candidate.extend(FIRST_PLAYERS).wins]
    hard = max(_HARD_EASE, median(losses or [0]))
    part = pool[: _POOL_FOR_EACH * count]
    return {
        "easy": nearest("easy", ABOVE_ALL, pool),
        "medium": nearest("medium", _MEDIUM_EASE, pool),
        "hard": nearest("hard", hard, part),
    }


def by_nearness(pool: Sequence[Candidate], aim: float, count: int) -> list[Candidate]:
    """Sort by nearness of ease to the aim, by successive halving: only the best are tried more."""
    ranked, entrants = list(pool), len(pool)
    for players in _STAGES:
        stage = [candidate.extend(players) for candidate in ranked[:entrants]]
        ranked[:entrants] = sorted(stage, key=lambda candidate: abs(candidate.ease - aim))
        entrants = max(entrants // _KEPT_ONE_IN, 2 * count)
    return ranked
