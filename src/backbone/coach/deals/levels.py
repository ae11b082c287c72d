"""Chooses the easy, medium and hard deals from a pool."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from statistics import fmean, median

from backbone.coach.deals.candidates import Candidate
from backbone.players.hasty.players import PLAYERS

FIRST_PLAYERS = 3
_STAGES = (FIRST_PLAYERS, 8, 20, 48, PLAYERS)  # How many players have tried by the end of each.
_KEPT_ONE_IN = 4  # One deal in so many goes on to the next stage.
_POOL_FOR_EACH = 24  # Medium and hard deals are common, so they are sought in part of the pool.
_HARD, _MEDIUM = 0.04, 0.4  # As shares of the easy deals' ease.
_ABOVE_ALL = 2


def graded(
    pool: Sequence[Candidate],
    count: int,
    has_time: Callable[[], bool] = lambda: True,
    may_be_hard: Callable[[Candidate], bool] | None = None,
) -> dict[str, list[Candidate]]:
    """Return up to `count` proved deals of each level. `has_time` is asked before each proof."""
    taken: set[Candidate] = set()

    def proved(ranked: Iterable[Candidate]) -> Iterator[Candidate]:
        for candidate in ranked:
            if not has_time():
                return
            if candidate not in taken and candidate.is_proved:
                taken.add(candidate)
                yield candidate

    def nearest(
        aim: float, among: int, suits: Callable[[Candidate], bool] | None = None
    ) -> list[Candidate]:
        ranked = [*_ranked(pool[:among], aim, count), *pool[among:]]
        return list(islice(proved(filter(suits, ranked)), count))

    # Where hardly anyone wins, a deal that fares worse than the usual loss is seldom winnable.
    losses = [candidate.ease for candidate in pool if not candidate.extend(FIRST_PLAYERS).wins]
    usual_loss = median(losses or [0])
    easy = nearest(_ABOVE_ALL, len(pool))
    top = fmean([candidate.ease for candidate in easy] or [0])
    hard = max(_HARD * top, usual_loss)
    return {
        "easy": easy,
        "hard": nearest(hard, _POOL_FOR_EACH * count, may_be_hard),
        "medium": nearest(hard + _MEDIUM * (top - hard), _POOL_FOR_EACH * count),
    }


def _ranked(pool: Sequence[Candidate], aim: float, count: int) -> list[Candidate]:
    """Sort by nearness of ease to the aim, by successive halving: only the best are tried more."""
    ranked, entrants = list(pool), len(pool)
    for players in _STAGES:
        stage = [candidate.extend(players) for candidate in ranked[:entrants]]
        ranked[:entrants] = sorted(stage, key=lambda candidate: abs(candidate.ease - aim))
        entrants = max(entrants // _KEPT_ONE_IN, 2 * count)
    return ranked
