"""Each device speaks its own language, and no text escapes the catalogue or is clipped."""

import re
from pathlib import Path

from babel.dates import get_day_names, get_month_names
from playwright.sync_api import expect

from backbone.engine import CATALOGUE
from tests.support.page.screens import FRIEND, Tour, in_language
from tests.support.translating import PSEUDO, pseudo_command, stretched
from tools.harness.wins import won_game

PHONE = (375, 667)
OTHER_NAMES = [name for each in CATALOGUE.values() for name in each.other_names]
DATES = [*get_day_names(locale="de").values(), *get_month_names(locale="de").values()]
# The product's name, keys, the language that has no catalogue, what else a game is called, and
# the browser's own words for dates.
NEVER_TRANSLATED = re.compile(
    "|".join(["(^|– )Backbone$", "^[A-Z?+−, -]+$", "^English$", *OTHER_NAMES, *DATES, "^[MDFS].$"])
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

    english.menu("Settings").dialog.get_by_label("English").focus()
    english.page.keyboard.press("ArrowRight")
    expect(english.page.locator("#title")).to_have_text("Der Zopf")
    expect(english.dialog.get_by_label("Deutsch")).to_be_focused()
    assert letters(english) == letters(german)
    english.visit().menu("Einstellungen").dialog.get_by_label("Wie im Browser").click()
    expect(english.page.locator("#title")).to_have_text("Braid")


def test_german_controls_that_show_together_do_not_read_alike():
    label = in_language("de")
    for one, other in [
        ("Undo", "Back to my game"),
        ("Undo", "Go back"),
        ("Undo", "Back"),
        ("Undo", "Back to the review"),
        ("Why?", "Tell me why"),
    ]:
        assert label(one).split()[0] != label(other).split()[0]
    assert "Spiel" not in label("Choose a deal")
    assert "Einbruch" not in label("Next key moment") + label("Big drop")


def tables(tour):
    for game_id in ("backbone-strict", "braid", "fort", "casket", "very-well"):
        tour.table.load(won_game(game_id).up_to(150))
        yield game_id
        tour.keys("m").press("Rules")
        yield f"rules of {game_id}"
    tour.table.deal("braid", 7)
    yield "a base rank with no direction"
    tour.table.deal("backbone-strict", 1).play("t2-f1")
    yield "the longest note on an empty place"
    for key in "tai":
        tour.keys(key)
        yield key


def clipped_on(tour, *parts):
    clipped, shown = set(), set()
    tour.page.add_init_script(path=Path(__file__).with_name("text_checks.js"))
    for part in parts:
        for name in part:
            clipped.update(f"{name}: {text}" for text in tour.page.evaluate("clippedText()"))
            shown.update(tour.page.evaluate("textEverShown()"))
    return clipped, shown


def test_a_stretched_language_is_everywhere_and_fits_a_phone(sit, start_server, tmp_path):
    table = sit(start_server(command=pseudo_command(tmp_path)), PHONE, locale=PSEUDO)
    tour = Tour(table, lambda english, context=None: stretched(english))
    clipped, shown = clipped_on(tour, tour.welcome(), tables(tour), tour.modes(), tour.dialogs())
    assert {stretched(variant.name) for variant in CATALOGUE.values()} <= shown
    prose = {NEVER_TRANSLATED.sub("", text.replace(FRIEND, "")) for text in shown}
    escaped = {text for text in prose if re.search("[A-Za-z]", text)}
    assert not escaped | clipped, "\n".join(["Escaped:", *escaped, "Clipped:", *clipped])


def test_german_tables_fit_the_smallest_phone(sit):
    tour = Tour(sit(size=(375, 553), locale="de-DE"), in_language("de"))
    clipped, _ = clipped_on(tour, tables(tour))
    assert not clipped, "\n".join(clipped)
