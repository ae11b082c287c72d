"""Playing the page in real Chromium, as a player would."""

import shutil

from playwright.sync_api import expect

from backbone import Game

SCREENS = [(390, 844), (844, 390), (820, 1180), (1366, 768), (3200, 1800)]
# What is left of a phone under its browser's bars, and tablets either way up.
SHORT_SCREENS = [(390, 664), (375, 553), (844, 340)]
TABLETS = [(768, 954), (1024, 698)]
_FLAGS = [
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

expect.set_options(timeout=60_000)  # only stops a hang


def launch(playwright):
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)


class Table:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.message = page.locator("#message")
        self.dialog = page.locator("dialog")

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
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def menu(self, entry, tool="menu"):
        self.page.click(f"#tool-{tool}")
        self.dialog.get_by_role("button", name=entry).first.click()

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
        """The game as the server holds it."""
        id = self.page.evaluate("history.state.id")
        return Game.from_record(self.server.http.get(f"/api/games/{id}/record").content)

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
