"""Each loss claimed of a cramped position holds when it is searched again without pruning."""

import pytest

from tests.support.cramped import check_losses
from tests.support.sampling import sample_shares
from tests.support.strategies import FAMILIES

POSITIONS = 600


@sample_shares
@pytest.mark.parametrize("family", FAMILIES)
def test_claimed_losses_hold_without_pruning(family, share):
    outcomes = check_losses(family, range(round(POSITIONS * share)))
    assert outcomes["loss confirmed"] >= 20 * share
    assert outcomes["no loss claimed"] >= POSITIONS * share / 20
