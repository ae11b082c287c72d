from functools import partial

import pytest

from tests.store.devices import Device, World


@pytest.fixture
def world(monkeypatch):
    return World(monkeypatch)


@pytest.fixture
def new_device(world):
    return partial(Device, world)


@pytest.fixture
def device(new_device):
    return new_device()
