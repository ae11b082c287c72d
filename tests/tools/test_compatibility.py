"""The check against MDN's data finds what old browsers lack, and older ones are told so."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tools import ROOT

CHECK = ROOT / "tools/checks/compatibility/check.js"
# A line of source, and the end of the name of the feature that fails in it.
FAULTS = {
    "css": {
        "a { overflow: clip }": "overflow.clip",
        "a { color: color-mix(in srgb, red, blue) }": "color-mix",
        "a { --ink: color-mix(in srgb, red, blue) }": "color-mix",
        "@media (max-width: 1px) or (orientation: portrait) {}": "or_syntax",
        "@media (width < 1px) {}": "range_syntax",
        "a { mask: linear-gradient(#000, #000) }": "properties.mask",
        "a { translate: 1px }": "properties.translate",
        "a { user-select: none }": "properties.user-select",
        "a:has(b) {}": "selectors.has",
        "a { height: 1dvh }": "units_dynamic",
        "a { & b { color: red } }": "nesting",
        "@container (min-width: 1px) {}": "at-rules.container",
    },
    "js": {
        "AbortSignal.timeout(1);": "timeout_static",
        "document.createElement('p').inert = true;": "HTMLElement.inert",
        "document.body.ariaLabel = '';": "Element.ariaLabel",
        "document.body.style.rotate = '1deg';": "properties.rotate",
        "document.body.animate([{ scale: 1 }]);": "properties.scale",
        "document.querySelector('form')?.requestSubmit();": "requestSubmit",
        "document.body.focus({ focusVisible: true });": "focusVisible_parameter",
        "document.addEventListener('scrollend', () => {});": "scrollend_event",
        "html('div', { popover: '' });": "global_attributes.popover",
        "[2, 1].toSorted();": "Array.toSorted",
        "new Set().union(new Set());": "Set.union",
        "const { groupBy } = Object;": "Object.groupBy",
        "requestIdleCallback(() => {});": "requestIdleCallback",
        "new CompressionStream('gzip');": "api.CompressionStream",
        "window.OffscreenCanvas;": "api.OffscreenCanvas",
        "/(?<=a)b/.test('');": "lookbehind_assertion",
        "class Late { static {} }": "initialization_blocks",
        "await 1;": "top_level",
    },
    "html": {"<p inert>": "global_attributes.inert", "<search>": "elements.search"},
}
SOUND = {
    "css": "a { -webkit-user-select: none; user-select: none; inset: 0 } a:focus-visible {}",
    "js": "[1].at(-1); ({ inert: 1 }).inert; structuredClone(async () => await fetch(''));",
    "html": '<dialog title="inert">',
}


def check(audience, folder):
    words = ["node", CHECK, audience, folder]
    done = subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False)
    assert done.stderr == ""
    assert done.returncode == bool(done.stdout)
    return [line.split()[:2] for line in done.stdout.splitlines()]


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    for kind in FAULTS:
        (folder / f"faulty.{kind}").write_text("\n".join(FAULTS[kind]))
        (folder / f"sound.{kind}").write_text(SOUND[kind])
    return check("page", folder)


def test_each_fault_is_found_on_its_line(findings):
    missed = [
        source
        for kind, faults in FAULTS.items()
        for line, (source, feature) in enumerate(faults.items(), 1)
        if not any(at == f"faulty.{kind}:{line}:" and it.endswith(feature) for at, it in findings)
    ]
    assert missed == []


def test_what_old_browsers_have_passes(findings):
    assert [finding for finding in findings if finding[0].startswith("sound")] == []


def test_the_site_may_ask_for_newer_browsers(tmp_path):
    (tmp_path / "site.js").write_text("AbortSignal.any([]);")
    (tmp_path / "site.css").write_text("a { overflow: clip }")
    found = [feature for _, feature in check("site", tmp_path)]
    assert "api.AbortSignal.any_static" in found
    assert "css.properties.overflow.clip" not in found


@pytest.mark.parametrize(
    ("lack", "locale", "words"),
    [
        ("delete window.HTMLDialogElement", "en-GB", "This browser is too old"),
        ("delete AbortSignal.prototype.throwIfAborted", "fr-FR", "This browser is too old"),
        ("delete Array.prototype.at", "de-AT", "Dieser Browser ist zu alt"),
    ],
)
def test_an_old_browser_is_told_so_even_if_it_can_run_no_module(sit, server, lack, locale, words):
    page = sit(locale=locale).page
    page.add_init_script(lack)
    page.route("**/main.js", lambda route: route.abort())
    page.goto(server.url)
    expect(page.locator("#old-browser")).to_contain_text(words)
    expect(page.locator("#old-browser")).to_contain_text("Safari 15.4")
    expect(page.locator("#old-browser")).to_be_in_viewport()


def test_the_page_plays_without_what_safari_15_lacks(sit):
    table = sit()
    table.page.add_init_script("delete AbortSignal.timeout; delete Array.prototype.toSorted")
    table.deal("backbone").play("draw")
    assert table.moves() == ["draw"]
    assert table.page.locator("#old-browser").count() == 0


def test_the_notice_uses_no_syntax_newer_than_es5():
    source = (ROOT / "src/backbone/page/js/old-browser.js").read_text()
    assert re.findall(r"=>|`|\?[.?]|\.\.\.|\b(?:const|let|class|async)\b|,\s*\)", source) == []
