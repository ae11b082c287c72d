"""Each device speaks its own language, and no text escapes the catalogue or is clipped."""

import re
from pathlib import Path

from playwright.sync_api import expect

from backbone.engine import CATALOGUE
from backbone.wording import _, pgettext, using_language
from tests.support.pinned import stuck_game
from tests.support.translating import PSEUDO, pseudo_command, stretched
from tools.harness.wins import won_game

PHONE = (375, 667)
OTHER_NAMES = [name for each in CATALOGUE.values() for name in each.other_names]
# The product's name, keys, the language that has no catalogue, and what else a game is called.
NEVER_TRANSLATED = re.compile(
    "|".join(["– Backbone$", "^[A-Z?+−, -]+$", "^English$", *OTHER_NAMES])
)


def test_devices_follow_their_browsers_until_one_chooses(sit):
    german = sit(locale="de-AT").deal("braid", 7)
    english = sit(locale="fr-FR").visit("?game=braid")
    for table, code, title, refusal in (
        (german, "de", "Der Zopf", "Die oberste Karte des Zopfes"),
        (english, "en", "Braid", "The braid's top card"),
    ):
        expect(table.page.locator("html")).to_have_attribute("lang", code)
        expect(table.page.locator("#title")).to_have_text(title)
        table.drag("b", "h1")
        expect(table.message).to_contain_text(refusal)
    expect(german.pile("b4")).to_have_attribute("aria-label", "4. Zopffeld: Pik-Dame")

    def letters(table):
        index = "(rank) => document.querySelector(`#card-${rank}S g g path`).getAttribute('d')"
        return [table.page.evaluate(index, rank) for rank in "JQKA"]

    same = [ours == theirs for ours, theirs in zip(letters(german), letters(english), strict=True)]
    assert same == [False, False, True, True]

    english.menu("Settings")
    english.dialog.get_by_label("Deutsch").click()
    expect(english.page.locator("#title")).to_have_text("Der Zopf")
    english.visit().menu("Einstellungen")
    english.dialog.get_by_label("Wie im Browser").click()
    expect(english.page.locator("#title")).to_have_text("Braid")


class Tour:
    """Goes everywhere on a phone, and notes what is clipped. `label` gives a control's name."""

    def __init__(self, table, label):
        self.table, self.page, self.label = table, table.page, label
        self.clipped, self.shown = set(), set()
        self.page.add_init_script(path=Path(__file__).with_name("text_checks.js"))

    def check(self):
        self.table.settle()
        self.clipped.update(self.page.evaluate("clippedText()"))
        self.shown.update(self.page.evaluate("textEverShown()"))

    def press(self, english, context=None):
        self.page.get_by_role("button", name=self.label(english, context)).last.press("Enter")
        self.check()

    def open(self, english, tool="menu", context=None):
        self.page.press(f"#tool-{tool}", "Enter")
        self.check()
        self.press(english, context)

    def panel(self, english):
        self.open(english)
        expect(self.table.dialog.locator(".panel-body > :not(.entry)").first).to_be_attached()
        self.page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
        self.check()

    def close(self):
        self.page.keyboard.press("Escape")

    def tables(self):
        for game_id in ("backbone-strict", "braid", "fort", "casket", "very-well"):
            self.table.load(won_game(game_id).up_to(150))
            self.check()
            self.panel("Rules")
            self.close()
        self.table.deal("backbone-strict", 1).play("t2-f1")  # the longest note on an empty place
        self.check()
        self.table.deal("backbone-three-pass", 10**20, rows=12, take_back=True)
        self.table.drag("r1", "t1")
        self.check()
        for key in "mstl":
            self.page.keyboard.press(key)
            self.check()
        self.close()
        self.table.play("draw")

    def whole_game(self):
        win = won_game("very-well")
        self.table.deal(win.id, win.deal_number)
        for count, move in enumerate(win.moves):
            self.table.play(move)
            if count % 20 == 0:
                self.check()
        self.table.assert_state("won")
        self.check()

    def coach(self):
        self.table.server.on(self.table.server.deal("fort", 1), "hint")
        self.table.visit("?game=fort")
        self.page.press("#tool-hint", "Enter")
        expect(self.table.message).to_contain_text(self.label("Hint"))
        self.page.press("#tool-outlook", "Enter")
        expect(self.page.locator("#outlook")).to_contain_text(self.label("Still winnable"))
        self.check()
        for entry, context in (
            ("Watch the fair player", None),
            ("Show me a win", None),
            ("Review", "button"),
        ):
            self.open(entry, "coach", context)
            expect(self.page.locator("#transport")).to_be_visible()
            self.press("Next move")
            self.close()
        self.page.press("#tool-outlook", "Enter")
        self.table.load(stuck_game()).assert_state("stuck")
        self.check()
        self.close()

    def panels(self):
        for entry in (
            *("Choose a game", "Choose a deal", "Statistics", "History", "Back up or restore"),
            *("Settings", "Play on a tablet or phone", "Keyboard shortcuts"),
        ):
            self.panel(entry)
            self.close()
        self.panel("Share, export or import")
        self.page.get_by_label(self.label("Paste a record or a link")).fill("?")
        self.press("Import")
        expect(self.table.dialog.locator(".fault").last).not_to_be_empty()
        self.check()
        self.close()


def test_a_stretched_language_is_everywhere_and_fits_a_phone(sit, start_server, tmp_path):
    server = start_server(command=pseudo_command(tmp_path))
    table = sit(server, PHONE, locale=PSEUDO)
    tour = Tour(table, lambda english, context=None: stretched(english))
    for part in (tour.tables, tour.whole_game, tour.coach, tour.panels):
        part()
    assert {stretched(variant.name) for variant in CATALOGUE.values()} <= tour.shown
    prose = {NEVER_TRANSLATED.sub("", text) for text in tour.shown}
    escaped = {text for text in prose if re.search("[A-Za-z]", text)}
    assert not escaped | tour.clipped, "\n".join(["Escaped:", *escaped, "Clipped:", *tour.clipped])


def test_german_fits_a_phone(sit):
    def label(english, context=None):
        with using_language("de"):
            return pgettext(context, english) if context else _(english)

    tour = Tour(sit(size=PHONE, locale="de-DE"), label)
    for part in (tour.tables, tour.coach, tour.panels):
        part()
    assert not tour.clipped, "\n".join(tour.clipped)
