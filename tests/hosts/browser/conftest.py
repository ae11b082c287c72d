import pytest

_NO_COACH = """window.Worker = class extends Worker {
  constructor(script, options) {
    super(script, options);
    if (String(script).includes("coach-worker")) this.terminate();
  }
}"""


@pytest.fixture
def place():
    return "site"


@pytest.fixture
def table(sit):
    """A browser of its own, whose coach never starts: that is half the cost of a visit."""
    table = sit()
    table.page.context.add_init_script(_NO_COACH)
    return table
