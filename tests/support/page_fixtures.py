"""Fixtures for tests in a real browser."""

import os
from contextlib import ExitStack

import pytest
from msgspec.structs import asdict
from playwright.sync_api import Error, sync_playwright

from backbone.service.operations.settings import Settings
from tests.support.sampling import slow
from tools.harness.page import SiteTable, Table, launch
from tools.harness.site_host import Host, build_site

DESKTOP = (1366, 768)

# Painting the cards is half the cost of a test, so it is left out unless one looks at them.
_UNPAINTED = """const sheet = new CSSStyleSheet();
sheet.replaceSync("html:not(.painted) :is(#table, .picture, .spread, .fan) { opacity: 0 }");
document.adoptedStyleSheets = [sheet];"""

everywhere = pytest.mark.parametrize("place", ["server", slow("site")])
"""Runs a test on the served page, and in `make test-all` again on the site."""
always_everywhere = pytest.mark.parametrize("place", ["server", "site"])
"""The same in `make test` too, for what the site does in its own way: the coach, and files."""


def launch_or_skip(playwright, *flags):
    try:
        return launch(playwright, *flags)
    except Error as error:
        give_up = pytest.fail if "CI" in os.environ else pytest.skip
        return give_up(f"Chromium can't be started: {error.message.splitlines()[0]}")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    """Optimising WebAssembly that runs for seconds is a third of the cost of a site's visit."""
    return launch_or_skip(playwright, "--js-flags=--liftoff-only")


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


def _open_window(browser, at, errors, size=DESKTOP, motion=False, **details):
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        reduced_motion="no-preference" if motion else "reduce",
        **details,
    )
    context.set_default_timeout(60_000)
    context.on("weberror", lambda event: errors.append(event.error))
    context.add_init_script(_UNPAINTED)
    page = context.new_page()
    page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
    return (SiteTable if isinstance(at, Host) else Table)(page, at)


@pytest.fixture
def sit(browser, place, request):
    """Opens a new browser window. A script error or a blocked resource fails the test."""
    tables, errors = [], []

    def sit(at=None, size=DESKTOP, **details):
        at = at or request.getfixturevalue("host" if place == "site" else "server")
        tables.append(_open_window(browser, at, errors, size, **details))
        return tables[-1]

    yield sit
    for table in tables:
        table.page.context.close()
    assert errors == []


@pytest.fixture
def painted(table):
    """The shared window, with its cards painted."""
    table.deal("fort").page.evaluate("document.documentElement.classList.add('painted')")
    yield table
    table.page.evaluate("document.documentElement.classList.remove('painted')")


@pytest.fixture(scope="session")
def _windows():
    with ExitStack() as stack:
        yield {}, [], stack


@pytest.fixture
def table(browser, place, request, _windows):
    """A window with a touch screen, which other tests have used: loading one is most of the cost.

    It has no game open, and the usual settings. A test that adds a script to it must use `sit`.
    """
    windows, errors, stack = _windows
    at = request.getfixturevalue("server") if place == "server" else None
    if place not in windows:
        at = at or stack.enter_context(Host(request.getfixturevalue("built_site")))
        windows[place] = _open_window(browser, at, errors, has_touch=True)
    table = windows[place]
    if place == "site":
        table.call("change_settings", changes=asdict(Settings()))
    yield table
    table.page.unroute_all(behavior="ignoreErrors")
    table.page.emulate_media(reduced_motion="reduce", forced_colors="none")
    table.put_away().resize(DESKTOP)
    found, errors[:] = errors[:], []
    assert found == []
