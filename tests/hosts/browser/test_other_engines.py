"""The site in real Firefox and WebKit."""

import gzip
from base64 import b64decode

import pytest

from backbone import Game, fair_move
from tests.support import other_browsers
from tests.support.sampling import slow
from tests.support.site import ERASE, SET_HIDDEN
from tools.harness.processes import children, kill_all
from tools.harness.server import until

GAME = Game.from_record("game: backbone\ndeal: 7\nmoves: draw")
PRESS = """(name) => [...document.querySelectorAll("dialog button")]
  .find((button) => button.textContent === name)?.click() ?? true"""
REPORT = "() => document.getElementById('report').value"
# WebDriver ends its session with the network process, so the page reports by asking for files.
TELL_OF_SECOND_CARD = b"""
setInterval(() => {
  const saved = '#banner:empty ~ #table[data-state] [data-pile="w"][data-count="2"]';
  if (document.querySelector(saved)) fetch("second-card");
}, 200);"""
DRAW_AFTER_KILL = """() => void setTimeout(() => fetch("kill").catch(() => {}).then(() =>
  setTimeout(() => document.querySelector('[data-pile="s"]').click(), 500)), 500)"""


def drawn(count):
    return f'#table[data-state] [data-pile="w"][data-count="{count}"]'


@pytest.fixture
def engine(request, tmp_path, monkeypatch):
    """Optimising all of Python is most of the cost in WebKit, so only a slow case does."""
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setenv("JSC_useOMGJIT", "0")
    with getattr(other_browsers, request.param)(tmp_path) as browser:
        yield browser


def press(engine, *names):
    found = "(name) => document.querySelector('dialog')?.textContent.includes(name)"
    for name in names:
        until(lambda name=name: engine.evaluate(found, name))
        engine.evaluate(PRESS, name)


def draw_a_card(engine, host):
    engine.visit(f"{host.url}/?game=backbone&deal=7")
    engine.wait_for("#table[data-state]")
    if isinstance(engine, other_browsers.WebKit):
        press(engine, "Just play")
    engine.click('[data-pile="s"]')
    engine.wait_for(drawn(1))


def check_device(engine):
    engine.click("#tool-menu")
    press(engine, "On this device", "Check this device")
    engine.wait_for("#report")
    report = engine.evaluate(REPORT)
    assert "solver: ok" in report
    assert "saving: ok" in report
    return report


@pytest.mark.parametrize("engine", ["webkit"], indirect=True)
def test_play_goes_on_when_webkit_loses_its_storage_process(engine, host):
    host.spoil = lambda name, content: content + TELL_OF_SECOND_CARD * name.endswith("/main.js")
    draw_a_card(engine, host)
    engine.click("#tool-hint")
    engine.wait_for(f'.hinted[data-pile="{fair_move(GAME).source or "s"}"]')
    driver, asked = engine.driver.service.process.pid, []
    (storage,) = children(driver, naming="WebKitNetworkProcess", recursive=True)

    def hear(name):
        if name == "kill" and name not in asked:
            storage.kill()
        asked.append(name)

    host.on_missing = hear
    engine.evaluate(DRAW_AFTER_KILL)
    try:
        until(lambda: "second-card" in asked, other_browsers.PATIENCE)
    finally:
        kill_all(children(driver, recursive=True))  # No session is left to end them.


def shows(engine, selector):
    """The page may be loading again."""
    try:
        return engine.evaluate("(it) => Boolean(document.querySelector(it))", selector)
    except Exception:
        return False


@pytest.mark.parametrize("engine", [slow("firefox"), slow("webkit")], indirect=True)
def test_a_move_outlasts_erased_storage_and_the_coach_is_right(engine, host):
    draw_a_card(engine, host)
    engine.evaluate(SET_HIDDEN, True)
    copy = "() => history.state.copy?.many ?? ''"
    until(lambda: b'"what":"draw"' in gzip.decompress(b64decode(engine.evaluate(copy))))
    # Going away and back would only wake the page that WebKit has kept.
    reload = "document.body.remove(), setTimeout(() => location.reload(), 50)"
    engine.evaluate(f"async () => void (await ({ERASE})(), {reload})")
    until(lambda: shows(engine, drawn(1)), other_browsers.PATIENCE)
    if isinstance(engine, other_browsers.WebKit):
        press(engine, "Just play")
    engine.click("#tool-hint")
    engine.wait_for(f'.hinted[data-pile="{fair_move(GAME).source or "s"}"]')
    report = check_device(engine)
    assert '"simd":true' in report or not isinstance(engine, other_browsers.WebKit)
