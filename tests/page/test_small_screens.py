"""What surrounds the table stays on a phone's screen, and never resizes the cards in play."""

import pytest

from tools.harness.page import SHORT_SCREENS, TABLETS
from tools.harness.wins import won_game

PHONES = [*SHORT_SCREENS, (844, 390)]
# The controls that are off the screen, under something else, or too narrow for their words.
OUT_OF_REACH = """(selector) => [...document.querySelectorAll(selector)].filter((control) => {
  const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
  if (!width) return false;
  const hit = document.elementFromPoint(left + width / 2, top + height / 2);
  return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5
    || !control.contains(hit) || control.scrollWidth > control.clientWidth + 1;
}).map((control) => control.outerHTML)"""
# The longest things that the header and the footer can be asked to show, all at once.
CROWD = """() => {
  document.getElementById("message").textContent = "A long hint goes on and on. ".repeat(9);
  for (const offer of document.getElementById("offers").children) offer.hidden = false;
  document.body.toggleAttribute("data-outlook", true);
  document.getElementById("clock").lastChild.textContent = "1:00:00";
}"""
# The fullest verdict that js/coach/review.js can show.
UNSETTLED = """async () => {
  const { pill } = await import("/static/js/dom.js");
  const { _ } = await import("/static/js/language.js");
  const verdict = (await import("/static/js/coach/critique.js")).makeVerdict();
  const labels = [_("Next drop"), _("Find the better move"), _("Tell me why")];
  const buttons = labels.map((label) => pill(label, () => {}));
  verdict.show("", ["A long verdict goes on and on. ".repeat(12)], ...buttons);
  document.getElementById("transport").prepend(verdict.element);
}"""


def resize(table, size):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})


def felts(table, sizes):
    boxes = []
    for size in sizes:
        resize(table, size)
        boxes.append(table.page.locator("#table").bounding_box())
    return boxes


def replay(table):
    table.load(won_game("backbone").up_to(30)).page.evaluate(
        "async () => (await import('/static/js/coach/replay.js')).replay(history.state.id)"
    )


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_every_tool_can_be_reached_and_new_deal_stands_apart_from_undo(sit, locale):
    table = sit(locale=locale).deal("backbone-three-pass", 10**20)
    for size in [*PHONES, *TABLETS, (1280, 720)]:
        resize(table, size)
        assert table.page.evaluate(OUT_OF_REACH, "#tools button") == [], size
        deal, undo = (table.page.locator(f"#tool-{it}").bounding_box() for it in ("deal", "undo"))
        assert undo["x"] - deal["x"] - deal["width"] >= 15, size
        clock, header = (table.page.locator(it).bounding_box() for it in ("#clock", "header"))
        assert clock["x"] + clock["width"] <= header["x"] + header["width"], size


def test_no_message_or_offer_resizes_the_table(sit):
    table, sizes = sit(locale="de-DE").deal("backbone-three-pass"), [*PHONES, *TABLETS, (1366, 768)]
    before = felts(table, sizes)
    table.page.evaluate(CROWD)
    assert felts(table, sizes) == before


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_every_playback_control_is_on_the_screen(sit, locale):
    table = sit(locale=locale)
    replay(table)
    table.page.evaluate(UNSETTLED)
    controls = "#transport :is(button, select, input)"
    for size in PHONES:
        resize(table, size)
        assert table.page.locator(controls).locator("visible=true").count() == 8
        assert table.page.evaluate(OUT_OF_REACH, controls) == [], size


def test_playing_a_line_does_not_resize_the_table(sit):
    table, sizes = sit(locale="de-DE"), [*PHONES, *TABLETS]
    replay(table)
    before = felts(table, sizes)
    table.page.click("#transport [data-switch]")
    assert felts(table, sizes) == before
    for words in ("", "A long move goes on and on. " * 9):
        table.page.evaluate(
            "(words) => { document.getElementById('message').textContent = words }", words
        )
        assert felts(table, sizes) == before
