"""The solver's verdicts against those of a search that prunes nothing."""

from collections import Counter
from functools import reduce
from random import Random

import pytest

from backbone.engine import Position
from backbone.solver import Verdict, solve
from endgames import can_be_won, late_position, small_position
from strategies import FAMILIES

SMALL, LATE = 500, 80
NODES = 20_000
LIMIT = 400
EXPECTED = {True: Verdict.WINNABLE, False: Verdict.UNWINNABLE}


@pytest.mark.parametrize("family", FAMILIES)
def test_verdicts_match_an_exhaustive_search(family):
    rng, confirmed = Random(family), Counter()
    for number, make in enumerate([small_position] * SMALL + [late_position] * LATE):
        position = make(rng, family)
        result = solve(position, nodes=NODES)
        if result.verdict == Verdict.WINNABLE:
            assert reduce(Position.play, result.moves, position).is_won
            # That is a proof already, so most of the patience is kept for the losses.
            if number % 5:
                continue
        if (truth := can_be_won(position, LIMIT)) is not None:
            table = dict(position.rules.options), position.round, dict(position.piles)
            assert result.verdict == EXPECTED[truth], table
            confirmed[result.verdict] += 1
    assert confirmed[Verdict.WINNABLE] >= 10
    assert confirmed[Verdict.UNWINNABLE] >= 25
