"""Ways to run a part of a test in `make test`, and all of it in `make test-all`."""

import pytest


def slow(*values):
    """A case that only `make test-all` runs."""
    return pytest.param(*values, marks=pytest.mark.slow)


sample_shares = pytest.mark.parametrize("share", [0.25, slow(1)])
