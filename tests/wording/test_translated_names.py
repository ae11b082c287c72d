"""The names and card letters that the page shows in any language can be typed back."""

import pytest

from backbone import Card, Game, SetupError
from backbone.engine import CATALOGUE
from backbone.engine.cards import SUIT_SYMBOLS
from backbone.service.links import parameters
from backbone.wording import game_name, rank_mark, using_language
from backbone.wording.language import language_files
from tools.builds import languages


def test_the_engines_copy_is_up_to_date():
    source = languages.engine_names(map(languages.read, language_files().values()))
    assert languages.ENGINE_NAMES.read_text(encoding="utf-8") == source, "run `make languages`"


@pytest.mark.parametrize("code", language_files())
def test_what_the_page_shows_is_read_as_it_is_meant(code):
    with using_language(code):
        names = {game_name(variant): variant.id for variant in CATALOGUE.values()}
        ranks = {rank_mark(rank): rank for rank in range(1, 14)}
    assert [Game.deal(name, 1).id for name in names] == list(CATALOGUE)
    for mark, rank in ranks.items():
        for suit, symbol in enumerate(SUIT_SYMBOLS):
            assert Card.parse(mark + symbol) == Card(rank, suit)


def test_a_letter_that_two_languages_use_differently_is_left_out():
    french, dutch = languages.started("fr"), languages.started("nl")
    french.add("J", "V", context="letter for jack")
    french.add("K", "R", context="letter for king")
    dutch.add("Q", "V", context="letter for queen")
    exec(languages.engine_names([french, dutch]), written := {})
    assert written["RANKS_BY_LETTER"] == {"R": 13}


@pytest.mark.parametrize(
    ("query", "game_id"),
    [
        ("game=Backbone+&deal=1", "backbone-plus"),
        ("game=Backbone%20+", "backbone-plus"),
        ("game=Backbone++", "backbone-plus"),
        ("game=Backbone+%2B", "backbone-plus"),
        ("game=long+braid&game=long+braid", "long-braid"),
        ("game=R%C3%BCckgrat%2C+kurz", "backbone-short"),
    ],
)
def test_a_link_keeps_the_whole_name(query, game_id):
    assert Game.deal(parameters(f"/?{query}")["game"], 1).id == game_id


def test_a_link_that_names_two_games_is_refused():
    with pytest.raises(SetupError, match="given twice"):
        parameters("/?game=fort&game=well")
