import pytest


@pytest.fixture
def place():
    return "site"


@pytest.fixture
def table(sit):
    """These tests are about a browser's storage and workers, so each has its own."""
    return sit()
