"""Every language is whole, and the check that says so can fail."""

import pytest
from babel.messages.catalog import Catalog

from backbone.wording.language import language_files
from tools.builds import languages


def test_each_fault_of_a_translation_is_found():
    source, german = Catalog(), languages.started("de")
    for text in ("Fine {a}", "Missing", "Empty", "Changed", "Parts {a}", "Brace", "Style {n:,}"):
        source.add(text)
    source.add(("{count} card", "{count} cards"))
    source.add(("{count} row", "{count} rows"))
    source.add("Fine {a}", context="other")
    given = {"Fine {a}": "{a} gut", "Empty": "", "Parts {a}": "{b}", "Brace": "{", "Gone": "Weg"}
    for text, translation in (given | {"Style {n:,}": "{n}"}).items():
        german.add(text, translation)
    german.add("Changed", "Anders", flags=["fuzzy"])
    german.add(("{count} card", "{count} cards"), ("eine Karte", "{count} Karten"))
    german.add(("{count} row", "{count} rows"), ("{count} Reihe", ""))
    assert sorted(languages.problems(german, source)) == [
        "its named parts differ: Brace",
        "its named parts differ: Parts {a}",
        "its named parts differ: Style {n:,}",
        "no longer used: Gone",
        "not translated: Empty",
        "not translated: Fine {a}",
        "not translated: Missing",
        "not translated: {count} row",
        "the English has changed: Changed",
    ]


def test_a_message_is_found_wherever_it_stands():
    python = """_("One {a}", a=pgettext("c", "Two")); f"{ngettext('x', 'y', n)}"; _(name)"""
    page = """_("One {a}", { a: pgettext("c", 'Two') }); `${ngettext("x",\n"y", n)}`; _("a" + b)"""
    expected = [[], ["One {a}"], ["c", "Two"], ["x", "y"]]
    assert sorted(call.strings for call in languages.python_calls(python)) == expected
    assert sorted(call.strings for call in languages.javascript_calls(page)) == expected


@pytest.mark.parametrize("code", language_files())
def test_a_language_is_whole(code):
    found = list(languages.problems(languages.read(language_files()[code]), languages.template()))
    assert found == [], "run `make languages`, and see docs/developers/translating.md"


@pytest.mark.parametrize("code", language_files())
def test_no_line_can_break_before_a_percent_sign(code):
    assert " %" not in language_files()[code].read_text(encoding="utf-8")
