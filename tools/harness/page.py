"""Playing the page in real Chromium, as a player would."""

import shutil
from base64 import b64encode
from urllib.parse import urlencode

from playwright.sync_api import expect

from backbone import Game
from tools.harness.server import until

SCREENS = [(390, 844), (844, 390), (820, 1180), (1366, 768), (3200, 1800)]
# What is left of a phone under its browser's bars, and tablets either way up.
SHORT_SCREENS = [(390, 664), (375, 553), (844, 340), (667, 331)]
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
_MODULE = """const module = (name) =>
  import(new URL(name, document.querySelector("script[type=module]").src));"""
_CALL = """async ([name, request, isShown]) => {
  const { signal } = new AbortController();
  const answer = await (await module("api.js")).call(name, request, { signal });
  if (!isShown) return answer;
  const { start } = await module("state/dealing.js");
  const wish = { link: "", id: answer.table.id };
  app.dispatch({ now: (state) => start(state, wish) });
  while (app.state.tasks.length) await new Promise((resolve) => setTimeout(resolve, 5));
}"""
_PUT_AWAY = """async () => {
  const { initialState } = await module("state/state.js");
  app.dispatch({ now: ({ taskCount }) => ({ ...initialState(), taskCount }) });
}"""
_SETTLE = """async () => {
  const { describe } = await module("state/screen.js");
  const isBusy = ({ state }) => state.isOpen && (state.inputs.length || describe(state).isBusy
    || history.state?.depth !== !!state.mode.parent + !!state.dialog);
  while (isBusy(app)) await new Promise((resolve) => setTimeout(resolve, 5));
  const moving = document.getElementById("table").getAnimations({ subtree: true });
  await Promise.allSettled(moving.map((it) => it.finished));
}"""
_CENTRE = """(name) => {
  const box = document.querySelector(`[data-pile="${name}"]`).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
_FORGET_TAPS = """() =>
  app.dispatch({ now: (state) => ({ ...state, lastPress: null, lastTap: null }) })"""


expect.set_options(timeout=60_000)  # only stops a hang


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=[*FLAGS, *flags])


class Table:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.message = page.locator("#message")
        self.dialog, self.panel = page.locator("dialog"), page.locator("#panel")

    def run(self, function, argument=None):
        """Call a function in the page, where `app`, `table` and `module(name)` are at hand."""
        return self.page.evaluate(
            f"""async (argument) => {{ {_MODULE} const {{ app, table }} = await module("main.js");
            return ({function})(argument); }}""",
            argument,
        )

    def visit(self, query=""):
        self.page.goto(f"{self.server.url}/{query}")
        self.page.wait_for_selector("#table[data-state]")
        return self.settle()

    def deal(self, game, deal=1, **options):
        """A page that is already open starts afresh on the new game, without loading again."""
        if self.page.url == "about:blank":
            return self._open(game, deal, options)
        return self._show("deal", game=game, deal=str(deal), options=options)

    def _open(self, game, deal, options):
        self.server.deal(game, deal, **options)
        return self.visit(f"?game={game}")

    def load(self, game):
        return self._show("import_record", record=b64encode(game.to_record().encode()).decode())

    def call(self, name, **request):
        """Run an operation as the page does."""
        return self._call(name, request, is_shown=False)

    def _show(self, name, **request):
        self.put_away()._call(name, request, is_shown=True)
        return self.settle()

    def _call(self, name, request, is_shown):
        if self.page.url == "about:blank":
            self.visit("?game=fort").put_away()
        return self.run(_CALL, [name, request, is_shown])

    def put_away(self):
        """Leave the page loaded, with no game open and nothing to ask for."""
        if self.page.url != "about:blank":
            self.run(_PUT_AWAY)
        return self

    def settle(self):
        """Wait until every input has been answered and every card has come to rest."""
        self.run(_SETTLE)
        return self

    def pause(self):
        """Make the next tap no second of a double, as waiting would, but at once."""
        self.settle().run(_FORGET_TAPS)

    def resize(self, size):
        wanted = {"width": size[0], "height": size[1]}
        if self.page.viewport_size != wanted:
            self.page.set_viewport_size(wanted)
        self.page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
        return self

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def centre(self, name):
        return self.page.evaluate(_CENTRE, name)

    def button(self, name):
        within = self.dialog if self.settle().dialog.count() else self.page
        return within.get_by_role("button", name=name, exact=True).last

    def press(self, *names):
        """With no pause, so that a press which the page swallows fails the test."""
        for name in names:
            self.button(name).click()
        return self.settle()

    def menu(self, entry, tool="menu"):
        self.page.click(f"#tool-{tool}")
        within = self.panel if tool == "coach" else self.dialog
        within.get_by_role("button", name=entry).first.click()
        return self.settle()

    def play(self, move, tap=None):
        """Make a move by taps alone, a moment after the last."""
        tap = tap or self.page.mouse.click
        names = str(move).split("-") if "-" in str(move) else ["s"]
        for point in self.run(f"(names) => (({_FORGET_TAPS})(), names.map({_CENTRE}))", names):
            tap(*point)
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
    """`server` is a static host."""

    def _open(self, game, deal, options):
        return self.visit(f"?{urlencode({'game': game, 'deal': deal, **options})}")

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
