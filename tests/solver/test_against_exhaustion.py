"""The solver's verdicts against those of a search that prunes nothing."""

from collections import Counter
from functools import reduce
from random import Random

import pytest

from backbone.engine import Position
from backbone.solver import Verdict, solve
from backbone.solver.families.registry import plan
from backbone.solver.search.budget import Budget
from backbone.solver.search.schedule import run
from tests.support.endgames import can_be_won, late_position, small_position
from tests.support.sampling import sample_shares, slow

SMALL, LATE = 500, 80
NODES = 20_000
LIMIT = 400
EXPECTED = {True: Verdict.WINNABLE, False: Verdict.UNWINNABLE}


@sample_shares
@pytest.mark.parametrize("family", ["backbone", "braid", "well", slow("fort"), slow("casket")])
def test_verdicts_match_an_exhaustive_search(family, share):
    rng, confirmed = Random(family), Counter()
    makers = [small_position] * round(SMALL * share) + [late_position] * round(LATE * share)
    for number, make in enumerate(makers):
        position = make(rng, family)
        result = solve(position, nodes=NODES)
        if result.verdict == Verdict.WINNABLE:
            assert reduce(Position.play, result.moves, position).is_won
            # That is a proof already, so most of the patience is kept for the losses.
            if number % 5:
                continue
        if (truth := can_be_won(position, LIMIT)) is not None:
            assert result.verdict == EXPECTED[truth], described(position)
            confirmed[result.verdict] += 1
    assert confirmed[Verdict.WINNABLE] >= 10 * share
    assert confirmed[Verdict.UNWINNABLE] >= 25 * share


@pytest.mark.parametrize("family", ["backbone", slow("casket"), slow("well")])
def test_a_claimed_loss_holds_without_pruning(family):
    """The unpruned kernels make the engine's moves, and can exhaust far larger positions."""
    rng, confirmed = Random(f"{family} unpruned"), 0
    for _ in range(SMALL):
        position = small_position(rng, family)
        if run(plan(position), Budget(nodes=NODES)).is_lost:
            plain = run(plan(position, pruned=False), Budget(nodes=NODES))
            assert plain.line is None, described(position)
            confirmed += plain.is_lost
    assert confirmed >= 25


def described(position):
    return dict(position.rules.options), position.round, dict(position.piles)
