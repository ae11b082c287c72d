"""Each loss claimed of a cramped position holds when it is searched again without pruning."""

import pytest

from tests.support.cramped import check_losses
from tests.support.strategies import FAMILIES

POSITIONS = 600


@pytest.mark.parametrize("family", FAMILIES)
def test_claimed_losses_hold_without_pruning(family):
    outcomes = check_losses(family, range(POSITIONS))
    assert outcomes["loss confirmed"] >= 20
    assert outcomes["no loss claimed"] >= POSITIONS / 20
