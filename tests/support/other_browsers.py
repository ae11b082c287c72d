"""Real Firefox and WebKit behind one small interface. Playwright drives only its own builds."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from marionette_driver.marionette import Marionette
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tools.harness.server import until

PATIENCE = 120  # seconds; only stops a hang
WIDTH, HEIGHT = 1280, 860


class Browser:
    """`driver` is Marionette's or Selenium's, which agree on scripts but not on the mouse."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_window_rect(width=WIDTH, height=HEIGHT)

    def evaluate(self, function, argument=None):
        """Call a function in the page, await it, and return its result through JSON."""
        answer = self._run(
            f"""const done = arguments[arguments.length - 1];
            (async () => ({function})({json.dumps(argument)}))().then(
              (value) => done(JSON.stringify({{ value }})),
              (error) => done(JSON.stringify({{ error: String(error) }})),
            );"""
        )
        result = json.loads(answer)
        assert "error" not in result, result["error"]
        return result.get("value")

    def wait_for(self, selector):
        found = "(selector) => Boolean(document.querySelector(selector))"
        until(lambda: self.evaluate(found, selector), PATIENCE)

    def centre(self, selector):
        return self.evaluate(
            """(selector) => {
              const box = document.querySelector(selector).getBoundingClientRect();
              return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
            }""",
            selector,
        )

    def click(self, selector):
        self._stroke([self.centre(selector)])

    def drag(self, source, target):
        (x, y), (end_x, end_y) = self.centre(source), self.centre(target)
        self._stroke([(x + (end_x - x) * n // 4, y + (end_y - y) * n // 4) for n in range(5)])


class Firefox(Browser):
    def visit(self, url):
        self.driver.navigate(url)

    def screenshot(self):
        return self.driver.screenshot(format="binary", full=False)

    def _run(self, script):
        return self.driver.execute_async_script(
            script, sandbox=None, script_timeout=PATIENCE * 1000
        )

    def _stroke(self, points):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*points[0], duration=0).pointer_down()
        for point in points[1:]:
            mouse.pointer_move(*point, duration=0)
        mouse.pointer_up().perform()


class WebKit(Browser):
    def visit(self, url):
        self.driver.get(url)

    def screenshot(self):
        return self.driver.get_screenshot_as_png()

    def _run(self, script):
        return self.driver.execute_async_script(script)

    def _stroke(self, points):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()


def program(*names):
    """The first of these programs that is installed. Only outside CI may they all be absent."""
    for name in names:
        if path := shutil.which(name):
            return path
    give_up = pytest.fail if "CI" in os.environ else pytest.skip
    return give_up(f"{names[0]} is not installed: see CONTRIBUTING.md")


@contextmanager
def firefox(folder):
    driver = Marionette(
        bin=program("firefox-esr", "firefox"),
        port=0,
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        yield Firefox(driver)
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    server, screen = program("WebKitWebDriver"), program("Xvfb")
    with ExitStack() as stack:
        words = [screen, "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        display = stack.enter_context(subprocess.Popen(words, stdout=subprocess.PIPE, text=True))
        stack.callback(display.terminate)
        own = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        own |= {"DISPLAY": f":{int(display.stdout.readline())}", "GDK_BACKEND": "x11"}
        service = WebKitGTKService(
            server, env={**os.environ, **own}, log_output=str(folder / "webkit.log")
        )
        driver = stack.enter_context(WebKitGTK(WebKitGTKOptions(), service))
        driver.set_script_timeout(PATIENCE)
        yield WebKit(driver)
