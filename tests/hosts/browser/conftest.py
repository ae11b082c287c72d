import pytest

from tests.support.site import NO_COACH


@pytest.fixture
def place():
    return "site"


@pytest.fixture
def sit_alone(sit):
    """Opens a browser whose coach never starts: that is half the cost of a visit."""

    def sit_alone(*scripts, **details):
        table = sit(**details)
        for script in NO_COACH, *scripts:
            table.page.context.add_init_script(script)
        return table

    return sit_alone


@pytest.fixture
def table(sit_alone):
    return sit_alone()
