"""Playing the page in real Chromium, as a player would."""

import shutil
from base64 import b64encode
from urllib.parse import urlencode

from playwright.sync_api import expect

from backbone import Game
from tools.harness.server import until

SCREENS = [(390, 844), (844, 390), (820, 1180), (1366, 768), (3200, 1800)]
# What is left of a phone under its browser's bars, and tablets either way up.
SHORT_SCREENS = [(390, 664), (375, 553), (844, 340)]
TABLETS = [(768, 954), (1024, 698)]
# The shell is the same engine without a window's frame, which takes half of the time.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
_SHOWN = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) => {
  const cards = [...document.querySelectorAll(`.card[data-in="${pile.dataset.pile}"]`)]
    .sort((a, b) => a.style.zIndex - b.style.zIndex);
  const [top, box] = [cards.at(-1) ?? pile, pile].map((each) => each.getBoundingClientRect());
  const isInPlace = Math.abs(top.x - box.x) + Math.abs(top.y - box.y) < 1.5;
  return [pile.dataset.pile, [+pile.dataset.count, cards.map((c) => c.dataset.face), isInPlace]];
}))"""
_CALL = """async ([name, request, isShown]) => {
  const module = (name) => import(new URL(name, document.querySelector("script[type=module]").src));
  const { signal } = new AbortController();
  const answer = await (await module("api.js")).call(name, request, { signal });
  if (isShown) (await module("dealing.js")).present(answer, true);
  return answer;
}"""
_NOTE_TAPS = """addEventListener("pointerup", (tap) => { window.lastTap = tap; }, true)"""
# With room to spare over the limits in steady.js.
_LOOKS_LIKE_A_SLIP = """(button) => {
  const [tap, { x, y, width, height }] = [window.lastTap, button.getBoundingClientRect()];
  return tap && performance.now() - tap.timeStamp < 1000
    && Math.hypot(x + width / 2 - tap.x, y + height / 2 - tap.y) < 60;
}"""


expect.set_options(timeout=60_000)  # only stops a hang


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=[*FLAGS, *flags])


class Table:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.message = page.locator("#message")
        self.dialog = page.locator("dialog")
        page.add_init_script(_NOTE_TAPS)

    def visit(self, query=""):
        self.page.goto(f"{self.server.url}/{query}")
        self.page.wait_for_selector("#table[data-state]")
        return self.settle()

    def deal(self, game, deal=1, **options):
        self.server.deal(game, deal, **options)
        return self.visit(f"?game={game}")

    def load(self, game):
        self.server.load(game)
        return self.visit(f"?game={game.id}")

    def call(self, name, **request):
        """Run an operation as the page does."""
        return self._call(name, request, is_shown=False)

    def _call(self, name, request, is_shown):
        if self.page.url == "about:blank":
            self.visit()
        return self.page.evaluate(_CALL, [name, request, is_shown])

    def settle(self):
        """Wait until every input has been answered and every card has come to rest."""
        self.page.evaluate(
            """async () => {
              const main = document.querySelector("script[type=module]").src;
              await (await import(new URL("session.js", main))).inTurn(() => {});
              await Promise.allSettled(document.getAnimations().map((it) => it.finished));
            }"""
        )
        return self

    def pause(self):
        """Long enough that the next tap is not the second of a double."""
        self.page.wait_for_timeout(1000)

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def centre(self, name):
        return self.page.evaluate(
            """(name) => {
              const box = document.querySelector(`[data-pile="${name}"]`).getBoundingClientRect();
              return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            name,
        )

    def press(self, name):
        self._click(self.page.get_by_role("button", name=name, exact=True).last)

    def menu(self, entry, tool="menu"):
        self._click(self.page.locator(f"#tool-{tool}"))
        self._click(self.dialog.get_by_role("button", name=entry).first)

    def _click(self, button):
        """The page ignores a quick tap on what has just appeared where the last one was."""
        button.hover()
        if button.evaluate(_LOOKS_LIKE_A_SLIP):
            self.pause()
        button.click()

    def play(self, move, tap=None):
        """Make a move by taps alone."""
        tap = tap or self.page.mouse.click
        if str(move) == "redeal":
            self.pause()
        for name in str(move).split("-") if "-" in str(move) else ["s"]:
            tap(*self.centre(name))
        self.settle()

    def drag(self, start, target):
        self.page.mouse.move(*(self.centre(start) if isinstance(start, str) else start))
        self.page.mouse.down()
        self.page.mouse.move(*(self.centre(target) if isinstance(target, str) else target), steps=4)
        self.page.mouse.up()
        self.settle()

    def saved(self):
        """The game as it is stored."""
        id = self.page.evaluate("history.state.id")
        return Game.from_record(self.call("record", id=id))

    def moves(self):
        return [str(move) for move in self.settle().saved().moves]

    def assert_shows(self, position):
        self.settle()
        assert self.page.evaluate(_SHOWN) == {
            name: [len(cards), [str(card) for card in cards[position.hidden_count(name) :]], True]
            for name, cards in position.piles.items()
        }

    def assert_state(self, state):
        expect(self.page.locator("#table")).to_have_attribute("data-state", state)


class SiteTable(Table):
    """`server` is a static host. Each visit starts Python, so games are set up without one."""

    def deal(self, game, deal=1, **options):
        if self.page.url == "about:blank":
            return self.visit(f"?{urlencode({'game': game, 'deal': deal, **options})}")
        self._call("deal", {"game": game, "deal": str(deal), "options": options}, is_shown=True)
        return self.settle()

    def load(self, game):
        record = b64encode(game.to_record().encode()).decode()
        self._call("import_record", {"record": record}, is_shown=True)
        return self.settle()

    def another_tab(self):
        return SiteTable(self.page.context.new_page(), self.server)

    def wait_until_kept(self):
        state = "navigator.serviceWorker.controller?.state"
        until(lambda: self.page.evaluate(state) == "activated", 300)
        return self

    def worker(self, name):
        return until(lambda: self._workers(name))[-1]

    def _workers(self, name):
        self.page.wait_for_timeout(1)  # lets Playwright hear of new ones
        return [worker for worker in self.page.workers if f"/{name}-worker.js" in worker.url]
