"""Every mode and dialog at every size: the coach covers no card, and all is within reach."""

from pathlib import Path

import pytest

from backbone.engine import CATALOGUE
from backbone.wording.speech import LINE_LENGTH
from tests.support.page.screens import Tour, in_language
from tests.support.sampling import slow
from tools.harness.page import SHORT_SCREENS, TABLETS
from tools.harness.wins import won_game

PHONES = [*SHORT_SCREENS, (390, 844)]
SIZES = [*PHONES, *TABLETS, (820, 1180), (1366, 768)]
USUAL_FONT = [(size, 16) for size in SIZES]
LARGE_FONTS = [((375, 553), 32), ((768, 954), 32), ((390, 664), 24), ((667, 331), 32)]
LARGE_FONTS += [((1024, 698), 32), ((1366, 768), 32)]
FEW_WINDOWS = [((667, 331), 16), LARGE_FONTS[0]]
FAULTS = Path(__file__).with_name("reach_checks.js").read_text().replace("export ", "")
CENTRES = (
    """() => [table.cardWidth, ...table.view.piles.map(({ name }) => table.resting[name][0])]"""
)
FRAME = """() => ["table", "strip"].map((id) => {
  const { x, y, width, height } = document.getElementById(id).getBoundingClientRect();
  return [x, y, width, height];
})"""


class Inspector:
    def __init__(self, table):
        self.table, self.faults, self.frames, self._font = table, [], {}, 16
        self._device = table.page.context.new_cdp_session(table.page)
        table.page.add_init_script(path=Path(__file__).with_name("text_checks.js"))

    def look(self, name, size, font=16):
        if font != self._font:
            self._device.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            self._font = font
        page = self.table.resize(size).page
        faults, frame, panel = page.evaluate(
            f"""() => {{ {FAULTS}; const {{ panel }} = document.body.dataset;
            return [[...clippedText(), ...faultsOfScreen()], ({FRAME})(), panel]; }}"""
        )
        # The table has one size with no panel, and one with any that isn't there from the start.
        layout = (size, font, panel if panel in (None, "playing", "welcome", "ending") else "other")
        has_long_name = name.startswith("refusal")  # which may make the header taller
        if self.frames.setdefault((layout, has_long_name), frame) != frame:
            faults.append("the table or the strip has changed size")
        self.faults += [f"{name} at {size}, {font} px: {fault}" for fault in faults]


@pytest.mark.parametrize(
    ("language", "windows"),
    [
        ("de", FEW_WINDOWS),
        slow("de", [it for it in USUAL_FONT + LARGE_FONTS if it not in FEW_WINDOWS]),
        slow("en", USUAL_FONT + LARGE_FONTS),
    ],
    ids=["de", "de-more", "en"],
)
def test_the_coach_covers_no_card_in_any_mode_at_any_size(sit, start_server, language, windows):
    table = sit(start_server(), locale=language)
    inspector, tour = Inspector(table), Tour(table, in_language(language))
    for part in (tour.welcome, tour.modes):
        for name in part():
            for size, font in windows:
                inspector.look(name, size, font)
            windows = windows[::-1]  # to go on from the last, which saves a resize
    assert not inspector.faults, "\n".join(inspector.faults)


@pytest.mark.parametrize(
    ("language", "windows"),
    [("de", LARGE_FONTS[:1]), *(slow(code, LARGE_FONTS + USUAL_FONT) for code in ("de", "en"))],
    ids=["de", "de-more", "en-more"],
)
def test_every_dialog_fits_a_phone_with_any_font(sit, language, windows):
    table = sit(locale=language)
    inspector = Inspector(table)
    for name in Tour(table, in_language(language)).dialogs():
        for size, font in windows:
            inspector.look(name, size, font)
    assert not inspector.faults, "\n".join(inspector.faults)


@pytest.mark.parametrize("size", [(820, 1180), *map(slow, [(390, 664), (844, 340), (1366, 768)])])
def test_the_panel_only_scales_the_table(table, size):
    table.resize(size)
    for game in {variant.family for variant in CATALOGUE.values()}:
        unit, *before = table.load(won_game(game).up_to(0)).run(CENTRES)
        table.page.keyboard.press("c")
        smaller, *after = table.settle().run(CENTRES)
        assert smaller <= unit
        for axis in "xy":
            spans = [[it[axis] - piles[0][axis] for it in piles] for piles in (before, after)]
            scaled = [span * smaller / unit for span in spans[0]]
            assert spans[1] == pytest.approx(scaled, abs=1.5), (game, axis)


def test_the_strip_holds_the_longest_line_that_the_coach_says(sit, start_server):
    # On a server of its own, as the coach may speak of a game that an earlier test left.
    table = sit(start_server(), locale="de").deal("braid", 7)
    line = "Legen Sie die Dame auf einen Grundstapel. Danach kommt der König im Zopf heraus."
    assert len(line) >= LINE_LENGTH
    said = "{ ...state, message: { text }, isNewcomer: false }"
    table.run(f"(text) => app.dispatch({{ now: (state) => ({said}) }})", line)
    for size in SIZES:
        assert table.resize(size).message.evaluate("it => it.scrollHeight <= it.clientHeight + 2")


def test_new_deal_stands_apart_from_undo_and_the_header_says_each_thing_once(table):
    table.deal("braid", 7)
    assert table.page.locator("#facts small").all_inner_texts() == [
        *("Deal", "Score", "Round", "Time")
    ]
    for size in [*SIZES, (1280, 720)]:
        table.resize(size)
        deal, undo = (table.page.locator(f"#tool-{it}").bounding_box() for it in ("deal", "undo"))
        assert undo["x"] - deal["x"] - deal["width"] >= 15, size
