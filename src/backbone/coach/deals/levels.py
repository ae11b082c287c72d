"""Chooses the easy, medium and hard deals from a pool."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from statistics import fmean, median

from backbone.coach.deals.trials import Trial
from backbone.players.hasty.players import PLAYERS

FIRST_PLAYERS = 3
_HEATS = (FIRST_PLAYERS, 8, 20, 48, PLAYERS)  # How many players have tried by the end of each.
_QUALIFYING = 4  # One deal in so many goes on to the next heat.
_POOL_FOR_EACH = 24  # Medium and hard deals are common, so they are sought in part of the pool.
_HARD, _MEDIUM = 0.04, 0.4  # As shares of the easy deals' ease.
_ABOVE_ALL = 2


def graded(
    pool: Sequence[Trial],
    count: int,
    goes_on: Callable[[], bool] = lambda: True,
    may_be_hard: Callable[[Trial], bool] | None = None,
) -> dict[str, list[Trial]]:
    """Return up to `count` proved deals of each level. `goes_on` is asked before each proof."""
    taken: set[Trial] = set()

    def proved(ranked: Iterable[Trial]) -> Iterator[Trial]:
        for trial in ranked:
            if not goes_on():
                return
            if trial not in taken and trial.is_proved:
                taken.add(trial)
                yield trial

    def nearest(
        aim: float, among: int, suits: Callable[[Trial], bool] | None = None
    ) -> list[Trial]:
        ranked = [*_ranked(pool[:among], aim, count), *pool[among:]]
        return list(islice(proved(filter(suits, ranked)), count))

    # Where hardly anyone wins, a deal that fares worse than the usual loss is seldom winnable.
    losses = [trial.ease for trial in pool if not trial.extend(FIRST_PLAYERS).wins]
    usual_loss = median(losses or [0])
    easy = nearest(_ABOVE_ALL, len(pool))
    top = fmean([trial.ease for trial in easy] or [0])
    hard = max(_HARD * top, usual_loss)
    return {
        "easy": easy,
        "hard": nearest(hard, _POOL_FOR_EACH * count, may_be_hard),
        "medium": nearest(hard + _MEDIUM * (top - hard), _POOL_FOR_EACH * count),
    }


def _ranked(pool: Sequence[Trial], aim: float, count: int) -> list[Trial]:
    """Sort by nearness of ease to the aim. Only the best of each heat meet more players."""
    ranked, entrants = list(pool), len(pool)
    for players in _HEATS:
        heat = [trial.extend(players) for trial in ranked[:entrants]]
        ranked[:entrants] = sorted(heat, key=lambda trial: abs(trial.ease - aim))
        entrants = max(entrants // _QUALIFYING, 2 * count)
    return ranked
