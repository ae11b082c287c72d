"""Settings, keys, and axe."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.page.screens import Tour, in_language
from tests.support.page_fixtures import everywhere
from tests.support.sampling import slow
from tools import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
LOOKS = [("green", (844, 390)), ("light", (1366, 768)), ("dark", (820, 1180))]
LOOKS += [("contrast", (390, 844))]


def axe_faults(table):
    if not table.page.evaluate("'axe' in window"):
        table.page.evaluate(AXE.read_text(encoding="utf-8"))
    # The pictures have no words or roles, and thousands of elements.
    pictures = "{ exclude: ['#deck', '.card', '.picture'] }"
    options = "{ resultTypes: ['violations'] }"
    found = table.page.evaluate(f"axe.run({pictures}, {options}).then((it) => it.violations)")
    return [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found]


@pytest.mark.parametrize(
    ("parts", "first"),
    [(["hints"], 0), *(slow(["modes", "dialogs"], first) for first in range(4))],
)
def test_axe_finds_nothing_in_any_mode_or_dialog(sit, start_server, parts, first):
    table = sit(start_server())  # A game that has had its report is not rated a second time.
    tour, looks = Tour(table, in_language("en")), cycle(LOOKS[first:] + LOOKS[:first])
    faults = []
    for part in parts:
        for name in getattr(tour, part)():
            theme, size = next(looks)
            table.resize(size).page.evaluate(
                "(theme) => { document.documentElement.dataset.theme = theme }", theme
            )
            faults += [(name, theme, fault) for fault in axe_faults(table)]
    assert not faults, "\n".join(map(str, faults))


def test_what_is_on_looks_unlike_what_is_off_in_forced_colours(table):
    table.deal("braid").page.emulate_media(forced_colors="active")
    coach = table.page.locator("#tool-coach")
    closed = coach.screenshot()
    table.page.keyboard.press("c")
    assert coach.screenshot() != closed
    switch = table.panel.get_by_label("Tell me after every move")
    off = switch.screenshot()
    switch.check()
    assert switch.screenshot() != off


@everywhere
def test_settings_take_effect_and_are_kept(table):
    def look():
        colours = "[...document.querySelectorAll('#table .card svg[data-suit]')]"
        return (
            table.page.evaluate(f"new Set({colours}.map((it) => getComputedStyle(it).color)).size"),
            table.centre("s")[0] > table.centre("f1")[0],
            table.page.locator("#clock").is_visible(),
            table.page.evaluate("getComputedStyle(document.body).backgroundColor"),
        )

    table.deal("braid")
    plain = look()
    table.menu("Settings")
    expect(table.dialog.get_by_label("Quiet sounds")).not_to_be_checked()
    expect(table.dialog.get_by_label("Automatic play")).not_to_be_checked()
    for label in ("Four-colour deck", "Left-handed layout", "Show the clock", "High contrast"):
        table.dialog.get_by_label(label).click()
    expect(table.page.locator("html")).to_have_attribute("data-theme", "contrast")
    table.settle()
    changed = look()
    assert changed == (plain[0] + 2, True, False, "rgb(0, 0, 0)")
    table.press("Close").page.reload()
    table.page.wait_for_selector(".card")  # on the site, before Python has started
    assert look() == changed
    table.page.wait_for_selector("#table[data-state]")


def test_sounds_play_only_when_asked_for(sit):
    table = sit()
    table.page.add_init_script(
        """window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) {
          [window.notes, window.audio] = [notes + 1, this.context];
          start.call(this, at);
        };"""
    )
    for is_on in (False, True):
        table.server.choose(sounds=is_on)
        table.deal("braid").play("draw")
        assert (table.page.evaluate("notes") > 0) == is_on
    # On iOS, the context from before a spell in the background stays silent.
    table.page.evaluate("window.old = audio, document.dispatchEvent(new Event('visibilitychange'))")
    table.play("draw")
    assert table.page.evaluate("audio !== old")


@pytest.mark.parametrize("motion", [False, True])
def test_cards_glide_unless_motion_is_reduced(sit, motion):
    table = sit(motion=motion).deal("braid")
    table.page.evaluate(
        """() => { const animate = Element.prototype.animate; window.flights = 0;
        Element.prototype.animate = function (...it) {
          flights += 1;
          return animate.apply(this, it);
        }; }"""
    )
    table.play("draw")
    assert (table.page.evaluate("flights") > 0) == motion


def test_the_clock_runs_stops_in_a_hidden_tab_and_survives_a_reload(sit):
    table = sit().deal("braid")
    table.play("draw")
    expect(table.page.locator("#clock")).not_to_have_text("Time 0:00")
    with table.page.expect_request("**/check_in?*") as saving:
        table.page.evaluate(
            """() => {
              Object.defineProperty(document, "hidden", { value: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }"""
        )
    assert saving.value.post_data_json["seconds"] >= 1
    assert table.run("() => app.state.clock.until") == 0
    unsaved = "{ ...state, clock: { ...state.clock, seconds: 65 } }"
    table.settle().run(f"() => app.dispatch({{ now: (state) => ({unsaved}) }})")
    table.page.reload()
    expect(table.page.locator("#clock")).to_have_text("Time 1:05")


def test_the_keys_are_listed_and_the_arrows_reach_every_pile(table):
    page = table.deal("casket").page
    page.keyboard.press("?")
    expect(table.dialog).to_contain_text("Draw or redeal")
    page.keyboard.press("Escape")
    reached, waiting = {"s"}, ["s"]
    for name in waiting:
        for arrow in ("Left", "Right", "Up", "Down"):
            table.pile(name).focus()
            page.keyboard.press(f"Arrow{arrow}")
            if (there := page.evaluate("document.activeElement.dataset.pile")) not in reached:
                reached.add(there)
                waiting.append(there)
    assert reached == table.saved().position.piles.keys()
