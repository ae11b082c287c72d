"""Chooses one week of daily deals: seven that the no-memory player wins, easiest first."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from backbone.coach.deals.candidates import Candidate
from backbone.coach.deals.levels import ABOVE_ALL, by_nearness
from backbone.engine import CATALOGUE, Game
from backbone.players.fair import play_out
from backbone.players.hasty.players import PLAYERS
from tools.data.quick_player import mostly_wins

SEEDS = (0, 1, 2)
# Each day's ease, as a share of the way from the pool's hardest deal to its easiest.
AIMS = (1, 0.8, 0.62, 0.45, 0.3, 0.16, 0.04)
USUAL_POOL = 300
# The rarer its easy deals, the more of a game's deals are tried.
POOLS = {
    "backbone-one-pass": 1500,
    "backbone-plus": 800,
    "backbone-strict": 3000,
    "long-braid": 600,
    "well": 1500,
}
_FIRST_DEAL, _DEALS_A_WEEK = 3_000_000, 10_000  # No two weeks share a deal.
_SHORTLIST = 3


def is_fair(game_id: str, deal: str) -> bool:
    """Whether the no-memory player wins a deal under every one of `SEEDS`."""
    return all(play_out(Game.deal(game_id, deal), seed, memory=False) for seed in SEEDS)


def choose_week(game_id: str, week: int) -> list[Candidate]:
    """The same arguments give the same deals. There are none if the game is too hard."""
    for size in (POOLS.get(game_id, USUAL_POOL), _DEALS_A_WEEK):
        if len(chosen := _choose_from_pool(game_id, week, size)) == len(AIMS):
            return sorted(chosen, key=lambda each: (each.wins, each.ease), reverse=True)
    return []


def _choose_from_pool(game_id: str, week: int, size: int) -> list[Candidate]:
    rules, first = CATALOGUE[game_id].rules(), _FIRST_DEAL + week * _DEALS_A_WEEK
    numbers = range(first, first + _DEALS_A_WEEK)
    pool = [Candidate(rules, str(deal)) for deal in Random(game_id).sample(numbers, size)]
    easiest, hardest = (by_nearness(pool, aim, 2)[0].ease for aim in (ABOVE_ALL, 0))

    def promising(ranked: list[Candidate]) -> Iterator[Candidate]:
        for candidate in ranked:
            if mostly_wins(candidate.position()):
                yield candidate.extend(PLAYERS)
            else:
                pool.remove(candidate)

    def nearest_fair(aim: float) -> Iterator[Candidate]:
        waiting, shortlist = promising(by_nearness(pool, aim, _SHORTLIST)), []
        while shortlist := [*shortlist, *islice(waiting, _SHORTLIST - len(shortlist))]:
            best = min(shortlist, key=lambda candidate: abs(candidate.ease - aim))
            shortlist.remove(best)
            pool.remove(best)
            if is_fair(game_id, best.deal):
                yield best

    aims = (hardest + share * (easiest - hardest) for share in AIMS)
    return [candidate for aim in aims for candidate in islice(nearest_fair(aim), 1)]
