"""Finds deals of each level under rules with no list. The kernels are imported on first use."""

import time
from collections.abc import Iterable
from itertools import chain, takewhile

from backbone.coach.deals.listed import listed_deals
from backbone.coach.oracle import Oracle
from backbone.engine import CATALOGUE, Rules
from backbone.engine.deals import random_deal

_DEALING_SECONDS = 0.2  # The later stages take about as long again.
_LEAST_POOL = 40
_GIVE_UP_SECONDS = 4


def prepare() -> None:
    """Compile the hasty players, who are the same for every family, or load them."""
    from backbone.coach.deals.candidates import Candidate

    Candidate(CATALOGUE["backbone"].rules(), "1").extend(1)


def find_deals(
    rules: Rules, oracle: Oracle, deals: Iterable[str] | None = None, wanted: str = "winnable"
) -> dict[str, str]:
    """Return a deal number for each level that has no list and is in reach.

    The pool is these deals, or else as many random ones as time allows. Further pools are tried
    until there is a deal of the `wanted` level.
    """
    from backbone.coach.deals.candidates import Candidate
    from backbone.coach.deals.levels import FIRST_PLAYERS, graded

    start = time.monotonic()

    def within(seconds: float) -> bool:
        oracle.check()
        return time.monotonic() - start < seconds

    def has_time() -> bool:
        return within(_GIVE_UP_SECONDS)

    candidates = (Candidate(rules, deal) for deal in deals or iter(random_deal, None))

    def new_pool() -> list[Candidate]:
        pool, end = [], time.monotonic() - start + _DEALING_SECONDS
        for candidate in candidates:
            pool.append(candidate.extend(FIRST_PLAYERS))
            if not (within(end) or deals or len(pool) < _LEAST_POOL):
                break
        return pool

    found: dict[str, str] = {}
    pool: list[Candidate] = []
    while not listed_deals(rules) and has_time() and (pool := new_pool()):
        levels = graded(pool, 1, has_time)
        found |= {level: chosen[0].deal for level, chosen in levels.items() if chosen}
        if wanted in found or wanted == "winnable":
            break
    in_time = takewhile(lambda _: has_time(), chain(pool, candidates))
    proved = (candidate.deal for candidate in in_time if candidate.is_proved)
    winnable = next(chain(proved, found.values()), None)
    return found | ({"winnable": winnable} if winnable else {})
