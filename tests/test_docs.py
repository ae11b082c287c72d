"""The docs' examples run, their links and paths exist, and the figures page is up to date."""

import doctest
import re

import polib
import pytest

from backbone import Game
from backbone.engine import CATALOGUE
from tools import PACKAGE, ROOT
from tools.builds import figures, win_rates

PAGES = {path: path.read_text("utf-8") for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*/*.md")]}
READERS_OWN_FILE = "mine.py"
BROWSER_LABELS_AND_SIGNS = {
    "Add to Home Screen",
    "Add to Home screen",
    "Install",
    "Save to Files",
    "✕",
    "✓",
    "?",
}


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def prose(text):
    return re.sub(r"(?ms)^```.*?^```", "", text)


def anchors(text):
    """The anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(text))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links():
    """Each link within the project, as its page, its target and its anchor."""
    for page, text in PAGES.items():
        for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", prose(text)):
            yield page, (page.parent / file).resolve() if file else page, anchor


@pytest.mark.parametrize(
    "page",
    sorted(path for path, text in PAGES.items() if blocks(text, "pycon")),
    ids=lambda path: path.name,
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = "\n".join(blocks(PAGES[page], "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, attempted > 0) == (0, True)


def test_the_sample_record_opens():
    record = blocks(PAGES[ROOT / "docs/developers/command-line.md"], "text")[0]
    assert Game.from_record(record).to_record() == record


def test_links_lead_to_files_and_headings():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page, target, anchor in links()
        if not target.exists() or (anchor and anchor not in anchors(PAGES[target]))
    ]
    assert broken == []


def test_the_files_and_modules_that_are_named_exist():
    """A path may leave out its first folders. A command's module is given in full."""
    paths = [
        f"/{path.relative_to(ROOT).as_posix()}"
        for pattern in ("*", ".github/**/*", "docs/**/*", "src/**/*", "tests/**/*", "tools/**/*")
        for path in ROOT.glob(pattern)
    ]
    missing = []
    for page, text in PAGES.items():
        named = re.findall(r"`([\w./-]+\.(?:py|js|ts|css|json|toml|md|yml))`", prose(text))
        named += re.findall(r"`((?:src|tests|tools|docs)/[\w/-]*\w)/?`", prose(text))
        for module in re.findall(r"(?:-m |`)((?:tools|tests)\.[\w.]*\w)", text):
            path = module.replace(".", "/")
            named.append(path if (ROOT / path).is_dir() else f"{path}.py")
        missing += [
            f"{page.name}: {name}"
            for name in named
            if name != READERS_OWN_FILE and not any(path.endswith(f"/{name}") for path in paths)
        ]
    assert missing == []


def test_every_page_and_picture_is_linked_to():
    linked = {target for page, target, _ in links() if target != page}
    assert {path for path in ROOT.glob("docs/**/*.*") if path.name[0] != "."} - linked == set()


def test_the_players_manual_names_the_pages_own_buttons():
    catalogue = polib.pofile(PACKAGE / "wording/languages/de.po")
    known = {entry.msgid for entry in catalogue} | BROWSER_LABELS_AND_SIGNS
    named = {
        label
        for page in ROOT.glob("docs/players/*.md")
        for bold in re.findall(r"\*\*(.+?)\*\*", " ".join(PAGES[page].split()))
        for label in bold.split(" › ")
    }
    assert named - known == set()


def test_the_games_page_names_every_game_and_option():
    text = PAGES[ROOT / "docs/developers/games.md"]
    for variant in CATALOGUE.values():
        assert all(f"`{name}`" in text for name in (variant.id, *variant.defaults))


def test_the_figures_page_has_the_same_figures_as_the_stored_results():
    advice = "run `python -m tools.builds.figures`"
    assert PAGES[figures.PAGE] == figures.page(), advice
    assert figures.CHART.read_text("utf-8") == win_rates.chart(), advice
