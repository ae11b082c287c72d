"""Fixtures for tests in a real browser."""

import pytest
from playwright.sync_api import sync_playwright

from tools.harness.page import SiteTable, Table, launch
from tools.harness.site_host import Host, build_site

everywhere = pytest.mark.parametrize("place", ["server", "site"])
"""Runs a test on the served page, and again on the site."""


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    """Optimising WebAssembly that runs for seconds is a third of the cost of a site's visit."""
    return launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(built_site):
    with Host(built_site) as host:
        yield host


@pytest.fixture
def place():
    """Where a test plays, unless it is marked `everywhere`."""
    return "server"


@pytest.fixture
def afresh(place, request):
    """Gives somewhere to sit where nothing has been played. On the site, each window is so."""
    return request.getfixturevalue("start_server") if place == "server" else lambda: None


@pytest.fixture
def sit(browser, place, request):
    """Opens a browser window on a server. A script error or a blocked resource fails the test."""
    contexts, errors = [], []
    usual = request.getfixturevalue("host" if place == "site" else "server")

    def sit(at=None, size=(1366, 768), motion=False, **details):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **details,
        )
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda event: errors.append(event.error))
        page = context.new_page()
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        return (SiteTable if place == "site" else Table)(page, at or usual)

    yield sit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def table(sit):
    return sit()
