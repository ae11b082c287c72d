import pytest
from playwright.sync_api import sync_playwright

from driver import Table, launch


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def sit(browser, server):
    """Opens a browser window on a server. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def sit(at=server, size=(1366, 768), motion=False, **details):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **details,
        )
        contexts.append(context)
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        return Table(page, at)

    yield sit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def table(sit):
    return sit()
