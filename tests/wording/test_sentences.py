"""What a player is told, in English and in German."""

import pickle
import re
from itertools import product
from random import Random

import pytest

from backbone import Game, IllegalMove, Move, RecordError
from backbone.engine import CATALOGUE
from backbone.wording import (
    empty_place,
    explain,
    guide,
    move_words,
    options_text,
    pile_title,
    using_language,
)
from tests.support.pinned import arranged
from tests.support.strategies import FAMILIES, random_game
from tools.harness.careless import careless_move


def refusal(position, move):
    with pytest.raises(IllegalMove) as caught:
        position.play(move)
    return caught.value


@pytest.mark.parametrize("family", FAMILIES)
def test_every_move_refusal_and_place_is_worded_without_a_piles_number(family):
    rng, told = Random(family), set()
    for _ in range(6):
        position = random_game(rng, family).position
        rules = position.rules
        assert len({pile_title(rules, pile) for pile in rules.piles.values()}) == len(rules.piles)
        for count in range(200):
            if not (move := careless_move(rng, position)):
                break
            told.add(move_words(position, move))
            position = position.play(move)
            empty = [pile for pile in rules.piles.values() if not position.piles[pile.name]]
            told |= {empty_place(position, pile).words for pile in empty}
            for pair in product(rules.piles, repeat=2) if count % 50 == 0 else ():
                try:
                    position.play(Move(*pair))
                except IllegalMove as error:
                    told.add(explain(error))
    assert len(told) > 100
    assert [text for text in told if re.search(r"(?<!the) \d+\b(?![♣♠♥♦]| cards)|[{}]", text)] == []


def test_changed_rules_are_told_in_words():
    changed = {"take_back": True, "rows": 12}
    expected = "12 rows, foundation cards may be taken back"
    assert options_text(CATALOGUE["backbone"], changed) == expected
    for variant in CATALOGUE.values():
        for option in variant.rules_class.known_options:
            low, high = (options_text(variant, {option.name: n}) for n in (option.low, option.high))
            assert low != high


def test_a_strict_empty_row_owns_up_to_refusing_the_coccyx():
    position = arranged("backbone-strict", c="5D", r1="9C")
    place = empty_place(position, position.rules.piles["t1"])
    told = [place.note, place.words, explain(refusal(position, "c-t1"))]
    assert all("coccyx" in text for text in [*told, guide(position.rules).play[1]])


def test_german_cards_take_their_cases_while_the_library_stays_english():
    position = arranged("backbone", w="TS", t1="KS", t2="JS", t3="QS")
    with using_language("de"):
        error = refusal(position, "w-t3")
        assert explain(error).endswith("Auf die D♠ passt nur der B♠.")
        assert explain(refusal(position, "w-t1")).endswith("Auf den K♠ passt nur die D♠.")
        assert move_words(position, Move("t2", "t3")).startswith("Den B♠ ")
        assert str(error) == "Rows build down in suit: only the J♠ goes on the Q♠."


def test_a_records_fault_is_worded_through_and_through_even_from_another_process():
    with pytest.raises(RecordError) as caught:
        Game.from_record("game: braid\ndeal: 1\nmoves: redeal")
    with using_language("de"):
        told = explain(pickle.loads(pickle.dumps(caught.value)))
    assert told.startswith("Zeile 3: Zug 1 (redeal)") and "Talon" in told


def test_a_players_braces_stay_text_and_numbers_are_grouped_as_the_language_does():
    for record, words in (("game: {0} {x}", "„{0} {x}“"), ("pack:" + " AC" * 50_001, "50.000")):
        with pytest.raises(RecordError) as caught, using_language("de"):
            Game.from_record(record if "game" in record else f"game: fort\n{record}")
        with using_language("de"):
            assert words in explain(caught.value)


@pytest.mark.parametrize(
    ("wanted", "title"),
    [
        *((each, "Talon") for each in ("de", "de-AT", "DE_ch", "fr-FR,fr;q=0.9,de;q=0.8,en;q=0.7")),
        *((each, "Stock") for each in ("en", "en-GB,de;q=0.5", "fr", "", None, "../x")),
    ],
)
def test_the_first_language_that_we_have_is_spoken(wanted, title):
    rules = CATALOGUE["fort"].rules()
    with using_language(wanted):
        assert pile_title(rules, rules.piles["s"]) == title
    assert pile_title(rules, rules.piles["s"]) == "Stock"
