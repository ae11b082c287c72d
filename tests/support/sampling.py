"""Ways to run a part of a test in `make test`, and all of it in `make test-all`."""

import pytest


def cases(*quick, slow):
    return [*quick, *(pytest.param(each, marks=pytest.mark.slow) for each in slow)]


sample_shares = pytest.mark.parametrize("share", cases(0.25, slow=[1]))
