"""The manual's examples run, and its links lead somewhere."""

import doctest
import re

import pytest

from backbone import Game
from backbone.engine import CATALOGUE
from tools import ROOT

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*/*.md")]}


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(
    "page",
    sorted(path for path, text in PAGES.items() if ">>>" in text),
    ids=lambda path: path.name,
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = "\n".join(blocks(PAGES[page], "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (failed, attempted > 0) == (0, True)


def test_the_sample_record_opens():
    (record,) = blocks(PAGES[ROOT / "docs/developers/command-line.md"], "text")
    assert Game.from_record(record).to_record() == record


def test_links_lead_to_files():
    for path, text in PAGES.items():
        for link in re.findall(r"\]\(([^)#:]+)[)#]", text):
            assert (path.parent / link).exists(), f"{path.name}: {link}"


def test_the_rules_page_names_every_game_and_option():
    text = PAGES[ROOT / "docs/players/rules.md"]
    for variant in CATALOGUE.values():
        assert all(f"`{name}`" in text for name in (variant.id, *variant.defaults))
