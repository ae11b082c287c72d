import pytest

from backbone.coach.worker.client import Coach
from tests.support.calling import Caller


@pytest.fixture(scope="package")
def coach():
    coach = Coach()
    yield coach
    coach.close()


@pytest.fixture
def caller(tmp_path, coach):
    return Caller(tmp_path / "home", coach)
