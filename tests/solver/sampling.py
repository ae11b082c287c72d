"""Random tests take a part of their sample in `make test`, and all of it in `make test-all`."""

import pytest

sample_shares = pytest.mark.parametrize("share", [0.25, pytest.param(1, marks=pytest.mark.slow)])
