"""Settings, keys, and axe."""

import pytest
from playwright.sync_api import expect

from tests.support.pinned import stuck_game
from tools import ROOT
from tools.harness.wins import won_game

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PANELS = (
    *(
        "Choose a game",
        "Choose a deal",
        "Rules",
        "Statistics",
        "History",
        "Share",
        "Back up",
        "Settings",
    ),
    *("Play on a tablet", "Keyboard shortcuts"),
)


def axe_faults(table):
    if not table.page.evaluate("'axe' in window"):
        table.page.evaluate(AXE.read_text(encoding="utf-8"))
    found = table.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    return [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found]


@pytest.mark.parametrize(("theme", "size"), [("green", (390, 844)), ("dark", (1366, 768))])
def test_axe_finds_nothing_in_any_panel(sit, theme, size):
    table = sit(size=size)
    table.server.choose(theme=theme)
    table.deal("braid").play("draw")
    for panel in PANELS:
        table.menu(panel)
        expect(table.dialog.locator("h2")).not_to_have_text("Menu")
        assert axe_faults(table) == [], panel
        table.page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("theme", "size", "game"),
    [
        ("green", (844, 390), stuck_game()),
        ("light", (1366, 768), won_game("casket").up_to(50)),
        ("dark", (820, 1180), won_game("well")),
        ("contrast", (390, 844), won_game("fort").up_to(50)),
    ],
)
def test_axe_finds_nothing_at_the_table_or_in_a_review(sit, theme, size, game):
    table = sit(size=size)
    table.server.choose(theme=theme, outlook=True)
    assert axe_faults(table.load(game)) == []
    table.menu("Review", "coach")
    expect(table.page.locator(".verdict")).to_contain_text("every card known")
    assert axe_faults(table) == []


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
        with table.page.expect_response("**/change_settings?*"):
            table.dialog.get_by_label(label).click()
    expect(table.page.locator("html")).to_have_attribute("data-theme", "contrast")
    changed = look()
    assert changed == (plain[0] + 2, True, False, "rgb(0, 0, 0)")
    table.visit()
    assert look() == changed


def test_sounds_play_only_when_asked_for(table):
    table.page.add_init_script(
        """window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };"""
    )
    for is_on in (False, True):
        table.server.choose(sounds=is_on)
        table.deal("braid").play("draw")
        assert (table.page.evaluate("notes") > 0) == is_on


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


def test_the_clock_stops_in_a_hidden_tab(table):
    def turn(is_hidden):
        table.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    table.page.clock.install(time=0)
    table.deal("braid")
    table.page.clock.pause_at(600)
    table.play("draw")
    table.page.clock.run_for(3500)
    turn(True)
    table.page.clock.run_for(600_000)
    turn(False)
    expect(table.page.locator("#clock")).to_have_text("Time 0:03")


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
